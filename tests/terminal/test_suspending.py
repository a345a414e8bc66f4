"""The time for which the program is suspended does not count on a game's clock."""

import os
import signal
import sys

import pytest

from cardtui.store.store import Store
from tests.terminal.waiting import exit_code, see, type_in, until

# On this clock an hour passes with each byte that is added to a file.
WITH_A_CLOCK_TO_TURN = """
import pathlib, sys, time
real, hours = time.monotonic, pathlib.Path(sys.argv.pop(1))
time.monotonic = lambda: real() + 3600 * hours.stat().st_size
from cardtui.cli import main
main()
"""


def is_stopped(pid):
    with open(f"/proc/{pid}/stat") as stat:
        return stat.read().rpartition(") ")[2].startswith("T")


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("plain", [False, True], ids=["screen", "plain"])
@pytest.mark.parametrize("way", ["Ctrl+Z", "SIGSTOP"])
def test_an_hour_of_thought_counts_and_an_hour_suspended_does_not(player, tmp_path, way, plain):
    hours, script, pid_file = tmp_path / "hours", tmp_path / "play.py", tmp_path / "pid"
    hours.touch()
    script.write_text(f"import os; open({str(pid_file)!r}, 'w').write(str(os.getpid()))" + WITH_A_CLOCK_TO_TURN)
    term = player.open(["bash", "--norc", "-i"], env={"PS1": "shell> ", "HISTFILE": ""})
    type_in(term, f"{sys.executable} {script} {hours} kings --deal 1 {'--plain' * plain}\n")
    see(term, "draw safely" if plain else "Reserve")
    pid = int(pid_file.read_text())
    type_in(term, "draw\n" if plain else "d")
    see(term, "You draw")
    hours.write_text("x")
    if way == "SIGSTOP":
        type_in(term, "unseen\n" if plain else "w")
        see(term, "Still in" if plain else "does nothing")
        os.kill(pid, signal.SIGSTOP)
    else:
        type_in(term, "\x1a")
    until(term, lambda: is_stopped(pid))
    see(term, "Stopped")
    hours.write_text("xx")
    type_in(term, "fg; exit\n")
    until(term, lambda: not is_stopped(pid) and (plain or b"?1049h" in term.output.rpartition(b"Stopped")[2]))
    # This is no move, so the hour is saved only because the player leaves.
    type_in(term, "xyzzy\n" if plain else "%")
    see(term, "Type help" if plain else "The key % does nothing")
    type_in(term, "\x03")
    assert exit_code(term) == 0
    with Store(player.home, timeout=60) as store:
        assert round(store.current("kings").seconds / 3600) == 1
