import pickle

import pytest

from cardtui.engine import Match
from cardtui.games.coach import Note
from cardtui.games.contrast import LONGEST_NOTE
from cardtui.games.shithead.coach import ShitheadCoach
from cardtui.games.shithead.rules import ShitheadRules
from tests.games.drills import graded
from tests.games.shithead.tables import played_out, table


def coach_of(match):
    return ShitheadCoach(match.rules, 5_000)


def review(match):
    return list(coach_of(match).review(match))


def test_the_review_marks_the_move_that_lost():
    (note,) = review(table("hand1 4S > pile", "up2 9H > pile", hand1="4S KS", up2="9H"))
    assert (note.at, [str(move) for move in note.better]) == (0, ["hand1 KS > pile"])
    assert note.text == (
        "You played 4♠, which lets the next player go out with 9♥. "
        "Better to play K♠: that stops them (100% to win, not 0%)."
    )


def test_the_review_finds_no_fault_with_good_play_or_none():
    (note,) = review(table("hand1 KS > pile", "take", hand1="4S KS", up2="9H"))
    assert (note.at, note.better) == (None, ())
    assert review(table(hand1="4S KS", up2="9H")) == []


def test_a_move_that_the_hint_gave_is_not_marked():
    # In this game one hint splits four nines, which longer trials find to be worse.
    match = Match.dealt(ShitheadRules(), 2_000_005)
    coach = ShitheadCoach(match.rules)
    while not match.outcome:
        for move in coach.play(match.view(), "hard" if match.state.turn == 1 else "normal", match.rng()):
            match.play(move)
    assert [note.at for note in coach.review(match)] == [None]


@pytest.mark.parametrize("players", [2, 3])
def test_careless_play_gets_a_few_notes_whose_drills_agree_with_them(players):
    match = played_out(ShitheadRules({"players": players}), 4, "easy")
    notes = [note for note in review(match) if note.at is not None]
    assert 1 <= len(notes) <= 4
    for note in notes:
        assert match.states[note.at].turn == 1
        assert note.has_drill and pickle.loads(pickle.dumps(note)) == note
        assert len(note.text) <= LONGEST_NOTE
        assert not set(note.task) & set("♠♥♦♣")
        assert graded(coach_of(match), match, note, *note.better).good
        assert not graded(coach_of(match), match, note, match.moves[note.at]).good


def test_another_move_that_is_as_good_counts():
    note = Note(0, "", (ShitheadRules().parse("hand1 KS > pile"),))
    match = table(hand1="QS KS", up2="9H")
    good = graded(coach_of(match), match, note, "hand1 QS > pile")
    assert good.good and good.text.startswith("That is as good")
    match = table(hand1="4S KS", up2="9H")
    poor = graded(coach_of(match), match, note, "hand1 4S > pile")
    assert poor == (False, "You played 4♠, which lets the next player go out with 9♥.")


def test_a_burn_is_judged_with_the_best_play_after_it():
    moves = ("hand1 TS > pile", "hand1 KS > pile", "take", "hand1 4S > pile")
    match = table(*moves, hand1="4S KS TS", up2="9H")
    assert [note.at for note in review(match)] == [None]
    assert graded(coach_of(match), match, Note(0, "", (match.moves[1],)), moves[0]).good


def test_a_gamble_is_graded_without_its_luck():
    matches = [table(hand1="AS", pile="7H KH", hand2="4H 6H", deck=deck) for deck in ("2C 3C", "3C 2C")]
    note = Note(0, "", (matches[0].rules.parse("hand1 AS > pile"),))
    assert len({graded(coach_of(match), match, note, "deck > pile") for match in matches}) == 1


def test_a_swap_is_decided_at_ready():
    match = table(fields={"swapping": 1}, hand1="TS 4H 6H", up1="3S 3H 3D", hand2="9H")
    swap, ready = match.rules.parse("swap TS 3S"), match.rules.parse("ready")
    note = Note(0, "", (swap, ready))
    assert graded(coach_of(match), match, note, "swap TS 3D") is None
    assert graded(coach_of(match), match, note, "swap TS 3D", ready) == (True, "That is the coach's move.")
    best = ("swap TS 3S", "swap 4H 3H", "swap 6H 3D", "ready")
    note = Note(0, "", tuple(map(match.rules.parse, best)))
    assert "Your best cards are face up" in graded(coach_of(match), match, note, *best).text
