import io
import json
import os
import sys

import pytest

from cardtui.cli import output
from tests.cli.samples import KINGS

RECORD = json.dumps(KINGS).encode()
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files and pipes")


@posix
def test_markup_and_escape_codes_stay_text(cardtui, file):
    name = "[red]:smile:\x1b[2J[\n.json"
    shown = r"[red]:smile:\x1b[2J[\n.json"
    assert cardtui("replay", file(KINGS, name)).out.startswith(f"{shown}: Kill the Kings")
    complaint = cardtui("replay", file(KINGS, name, moves=["[/b]\x1b]0;x\x07"])).complaint
    assert complaint.startswith(rf'{shown}: moves: move 1: "[/b]\x1b]0;x\x07"')
    assert r"\x1b" in cardtui("kings", "\x1b[2J").complaint


def test_a_table_cell_is_never_markup(capsys):
    output.Output().table(["[b]"], [["[/red] :smile: \x1b[2J"]])
    out = capsys.readouterr().out
    assert "[b]" in out and r"[/red] :smile: \x1b[2J" in out


@pytest.mark.parametrize("env", [{"LC_ALL": "C"}, {"PYTHONIOENCODING": "latin-1"}, {"TERM": "vt100"}], ids=str)
def test_ascii_where_nothing_else_can_be_shown(process, env):
    ran = process("replay", "-", "é♥", env=env, stdin=RECORD)
    assert ran.out.isascii() and "king1  KC QC" in ran.out
    assert ran.err.isascii() and ran.err.endswith(": no such file or directory\n")


@pytest.mark.parametrize("line", ["--ascii rules kings", "rules zodiac --ascii", "stats machiavelli --ascii"])
def test_ascii_on_request(cardtui, line):
    out = cardtui(*line.split()).out
    assert len(out) > 500 and out.isascii() and "\\" not in out


@posix
def test_a_closed_pipe_ends_the_command_quietly(process):
    reading, writing = os.pipe()
    os.close(reading)
    with open(writing, "wb") as pipe:
        assert process("replay", "-", stdin=RECORD, stdout=pipe) == (141, "", "")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
@pytest.mark.parametrize("line", ["replay -", "--help", "kings -h", "--version", "kings --plain"])
def test_a_full_disk_is_not_taken_for_success(process, line):
    with open("/dev/full", "wb") as full:
        assert process(*line.split(), stdin=RECORD, stdout=full).complaint.startswith("standard output: No space")


INTERRUPTED_IN_AN_IMPORT = """
import os, signal, sys
from cardtui.__main__ import run

class Interrupter:
    def find_spec(self, name, *_):
        if name == module:
            try:
                os.kill(os.getpid(), signal.SIGINT)
                sum(range(1000))
            except KeyboardInterrupt as error:
                raise ImportError("as an extension module does") from error

module = sys.argv.pop(1)
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.meta_path.insert(0, Interrupter())
run()
"""


@posix
@pytest.mark.parametrize(("module", "line"), [("click", "--help"), ("numpy", "hint -"), ("textual.app", "kings")])
def test_ctrl_c_during_start_up_ends_quietly(process, module, line):
    python, anywhere = ("-c", INTERRUPTED_IN_AN_IMPORT, module), {"TEXTUAL_DRIVER": "any:Driver"}
    assert process(*line.split(), python=python, stdin=RECORD, env=anywhere) == (130, "", "")


class Terminal(io.StringIO):
    def isatty(self):
        return True


def test_long_work_shows_a_progress_bar_on_a_terminal_only(cardtui, monkeypatch):
    monkeypatch.setattr(output, "PROGRESS_DELAY", -1)
    line = ("simulate", "shithead", "--games", 3, "--json", "--ascii")
    quiet = cardtui(*line)
    assert quiet.err == ""
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", terminal := Terminal())
        assert cardtui(*line).out == quiet.out
    assert "2/3" in terminal.getvalue() and terminal.getvalue().isascii()
