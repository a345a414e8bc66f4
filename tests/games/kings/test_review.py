import pickle
import subprocess
import sys

import pytest

from cardtui.games.coach import Note
from cardtui.games.contrast import LONGEST_NOTE
from cardtui.games.kings.rules import DRAW
from tests.games.drills import graded
from tests.games.kings.positions import COACH, LOW, RULES, THREE_DEAD, hinted_game, played, position, random_game


def test_the_review_marks_a_blunder_and_shows_how_the_deal_was_won():
    start = position("9S QS QD QC JS JD JC", king1="KC 9C 9H", deck="QH", **THREE_DEAD)
    verdict, mistake = COACH.review(played(start, DRAW))
    assert played(start, *verdict.better).outcome.winners
    assert not verdict.has_drill
    assert (mistake.at, mistake.better) == (0, (RULES.parse("reserve1 > king1"),))
    assert mistake.text.startswith("You drew with the reserve full, which risks a bust")
    assert mistake.text.endswith("Better to put 9♠ under 9♥: that wins.")


def test_the_review_says_when_a_deal_was_hopeless():
    (note,) = COACH.review(played(position("QC QH QD QS", deck="9H", **LOW), DRAW))
    assert note.at is None
    assert "could not be won" in note.text


def test_following_the_hints_wins_and_the_review_finds_no_fault_with_them():
    match = hinted_game(3)
    assert match.outcome.winners
    match.go_to(match.at - 1)
    assert list(COACH.review(match)) == []


@pytest.mark.parametrize("deal", range(1, 5))
def test_careless_play_gets_a_few_notes_whose_drills_agree_with_them(deal):
    match = random_game(deal)
    notes = [note for note in COACH.review(match) if note.has_drill]
    assert 1 <= len(notes) <= 4
    assert sum("less well" in note.text for note in notes) <= len(notes) / 4
    for note in notes:
        assert pickle.loads(pickle.dumps(note)) == note
        assert len(note.text) <= LONGEST_NOTE
        assert not set(note.task) & set("♠♥♦♣")
        assert graded(COACH, match, note, *note.better).good
        assert not graded(COACH, match, note, match.moves[note.at]).good


def test_any_start_of_a_certain_win_is_good():
    match = played(position("9S 9D 2C", king1="KC 9C", **THREE_DEAD), "reserve3 > king1")
    (note,) = COACH.review(match)
    assert note.text.endswith("win for certain.")
    assert all(graded(COACH, match, note, f"reserve{cell} > king1").good for cell in (1, 2))
    poor = graded(COACH, match, note, "reserve3 > king1")
    assert not poor.good and "9♠" not in poor.text and "9♦" not in poor.text


def test_filling_the_last_cell_decides_nothing_yet():
    match = played(position("QC 5H 4S", drawn="AH"), "drawn > king1")
    keep = RULES.parse("drawn > reserve4")
    note = Note(0, "", (keep, RULES.parse("reserve1 > king1")))
    assert graded(COACH, match, note, keep) is None
    assert graded(COACH, match, note, *note.better).good
    assert graded(COACH, match, note, keep, "reserve4 > king1") == graded(COACH, match, note, "drawn > king1")


def test_a_draw_is_graded_without_its_luck():
    start = position("QC QH QD 2S", **LOW | {"king1": "KC", "king3": "KD 3D"})
    note = Note(0, "", (RULES.parse("reserve1 > king1"),))
    decks = [tuple(sorted(start["deck"], key=lambda card: sign * card.rank)) for sign in (1, -1)]
    assert len({graded(COACH, played(start.with_piles({"deck": deck})), note, DRAW) for deck in decks}) == 1


def test_a_game_without_a_doubtful_move_is_reviewed_without_numpy():
    script = """
import sys
from tests.games.kings.positions import *
start = position(king1="KC 9C 9H", deck="9S 2C", **THREE_DEAD)
match = played(start, "draw", "drawn > reserve1", "draw", "drawn > king1")
print(list(COACH.review(match)), bool(match.outcome), "numpy" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[] True False\n"
