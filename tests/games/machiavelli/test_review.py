"""The notes of a review, and the drills that they make."""

import pickle

import pytest

from cardtui.games.machiavelli import GAME
from cardtui.games.machiavelli.review import MOST_NOTES
from tests.games.machiavelli.tables import casual_game, hint, play, table

SPLIT = ("5H KC", "3H 4H 5H 6H 7H")


def review(match):
    return list(GAME.coach(match.rules).review(match))


def grades(match, note, moves):
    """Return the grade after each of the moves, played from the note's position."""
    attempt = match.copy()
    attempt.go_to(note.at)
    return [GAME.coach(match.rules).grade(play(attempt, move), note) for move in moves]


def test_a_missed_win_comes_first_and_the_same_card_is_not_noted_again():
    match = table("5H 9S", "3H 4H 5H 6H 7H", piles={"reserve": "KH JS 4C TS 2D"})
    play(match, "end", "end", "end", "end", "hand1 9S TS JS > new", "end", "end", "hand1 5H > new")
    verdict, note = review(match)
    assert verdict.text == "You missed 1 chance to go out, and laid the most possible on 0 of 3 turns."
    assert (note.at, note.task) == (4, "Lay 4 cards this turn, and go out.")
    assert note.text == "You could have gone out. To lay 5♥: split the run 3♥-7♥ with a twin."
    match.go_to(4)
    assert play(match, *note.better).outcome.winners == (1,)


def test_of_two_missed_wins_the_one_with_more_cards_is_not_preferred():
    match = table("5H 6H 7H", piles={"reserve": "KS KD 8H KH"})
    verdict, note = review(play(match, "end", "end", "end"))
    assert "missed 2 chances" in verdict.text and note.task == "Lay 3 cards this turn, and go out."


def test_a_best_turn_is_passed_over():
    match = table(*SPLIT)
    (verdict,) = review(play(match, *hint(match).moves))
    assert verdict.text == "You missed no chance to go out, and laid the most possible on 1 of 1 turn."


def test_holding_back_is_no_blunder_while_the_reserve_lasts():
    _, note = review(play(table("6H KC", "3H 4H 5H"), "end"))
    assert note.text == "Keeping 6♥ from the others can be wise. To lay it: add 6♥ to 3♥ 4♥ 5♥."


def test_holding_back_costs_something_once_the_reserve_runs_out():
    _, note = review(play(table("6H KC", "3H 4H 5H", rest="hand2"), "end"))
    assert note.text.startswith("You kept 6♥, and so late every card counts.")


def test_a_note_names_only_the_technique_that_the_player_missed():
    match = table("5H QS QD", "3H 4H 5H 6H 7H", "9C TC JC QC")
    _, note = review(play(match, "meld1 6H 7H > new", "hand1 5H > meld3", "end"))
    assert note.text == "You could have gone out. To lay Q♠ Q♦: borrow from the end of the run 9♣-Q♣; make Q♠ Q♦ Q♣."


def test_any_turn_that_lays_as_many_cards_is_good():
    match = play(table("6H KC", "3H 4H 5H", "6S 6D 6C"), "end")
    _, note = review(match)
    assert note.task == "Lay 1 card this turn."
    for target in ("meld1", "meld2"):
        assert grades(match, note, [f"hand1 6H > {target}", "end"]) == [
            None,
            (True, "You laid 1 card, and no turn lays more."),
        ]
    taken_back = grades(match, note, ["hand1 6H > meld1", "meld1 6H > hand1", "end"])
    assert taken_back == [None, None, (False, "You laid nothing, but 1 can be laid.")]


@pytest.mark.parametrize("deal", [1, 2])
def test_in_a_real_game_the_coachs_turn_is_good_and_the_one_played_is_poor(deal):
    match = casual_game(deal)
    _, *notes = review(match)
    assert 0 < len(notes) <= MOST_NOTES
    for note in notes:
        assert len(note.text) <= 125 and pickle.loads(pickle.dumps(note)) == note
        played = match.moves[note.at : match.moves.index(note.better[-1], note.at) + 1]
        for moves, good in ((note.better, True), (played, False)):
            *undecided, last = grades(match, note, moves)
            assert not any(undecided) and last.good == good
