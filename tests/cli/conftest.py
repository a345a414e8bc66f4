import json
import os
import subprocess
import sys
from types import SimpleNamespace
from typing import NamedTuple

import pytest

from cardtui.cli import main, playing


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def lines(self):
        """The output, as a line of JSON for each file."""
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def complaint(self):
        """The one line of a command that could do nothing."""
        assert (self.status, self.out, self.err.count("\n")) == (2, "", 1), self
        return self.err.strip().removeprefix("cardtui: ")


@pytest.fixture(autouse=True)
def ordinary_surroundings(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, value in {"LC_ALL": "C.UTF-8", "TERM": "xterm", "COLUMNS": "80"}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.delenv("FORCE_COLOR", raising=False)


@pytest.fixture
def cardtui(capsys):
    """Runs a command line in this process."""

    def run(*args):
        with pytest.raises(SystemExit) as ended:
            main([str(arg) for arg in args])
        return Ran(ended.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def process():
    """Runs a command line as a program of its own, away from any terminal."""

    def run(*args, python=("-m", "cardtui"), env=None, stdout=subprocess.PIPE, stdin=b""):
        done = subprocess.run(
            [sys.executable, *python, *args],
            env=os.environ | (env or {}),
            input=stdin,
            stdout=stdout,
            stderr=subprocess.PIPE,
            start_new_session=True,
            timeout=120,
        )
        out, err = ((data or b"").decode("latin-1").replace(os.linesep, "\n") for data in (done.stdout, done.stderr))
        return Ran(done.returncode, out, err)

    return run


@pytest.fixture
def launched(monkeypatch):
    """The requests that reach the interface, which is stood in for and ends with status 7."""
    requests = []
    monkeypatch.setattr(playing, "has_terminal", lambda: True)
    launch = SimpleNamespace(launch=lambda request: requests.append(request) or 7)
    monkeypatch.setitem(sys.modules, "cardtui.cli.launch", launch)
    return requests


@pytest.fixture
def file(tmp_path):
    def write(record, name="game.json", **fields):
        (tmp_path / name).write_text(json.dumps(record | fields))
        return name

    return write
