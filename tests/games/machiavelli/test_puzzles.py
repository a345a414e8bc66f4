import pytest

from cardtui.engine.cards import codes
from cardtui.games import read_record
from cardtui.games.machiavelli import GAME, integer_program
from cardtui.games.machiavelli.best_turn import best_turn
from tests.games.machiavelli.tables import play


@pytest.mark.parametrize(
    ("number", "grade", "breaks"),
    [(1, "easy", 1), (6, "easy", 2), (13, "medium", 3), (25, "hard", 5), (35, "fiendish", 7), (10**15, "hard", 6)],
)
def test_a_puzzle_is_won_in_one_turn_and_graded_by_the_melds_broken(number, grade, breaks):
    puzzle = GAME.puzzle(number)
    match, _ = read_record(puzzle.record.to_json()).replay()
    best = best_turn(match.view(1))
    assert (puzzle.grade, best.broken) == (grade, breaks)
    assert f"{breaks} meld" in puzzle.goal
    assert play(match, *best.moves).outcome.winners == (1,)


def test_numbered_puzzles_never_change():
    assert [codes(GAME.puzzle(number).record.start.hand) for number in (1, 2, 12)] == [
        "8S 9S 5D",
        "QS KS QC KC",
        "2S 3S 4H QH 2D 3D QD",
    ]


def test_a_puzzle_does_not_depend_on_the_path_that_highs_takes(monkeypatch):
    first = GAME.puzzle(17).record.to_json()
    monkeypatch.setattr(
        integer_program, "_SETTINGS", {"output_flag": False, "threads": 1, "mip_rel_gap": 0.0, "random_seed": 9}
    )
    assert GAME.puzzle(17).record.to_json() == first


def test_puzzles_start_at_one():
    with pytest.raises(LookupError, match="numbered from 1"):
        GAME.puzzle(0)
