"""Being killed in mid-game, and quitting while a coach thinks."""

import os
import re
import signal
import sys

import pytest

from tests.terminal.driver import KEYS
from tests.terminal.games.hands import Keys
from tests.terminal.games.lines import DEALS, SPLIT_AND_BORROW, TABLE_TO_REBUILD, play
from tests.terminal.games.seat import saved_match
from tests.terminal.waiting import exit_code, is_restored, see, table_of, type_in, until

ENDLESS_THOUGHT = """
import pathlib, sys
from cardtui.cli import main
from cardtui.games.machiavelli.coach import MachiavelliCoach

def endlessly(self, view, *_):
    while True:
        hint(self, view, None)
        sign.touch()

hint, sign = MachiavelliCoach.hint, pathlib.Path(sys.argv.pop(1))
MachiavelliCoach.hint = MachiavelliCoach.play = endlessly
main()
"""


def cards_shown(seat):
    seat.look()
    return sorted(re.findall(r"(?:10|[2-9AJQK])[♠♥♦♣]", "\n".join(table_of(seat.term))))


def kill(player, seat, game):
    moves = [str(move) for move in seat.match.moves]
    until(seat.term, lambda: player.saved_moves(game) == moves)
    os.kill(seat.term.pid, signal.SIGKILL)
    assert exit_code(seat.term) == -signal.SIGKILL


@pytest.mark.parametrize("game", DEALS)
def test_after_kill_9_the_game_resumes_where_it_was_with_undo(sit, player, game):
    seat = sit(game)
    play(Keys(seat), until=lambda: seat.match.at >= 14)
    before, cards = seat.match.copy(), cards_shown(seat)
    kill(player, seat, game)

    seat = sit(game, resume=True)
    assert cards_shown(seat) == cards
    seat.press("u")
    if "again" in seat.twin.status:
        seat.press("u")
    seat.told("Undone")
    seat.quit()
    last_decision = max(at for at, state in enumerate(before.states[:-1]) if state.turn == 1)
    assert saved_match(player, game).moves == before.moves[:last_decision]


def test_after_kill_9_a_half_built_turn_can_be_undone_redone_and_finished(sit, player):
    seat = sit("machiavelli", record=TABLE_TO_REBUILD)
    moves = [seat.match.rules.parse(move) for move in SPLIT_AND_BORROW]
    for move in moves[:3]:
        Keys(seat).make(move)
    cards = cards_shown(seat)
    kill(player, seat, "machiavelli")

    seat = sit("machiavelli", resume=True)
    assert cards_shown(seat) == cards and "3 laid" in seat.term.text
    seat.told("Q♠ Q♦")
    seat.press("u u")
    see(seat.term, "0 laid")
    seat.press("U U")
    for move in moves[3:]:
        Keys(seat).make(move)
    seat.look()
    seat.quit()
    assert saved_match(player, "machiavelli").moves[: len(moves)] == moves


@pytest.mark.parametrize(("keys", "saved"), [("e", ["end"]), ("HH", [])], ids=["an opponent", "a hint"])
@pytest.mark.parametrize("way_out", ["", "q"], ids=["from the table", "by the menu"])
def test_quitting_does_not_wait_for_a_coach(player, tmp_path, keys, saved, way_out):
    """The coach here runs the real solver for ever, so to quit at all is to quit without it."""
    sign = tmp_path / "thinking"
    term = player.open([sys.executable, "-c", ENDLESS_THOUGHT, str(sign), "machiavelli", "--deal", "4"])
    see(term, "your turn")
    type_in(term, keys)
    until(term, sign.exists)
    if way_out:
        type_in(term, way_out)
        see(term, "Statistics")
    type_in(term, way_out or KEYS["ctrl+c"])
    assert exit_code(term) == 0
    assert is_restored(term)
    assert b"Traceback" not in term.output and b"terminate" not in term.output
    with pytest.raises(ProcessLookupError):
        os.killpg(term.pid, 0)
    assert player.saved_moves("machiavelli") == saved
