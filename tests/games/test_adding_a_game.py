"""Follows docs/adding-a-game.md to the letter: its files are saved and its commands are run."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from cardtui.engine import Rules
from cardtui.games import Game
from cardtui.games.coach import Coach
from cardtui.games.layout import Layout
from cardtui.games.narrator import Narrator
from cardtui.games.scene import Area

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "adding-a-game.md").read_text(encoding="utf-8")
FILES = dict(re.findall(r"as\s`([\w/.]+)`:\n\n```\w+\n(.*?)```", PAGE, re.DOTALL))
CHECK, PLAY = re.findall(r"```sh\n(.*)\n```", PAGE)


@pytest.fixture
def run(tmp_path):
    """Save the page's files in a temporary folder, and return a function that runs a command there."""
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")

    def run(command, typed=""):
        program, *arguments = shlex.split(command)
        assert program == "python"
        done = subprocess.run(
            [sys.executable, *arguments],
            cwd=tmp_path,
            # The page's reader works in the checkout, where `tests` can be imported.
            env=os.environ | {"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"},
            input=typed,
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


def test_every_code_block_of_the_steps_is_used():
    steps = PAGE.partition("## Steps")[2].partition("## Optional hooks")[0]
    assert steps.count("```") == 2 * len([*FILES, CHECK, PLAY])


def test_the_game_passes_the_conformance_check(run):
    assert "3 passed" in run(CHECK)


def test_the_game_is_played_line_by_line_to_its_end(run):
    said = run(PLAY, "draw\ncolumn1 > column2\n" + "hint\ngo\n" * 150)
    assert "deck: 52 cards face down." in said
    assert "can move only to an empty column." in said and "goes to the discards." in said
    assert "The deck is empty, and no card can be discarded." in said


def test_the_rules_for_players_are_found(run):
    assert "Aces are high." in run("python -m acesup rules acesup")


def test_every_hook_that_the_page_names_exists():
    classes = {cls.__name__: cls for cls in (Area, Coach, Game, Layout, Narrator, Rules)}
    hooks = re.findall(r"`([A-Z]\w+)\.(\w+)`", PAGE)
    assert {owner for owner, _ in hooks} == set(classes)
    assert [(owner, hook) for owner, hook in hooks if not hasattr(classes[owner], hook)] == []


def test_the_page_names_every_module_of_the_patience_kit():
    cells = re.findall(r"^\| (`.*?`) \|", PAGE.partition("## The patience kit")[2], re.MULTILINE)
    named = {name for cell in cells for name in re.findall(r"`(\w+)`", cell)}
    assert named == {path.stem for path in (ROOT / "cardtui" / "games" / "patience").glob("*.py")}
