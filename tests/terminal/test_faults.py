"""Faults of terminals and links, tried on the real program through a pty."""

import os
import shlex
import shutil
import signal
import sys

import pytest

from tests.terminal.driver import KEYS, mouse
from tests.terminal.waiting import exit_code, is_restored, modes_on, see, table_of, type_in, until

pty = pytest.importorskip("pty", reason="needs a pty")

KINGS = ["kings", "--deal", "1"]
OPENING = ["draw", "drawn > reserve1", "draw"]


def play_opening(term):
    type_in(term, "d5d")
    see(term, "You draw 5♣")


def quit_with_ctrl_c(term):
    type_in(term, KEYS["ctrl+c"])
    assert exit_code(term) == 0


def assert_no_process_is_left(term):
    with pytest.raises(ProcessLookupError):
        os.killpg(term.pid, 0)


@pytest.mark.parametrize("sighup", [True, False], ids=["with SIGHUP", "without"])
def test_a_closed_terminal_saves_and_ends_the_game(player, sighup):
    # Only the session's leader gets the signal, so a shell that ignores it keeps it from the game.
    shield = [] if sighup else ["sh", "-c", 'trap "" HUP; "$@"; exit $?', "sh"]
    term = player.open([*shield, *player.program, *KINGS])
    see(term, "Reserve")
    play_opening(term)
    term.hang_up()
    assert exit_code(term) == 0
    assert_no_process_is_left(term)
    assert player.saved_moves() == OPENING


@pytest.mark.parametrize("ending", [signal.SIGHUP, signal.SIGTERM, signal.SIGINT], ids=lambda ending: ending.name)
def test_a_signal_saves_and_restores_the_terminal(player, ending):
    term = player.launch()
    play_opening(term)
    assert not is_restored(term)
    os.kill(term.pid, ending)
    assert exit_code(term) == 0
    assert is_restored(term)
    assert_no_process_is_left(term)
    assert player.saved_moves() == OPENING


def test_a_crash_saves_and_restores_the_terminal(player):
    broken = (
        "from cardtui.cli import main; from cardtui.engine import Match; play = Match.play;"
        "Match.play = lambda self, *move, **how: 1 / 0 if self.at == 3 else play(self, *move, **how); main()"
    )
    term = player.open([sys.executable, "-c", broken, *KINGS])
    see(term, "Reserve")
    type_in(term, "d5d5")
    assert exit_code(term) != 0
    assert is_restored(term)
    assert "ZeroDivisionError" in term.text
    assert player.saved_moves() == OPENING


@pytest.mark.skipif(not shutil.which("dash"), reason="needs dash, a shell that does not mend the terminal itself")
def test_ctrl_z_and_fg(player):
    term = player.open(["dash", "-i"], env={"PS1": "prompt> ", "ENV": ""})
    type_in(term, shlex.join([*player.program, *KINGS]) + "\n")
    see(term, "Reserve")
    job = os.tcgetpgrp(term.fd)

    def wait_for_the_shell():
        until(term, lambda: os.tcgetpgrp(term.fd) == term.pid and "prompt>" in term.text)
        assert is_restored(term)

    try:
        type_in(term, "d5d" + KEYS["ctrl+z"])
        until(term, lambda: "Stopped" in term.text)
        wait_for_the_shell()
        term.resize((100, 40))
        type_in(term, "fg\n")
        see(term, "You draw 5♣")
        until(term, lambda: "menu" in term.text.splitlines()[39])

        os.kill(job, signal.SIGTSTP)
        wait_for_the_shell()
        type_in(term, "fg\n")
        see(term, "You draw 5♣")
        assert 1003 in modes_on(term)
        type_in(term, "5" + KEYS["ctrl+c"])
        wait_for_the_shell()
    except BaseException:
        os.killpg(job, signal.SIGKILL)
        raise
    assert player.saved_moves() == [*OPENING, "drawn > reserve2"]


def test_ctrl_c_quits_once_the_keys_before_it_are_played(player):
    term = player.launch()
    type_in(term, "d5d?" + KEYS["ctrl+c"])
    assert exit_code(term) == 0
    assert is_restored(term)
    assert player.saved_moves() == OPENING


def test_stray_bytes_old_mouse_reports_and_a_large_paste_are_harmless(player):
    term = player.launch(size=(200, 30))
    type_in(term, b"d\xe5\xff")
    # Each holds the byte for 5, which would put the card in the reserve if it were taken for a key.
    type_in(term, b"\x1b[MC\x845\x1b[MC\xe55\x1b[MC\xc3\xa55")
    type_in(term, b"\x1b[200~" + "5♥\x1b[A\n".encode() * 50_000 + b"\x1b[201~")
    type_in(term, "2")
    quit_with_ctrl_c(term)
    assert player.saved_moves() == ["draw", "drawn > king2"]


@pytest.mark.parametrize("terminals", [[], ["stdin"], ["stdout"]], ids=["neither", "input only", "output only"])
def test_without_a_terminal_it_says_so_in_one_line(player, terminals):
    near, far = pty.openpty()
    with open(near, "rb"), open(far, "rb"):
        done = player.run(*KINGS, **dict.fromkeys(terminals, far))
    assert done.returncode == 2
    assert not done.stdout
    [line] = done.stderr.splitlines()
    assert "terminal" in line


@pytest.mark.parametrize(
    ("env", "flags"),
    [({"LC_ALL": "C"}, []), ({"TERM": "vt100"}, []), ({"PYTHONIOENCODING": "latin-1"}, []), ({}, ["--ascii"])],
    ids=["C locale", "vt100", "Latin-1", "--ascii"],
)
def test_only_ascii_is_sent_where_nothing_else_can_be_shown(player, env, flags):
    term = player.launch(*KINGS, *flags, env=env)
    type_in(term, "d")
    see(term, "You draw 7s")
    assert "Kh" in term.text
    table = table_of(term)
    for key in "?cLn:":
        type_in(term, key)
        until(term, lambda: table_of(term) != table)
        type_in(term, KEYS["escape"])
        until(term, lambda: table_of(term) == table)
    type_in(term, "q")
    see(term, "Machiavelli")
    quit_with_ctrl_c(term)
    assert term.output.isascii()


def test_esc_and_a_key_in_one_write_are_two_keys(player):
    term = player.launch()
    type_in(term, "d51" + KEYS["escape"] + "d")
    see(term, "You draw 5♣")
    type_in(term, "?" + KEYS["escape"] + "5")
    quit_with_ctrl_c(term)
    assert player.saved_moves() == [*OPENING, "drawn > reserve2"]


def old_mouse(button, at, release=False):
    return b"\x1b[M" + bytes([32 + (3 if release else button), 33 + at[0], 33 + at[1]])


def draw(term):
    """Draw 7♠, and return a cell of that card and a cell of K♥."""
    type_in(term, "d")
    see(term, "You draw 7♠")
    card, king = term.find("7♠"), term.find("K♥")
    return (card[0], card[1] + 1), (king[0], king[1] + 2)


def carry(term, report, card, king):
    type_in(term, report(0, card) + report(32, king))
    until(term, lambda: shows_card_near(term, king))


def shows_card_near(term, king):
    return any("7♠" in line[king[0] - 3 :] for line in table_of(term))


@pytest.mark.parametrize("report", [mouse, old_mouse], ids=["SGR", "X10"])
def test_a_drag_needs_neither_hover_reports_nor_pixels(player, report):
    term = player.launch()
    # A terminal that can report pixels says so like this, and Textual's own driver then asks for them.
    type_in(term, "\x1b[?2048;2$y")
    card, king = draw(term)
    carry(term, report, card, king)
    type_in(term, report(0, king, release=True))
    see(term, "You put 7♠ under K♥")
    assert [mode for mode in modes_on(term) if 1000 <= mode <= 1016] == [1000, 1002, 1003, 1006]


def test_a_release_outside_the_window_puts_the_card_back(player):
    term = player.launch()
    card, king = draw(term)
    releases = [mouse(0, at, release=True) for at in [(-1, -1), (-30, king[1]), (king[0], 65000)]]
    # Some terminals report no such release: the pointer just comes back with no button down.
    for release in [*releases, mouse(35, king)]:
        carry(term, mouse, card, king)
        type_in(term, release)
        until(term, lambda: not shows_card_near(term, king))
    quit_with_ctrl_c(term)
    assert player.saved_moves() == ["draw"]
