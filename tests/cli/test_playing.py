import json
import os
import subprocess
import sys
import threading
from types import SimpleNamespace

import pytest

from cardtui import __version__, games
from cardtui.games.kings import Kings
from cardtui.games.kings.rules import KingsRules
from cardtui.play.request import Request
from cardtui.store.store import Store
from tests.cli.samples import KINGS
from tests.terminal.driver import Terminal
from tests.terminal.waiting import exit_code, see, type_in

ITALIAN = {"decks": 2, "hand": 15, "draw": "on-pass", "finish": "first-wins"}


@pytest.mark.parametrize(
    ("line", "wanted"),
    [
        ("", Request()),
        ("--ascii", Request(ascii=True)),
        ("kings", Request("kings")),
        ("--ascii Kings --deal 0", Request("kings", deal=0, ascii=True)),
        ("zodiac --daily --ascii", Request("zodiac", daily=True, ascii=True)),
        ("zodiac --tutorial", Request("zodiac", tutorial=True)),
        ("palace --new --level HARD", Request("shithead", new=True, level="hard")),
        ("shithead --set players=3 --set gamble=no", Request("shithead", options={"players": 3, "gamble": False})),
        ("machiavelli --set hand=9 --set preset=italian", Request("machiavelli", options=ITALIAN | {"hand": 9})),
        ("machiavelli --rounds 3 --names Fox", Request("machiavelli", names=("Fox",), rounds=3)),
        ("machiavelli --level hard,easy", Request("machiavelli", level="easy", levels=("hard", "easy"))),
        ("shithead --people Ann,,Ben", Request("shithead", people=("Ann", "", "Ben"))),
        ("machiavelli --puzzle 12", Request("machiavelli", puzzle=12)),
    ],
)
def test_what_the_interface_is_asked_for(cardtui, launched, line, wanted):
    assert cardtui(*line.split()) == (7, "", "")
    assert launched == [wanted]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("kigns", "did you mean kings?"),
        ("simualte", "did you mean simulate?"),
        ("xyz", "choose kings, zodiac"),
        ("rules zodaic", "did you mean zodiac?"),
        ("--bogus", "--bogus"),
        ("replay", "FILE"),
        ("kings --deal", "--deal"),
        ("kings --deal -1", "--deal: expected a whole number from 0"),
        ("kings --deal 1000000000000", "--deal: expected a whole number from 0"),
        ("kings --deal 0 --daily", "--deal and --daily cannot be used together"),
        ("kings --new --tutorial", "--new and --tutorial cannot be used together"),
        ("kings --puzzle 1", "--puzzle"),
        ("kings --people Ann,Ben", "--people"),
        ("shithead --people Ann,ann", "two people cannot both be called"),
        ("shithead --people ,Ann", "the first seat needs a name"),
        ("shithead --people A,B,C,D,E,F", "at most 5"),
        ("shithead --people A,B,C --set players=2", "--people fills 3 seats"),
        ("shithead --people A,B --daily", "cannot be used together"),
        ("kings --level hard", "--level"),
        ("kings --set players=2", "this game has none"),
        ("shithead --tutorial --set players=3", "--set and --tutorial cannot be used together"),
        ("shithead --level expert", "choose easy, normal or hard"),
        ("shithead --level hard,easy", "room for 1 opponent: add --set players=3"),
        ("shithead --names Fox,Fox", "cannot both be called"),
        ("shithead --rounds 0", "--rounds"),
        ("shithead --rounds 2 --daily", "cannot be used together"),
        ("kings --rounds 2", "--rounds"),
        ("shithead --set gamble", "write OPTION=VALUE"),
        ("shithead --set reverse=6", "choose 5, 7 or none"),
        ("shithead --set jokers=1", "the options are players, reverse, eights-skip, threes-invisible, gamble,"),
        ("machiavelli --puzzle 0", "--puzzle: expected a whole number from 1"),
    ],
)
def test_wrong_usage_gets_one_line_and_no_interface(cardtui, launched, line, cause):
    assert cause in cardtui(*line.split()).complaint
    assert launched == []


def test_open(cardtui, launched, file):
    assert cardtui("open", file(KINGS, moves=["draw"]), "--ascii").status == 7
    [request] = launched
    assert (request.game, request.ascii, request.record.to_json()["moves"]) == ("kings", True, ["draw"])


def test_open_refuses_a_record_with_an_illegal_move(cardtui, launched, file):
    reason = "cardtui: game.json: move 1 (take) is refused: This game has no move called take.\n"
    assert cardtui("open", file(KINGS, moves=["take"])) == (1, "", reason)
    assert launched == []


@pytest.mark.parametrize("line", ["", "kings", "open -"])
def test_playing_needs_a_terminal(process, line):
    assert "needs a terminal" in process(*line.split(), stdin=json.dumps(KINGS).encode()).complaint


TAKES_A_KEY = """
import fcntl, sys, termios, types
from cardtui.cli import main
fcntl.ioctl(1, termios.TIOCSCTTY, 0)
sys.modules["cardtui.cli.launch"] = types.SimpleNamespace(launch=lambda request: int(input()) + request.record.deal)
main(["open", "-"])
"""


@pytest.mark.skipif(os.name != "posix", reason="needs a pty")
def test_open_from_a_pipe_takes_its_keys_from_the_terminal():
    ours, theirs = os.openpty()
    with open(ours, "wb", buffering=0) as keyboard, open(theirs, "wb") as screen:
        keyboard.write(b"40\n")
        record = b'{"game": "kings", "deal": 2}'
        command = [sys.executable, "-c", TAKES_A_KEY]
        assert subprocess.run(command, input=record, stdout=screen, start_new_session=True, timeout=60).returncode == 42


LIKE_KQUEUE = """
import errno, os, selectors
from cardtui.cli import main

def register(self, file, *others, register=selectors.DefaultSelector.register):
    if isinstance(file, int) and os.fstat(file).st_rdev == os.stat("/dev/tty").st_rdev:
        raise OSError(errno.EINVAL, "Invalid argument")
    return register(self, file, *others)

selectors.DefaultSelector.register = register
main()
"""


@pytest.mark.skipif(os.name != "posix", reason="needs a pty")
@pytest.mark.parametrize("redirection", ["open - <game.json", "open - <game.json >/dev/tty", "kings </dev/tty"])
def test_playing_where_the_event_loop_cannot_watch_dev_tty(file, redirection):
    file({"game": "kings", "deal": 1})
    with Terminal(["sh", "-c", f'exec "$0" -c "$1" {redirection}', sys.executable, LIKE_KQUEUE]) as term:
        see(term, "Reserve")
        type_in(term, "d")
        see(term, "You draw")
        type_in(term, "\x03")
        assert exit_code(term) == 0


def test_a_game_registered_at_run_time_gets_its_command(cardtui, launched, monkeypatch):
    class Queens(Kings):
        title = "Queens"
        rules = type("QueensRules", (KingsRules,), {"name": "queens"})

    monkeypatch.setattr(games, "_MODULES", dict(games._MODULES))
    monkeypatch.setitem(sys.modules, "queens", SimpleNamespace(GAME=Queens()))
    games.register("queens", "queens")
    assert "queens" in cardtui("--help").out
    cardtui("queens", "--deal", 3)
    assert launched == [Request("queens", deal=3)]


def test_version(cardtui):
    assert cardtui("--version") == (0, f"cardtui {__version__}\n", "")


def test_with_textuals_web_driver_it_needs_no_terminal(home):
    """As textual-serve runs it: packets of a letter, a length and a payload, on pipes."""
    driver = {"TEXTUAL_DRIVER": "textual.drivers.web_driver:WebDriver", "COLUMNS": "80", "ROWS": "24", "LC_ALL": "C"}
    command = [sys.executable, "-m", "cardtui", "kings", "--deal", "1"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=os.environ | driver) as program:
        watchdog = threading.Timer(60, program.kill)
        watchdog.start()
        for wanted, keys in (("♣", b"d"), ("You draw", b"\x03")):
            shown = b""
            while wanted.encode() not in shown:
                shown += (chunk := program.stdout.read1())
                assert chunk, shown
            program.stdin.write(b"D" + len(keys).to_bytes(4) + keys)
            program.stdin.flush()
        if sys.platform == "win32":
            # There Textual's driver cannot break off its read of the input.
            program.stdin.close()
        program.stdout.read()
        watchdog.cancel()
    assert program.returncode == 0
    with Store(home, timeout=60) as store:
        assert [str(move) for move in store.current("kings").record.moves] == ["draw"]
