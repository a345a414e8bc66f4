"""The terminal driver through a real pty, under an app that only notes what it is told."""

import os
import signal
import sys
from pathlib import Path

import pytest

from tests.terminal.driver import Terminal, mouse
from tests.terminal.waiting import exit_code, is_restored, modes_on, see, type_in, until

termios = pytest.importorskip("termios", reason="needs a pty")

PROBE = Path(__file__).with_name("probe.py")


@pytest.fixture
def notes(tmp_path):
    (tmp_path / "notes").touch()
    return lambda: (tmp_path / "notes").read_text(encoding="utf-8").splitlines()


@pytest.fixture
def term(tmp_path, notes):
    with Terminal([sys.executable, str(PROBE), str(tmp_path / "notes")]) as term:
        see(term, "probe ♥ 80x24")
        yield term


def hold_up_output(term, action=termios.TCOOFF):
    """Make the terminal take no output, as a stalled link does."""
    with open(f"/proc/{term.pid}/fd/1", "wb", opener=lambda path, _: os.open(path, os.O_WRONLY | os.O_NOCTTY)) as line:
        termios.tcflow(line, action)


def test_events_arrive_in_order_and_a_drag_skips_to_its_latest_step(term, notes):
    drag = "".join(mouse(32, (x, 3)) for x in range(2, 40))
    type_in(term, "a" + mouse(0, (1, 3)) + drag + mouse(0, (-5, 500), release=True) + mouse(65, (1, 1)) + "\x1b")
    see(term, "events 6.")
    assert notes() == [
        "a",
        "MouseDown 1 1,3",
        "MouseMove 1 39,3",
        "MouseUp 1 -1,500",
        "MouseScrollDown 0 1,1",
        "escape",
    ]


def test_a_long_burst_arrives_whole_before_ctrl_c(term, notes):
    type_in(term, "ab\x1b" * 50 + "\x03")
    assert exit_code(term) == 0
    assert notes() == ["a", "b", "escape"] * 50 + ["ctrl+c", "saving", "saved"]


def test_ctrl_c_does_not_wait_for_a_flood_of_keys(term, notes):
    type_in(term, "x" * 100_000 + "\x03")
    assert exit_code(term) == 0
    assert notes()[-3:] == ["ctrl+c", "saving", "saved"]
    assert len(notes()) < 50_000


def test_modes_screen_and_character_set(term):
    assert modes_on(term) == [1049, 2004, 1000, 1002, 1003, 1006]
    term.resize((100, 30))
    see(term, "probe ♥ 100x30")
    type_in(term, "A")
    see(term, "probe h 100x30")

    term.screen.reset()
    type_in(term, "\x0c")
    see(term, "probe h 100x30")

    # With no shell to type `fg` in, Ctrl+Z must not leave the player stranded.
    type_in(term, "\x1ax")
    see(term, "events 3.")
    assert term.on_alternate_screen


def test_a_stalled_link_holds_up_neither_play_nor_the_exit(term, notes):
    hold_up_output(term)
    for count in range(1, 41):
        type_in(term, "x")
        until(term, lambda: len(notes()) == count)  # noqa: B023
    hold_up_output(term, termios.TCOON)
    see(term, "events 40.")
    until(term, lambda: term.text.endswith("\n".join(["0" * 80] * 23)))

    hold_up_output(term)
    type_in(term, "x")
    os.kill(term.pid, signal.SIGTERM)
    assert exit_code(term) == 0
    assert notes()[-1] == "saved"


def test_a_second_signal_does_not_interrupt_the_save(term, notes):
    os.kill(term.pid, signal.SIGHUP)
    until(term, lambda: "saving" in notes())
    os.kill(term.pid, signal.SIGHUP)
    assert exit_code(term) == 0
    assert notes() == ["saving", "saved"]


def test_a_crash_restores_the_terminal_and_shows_why(term):
    type_in(term, "C")
    exit_code(term)
    assert is_restored(term)
    assert b"asked to crash" in term.output.rpartition(b"\x1b[?1049l")[2]


def test_a_stuck_program_still_ends_and_restores_the_terminal(term, notes):
    type_in(term, "S")
    until(term, notes)
    os.kill(term.pid, signal.SIGTERM)
    assert exit_code(term) == 1
    assert is_restored(term)
