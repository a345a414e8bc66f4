"""Start-up time is made of imports, so they are what is tested."""

import json

import pytest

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
RULES = [f"rules {name}" for name in ("kings", "zodiac", "shithead", "machiavelli")]


@pytest.mark.parametrize(
    ("lines", "unwanted"),
    [
        (["hint -", "solve zodiac.json", "simulate shithead --games 1"], {"textual"}),
        (["--help", "--version", "stats", "replay -", *RULES], {"textual", "numpy", "highspy", "rich.markdown"}),
        (["kings --new"], {"rich", "numpy", "sqlite3", "cardtui.games.zodiac", "cardtui.games.kings.coach"}),
    ],
    ids=["thinking", "quick", "on the way to the interface"],
)
def test_commands_import_nothing_heavy_that_they_can_do_without(process, file, lines, unwanted):
    file({"game": "zodiac", "deal": 1}, "zodiac.json")
    ran = process(*lines, python=("-c", RUNS_THEN_LISTS_MODULES), stdin=json.dumps(KINGS).encode())
    assert ran.status == 0 and "cardtui.cli" in ran.err.split(), ran.err
    assert not unwanted & set(ran.err.split())
