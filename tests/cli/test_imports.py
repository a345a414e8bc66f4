"""Start-up time is made of imports, so they are what is tested."""

import json

import pytest

from cardtui import games
from tests.cli.samples import KINGS

RUNS_THEN_LISTS_MODULES = """
import sys, types
from cardtui.cli import main, playing
playing.has_terminal = lambda: True
sys.modules["cardtui.cli.launch"] = types.SimpleNamespace(launch=lambda request: 0)
for line in sys.argv[1:]:
    try:
        main(line.split())
    except SystemExit as ended:
        assert not ended.code, line
print(*sys.modules, file=sys.stderr)
"""
RULES = [f"rules {name}" for name in games.names()]


@pytest.mark.parametrize(
    ("lines", "unwanted"),
    [
        (["hint -", "solve zodiac.json", "simulate shithead --games 1"], {"textual"}),
        (["--help", "--version", "stats", "replay -", *RULES], {"textual", "numpy", "highspy", "rich.markdown"}),
        (["hint klondike.json"], {"numpy"}),
        (RULES, {"asyncio", "cardtui.play.controller"}),
        (["kings --new"], {"rich", "numpy", "sqlite3", "cardtui.games.zodiac", "cardtui.games.kings.coach"}),
    ],
    ids=["thinking", "quick", "drawing one", "rules", "on the way to the interface"],
)
def test_commands_import_nothing_heavy_that_they_can_do_without(process, file, lines, unwanted):
    file({"game": "klondike", "deal": 1}, "klondike.json")
    file({"game": "zodiac", "deal": 1}, "zodiac.json")
    ran = process(*lines, python=("-c", RUNS_THEN_LISTS_MODULES), stdin=json.dumps(KINGS).encode())
    assert ran.status == 0 and "cardtui.cli" in ran.err.split(), ran.err
    assert not unwanted & set(ran.err.split())


@pytest.mark.parametrize("name", ["kings", "klondike", "spider"])
def test_starting_one_game_loads_no_other_nor_its_own_solver(process, home, name):
    (home / "settings.toml").write_text("[klondike]\ndraw = 3\n[golf]\nwrap = true\n[shithead]\nplayers = 3\n")
    ran = process(f"{name} --plain", python=("-c", RUNS_THEN_LISTS_MODULES), stdin=b"draw\n")
    loaded = ran.err.split()
    assert "You draw" in ran.out and [game for game in games.names() if f"cardtui.games.{game}" in loaded] == [name]
    assert f"cardtui.games.{name}.coach" not in loaded


def test_a_local_game_loads_no_tls_palette_or_text_field_but_leaves_them_to_be_imported(process):
    script = """
import sys
from cardtui.cli.launch import _import_textual
_import_textual()
import cardtui.ui.app, cardtui.ui.screens.table
print({"_ssl", "textual.command", "textual.widgets._input", "rich.table"} & sys.modules.keys())
import ssl
from textual.command import CommandPalette
print(CommandPalette.__module__)
"""
    ran = process(python=("-c", script))
    assert (ran.status, ran.out.split()) == (0, ["set()", "textual.command"]), ran.err
