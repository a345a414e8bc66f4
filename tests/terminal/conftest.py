"""A player with a folder of their own, who runs the real program in a real pty."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack

import pytest

from tests.terminal.driver import Terminal, require_pty
from tests.terminal.waiting import LIMIT, see

PROGRAM = [sys.executable, "-m", "cardtui"]
KINGS = ["kings", "--deal", "1"]


class Player:
    program = PROGRAM

    def __init__(self, home, cleanup):
        self.home = home
        self.env = {"CARDTUI_HOME": str(home), "LC_ALL": "", "LC_CTYPE": ""}
        self._cleanup = cleanup
        home.mkdir()
        self.settle("animation = false")

    def settle(self, settings):
        """Write the settings file.

        The clock is turned off, as it would differ from one look at the screen to the next.
        """
        (self.home / "settings.toml").write_text(f"clock = false\n{settings}\n", encoding="utf-8")

    def open(self, command, size=(80, 24), env=None):
        """Run any command in a terminal that is closed when the test ends."""
        return self._cleanup.enter_context(Terminal(command, size, self.env | (env or {})))

    def launch(self, *arguments, ready="Reserve", size=(80, 24), env=None):
        """Start the program and wait until `ready` shows. With no arguments, it plays Kill the Kings on deal 1."""
        term = self.open([*PROGRAM, *(arguments or KINGS)], size, env)
        see(term, ready)
        return term

    def run(self, *arguments, **streams):
        streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
        return subprocess.run([*PROGRAM, *arguments], env=os.environ | self.env, text=True, timeout=LIMIT, **streams)

    def saved_moves(self, game="kings"):
        """The moves of the saved game, or None if there is no saved game."""
        done = self.run("export", game)
        return json.loads(done.stdout).get("moves", []) if done.returncode == 0 else None


@pytest.fixture
def new_player(tmp_path):
    require_pty()
    with ExitStack() as cleanup:
        yield lambda name: Player(tmp_path / name, cleanup)


@pytest.fixture
def player(new_player):
    return new_player("player")
