import pytest

from cardtui import games
from cardtui.engine import UNSEEN, Match, Move
from cardtui.games.coach import Advice, Coach
from cardtui.games.simulation import HINT, Scoreboard, play_out


class Stubborn(Coach):
    def __init__(self, *moves):
        self.moves = moves

    def hint(self, view, rng):
        return Advice(self.moves, "")


@pytest.mark.parametrize(("coach", "moves"), [(Stubborn(), 0), (Stubborn(Move("draw")), 73)])
def test_a_patience_is_lost_when_its_hints_stop_or_circle(coach, moves):
    match, tally = Match.dealt(games.find("zodiac").rules(), 1), Scoreboard.empty(1)
    play_out(match, coach, [HINT])
    tally.add(match)
    assert (match.at, tally) == (moves, Scoreboard(1, [0], [1], [0]))


def test_an_illegal_move_by_a_coach_is_not_passed_over():
    with pytest.raises(RuntimeError, match="deal 1, move 1: hint chose take"):
        play_out(Match.dealt(games.find("kings").rules(), 1), Stubborn(Move("take")), [HINT])


def test_each_seat_plays_at_its_own_level_from_its_own_view():
    asked = set()

    class Watched(Coach):
        def play(self, view, level, rng):
            assert UNSEEN not in view[f"hand{view.turn}"] and set(view[f"hand{3 - view.turn}"]) <= {UNSEEN}
            asked.add((view.turn, level))
            return super().play(view, level, rng) if view.swapping else ()

    match = Match.dealt(games.find("shithead").rules(), 1)
    play_out(match, Watched(match.rules), ["hard", "easy"])
    assert asked == {(1, "hard"), (2, "easy")}
