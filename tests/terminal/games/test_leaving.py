"""A game survives kill -9, and quitting does not wait for a coach that is thinking."""

import os
import re
import signal
import sys

import pytest

from tests.terminal.driver import KEYS
from tests.terminal.games.input_methods import Keys
from tests.terminal.games.running_game import saved_match
from tests.terminal.games.scripts import SPLIT_AND_BORROW, TABLE_TO_REBUILD, match_of, play
from tests.terminal.waiting import exit_code, is_restored, see, table_of, type_in, until

COACH_THAT_NEVER_ANSWERS = """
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


def cards_shown(running):
    running.wait_for_table()
    return sorted(re.findall(r"(?:10|[2-9AJQK])[♠♥♦♣]", "\n".join(table_of(running.term))))


def kill(player, running, game):
    """Wait until the program has saved every move, and then kill it."""
    until(running.term, lambda: (saved := saved_match(player, game)) and saved.moves == running.match.moves)
    os.kill(running.term.pid, signal.SIGKILL)
    assert exit_code(running.term) == -signal.SIGKILL


@pytest.mark.parametrize("game", ["kings", "shithead"])
def test_after_kill_9_the_game_resumes_where_it_was_with_undo(open_game, player, game):
    running = open_game(game)
    play(Keys(running), count=6)
    before, cards = running.match.copy(), cards_shown(running)
    kill(player, running, game)

    running = open_game(game, resume=True)
    assert cards_shown(running) == cards
    running.press("u")
    if "again" in running.reference.status:
        running.press("u")
    running.wait_for_status("Undone")
    running.quit()
    last_decision = max(at for at, state in enumerate(before.states[:-1]) if state.turn == 1)
    assert saved_match(player, game).moves == before.moves[:last_decision]


def test_after_kill_9_a_half_built_turn_can_be_undone_redone_and_finished(open_game, player):
    running = open_game("machiavelli", match_of("machiavelli", TABLE_TO_REBUILD))
    moves = [running.match.rules.parse(move) for move in SPLIT_AND_BORROW]
    for move in moves[:3]:
        Keys(running).make(move)
    cards = cards_shown(running)
    kill(player, running, "machiavelli")

    running = open_game("machiavelli", resume=True)
    assert cards_shown(running) == cards and "3 laid" in running.term.text
    running.wait_for_status("Q♠ Q♦")
    running.press("u u")
    see(running.term, "0 laid")
    running.press("U U")
    for move in moves[3:]:
        Keys(running).make(move)
    running.wait_for_table()
    running.quit()
    assert saved_match(player, "machiavelli").moves[: len(moves)] == moves


@pytest.mark.parametrize(
    ("keys", "saved", "way_out"), [("e", ["end"], ""), ("H", [], "q")], ids=["an opponent", "a hint, by the menu"]
)
def test_quitting_does_not_wait_for_a_coach(player, tmp_path, keys, saved, way_out):
    """The coach here runs the real solver for ever, so the program can end only if it does not wait for the coach."""
    sign = tmp_path / "thinking"
    term = player.open([sys.executable, "-c", COACH_THAT_NEVER_ANSWERS, str(sign), "machiavelli", "--deal", "4"])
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
    assert [str(move) for move in saved_match(player, "machiavelli").moves] == saved
