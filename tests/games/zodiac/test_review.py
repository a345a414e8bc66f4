import pytest

from cardtui.engine import Match
from cardtui.games.zodiac.rules import DRAW
from tests.games.zodiac.positions import COACH, RULES, blockers, ending, play, played_carelessly


def only_note(match):
    (note,) = COACH.review(match)
    return note


def test_the_move_that_lost():
    match = play(ending(zodiac1="JS", zodiac2="KS", stock="QS", waste="KH"), "draw", "waste > zodiac1", "draw")
    note = only_note(match)
    assert (note.at, note.better) == (1, (RULES.parse("waste > zodiac2"),))
    assert note.text == "Putting Q♠ on J♠ lost the game: the spades get stuck with J♠ under Q♠."


def test_drawing_on_can_be_the_better_move():
    match = ending(zodiac1="TS", zodiac2="KS", stock="QS", waste="JS", **blockers(8))
    note = only_note(play(match, "waste > zodiac1"))
    assert (note.at, note.better) == (0, (DRAW, RULES.parse("waste > zodiac2")))
    assert [step.text for step in note.steps] == [
        "Draw until Q♠ turns up.",
        "Put Q♠ on K♠: J♠ can follow it there.",
    ]


def test_the_wrong_foundation():
    piles = {"upS": "AS 2S 3S 4S 5S 6S", "downS": "KS QS JS TS 9S 8S", "zodiac2": "AS 2S 3S 4S 5S 6S"}
    match = ending(**piles, zodiac1="7S KS QS JS TS 9S 8S", equator1="7S")
    assert only_note(play(match, "equator1 > downS")).better == (RULES.parse("equator1 > upS"),)


def test_careless_play_in_a_real_deal():
    match = played_carelessly(1)
    note = only_note(match)
    match.go_to(note.at + 1)
    assert COACH.winnable(match.view()) is False
    match.go_to(note.at)
    assert only_note(match).text.startswith("No move has gone wrong so far. Equator cells needed")
    assert COACH.winnable(play(match, *note.better).view())


@pytest.mark.parametrize("deal", range(1, 9))
def test_a_drill_agrees_with_the_review(deal):
    match = played_carelessly(deal)
    note = only_note(match)
    assert note.has_drill and not set(note.task) & set("♠♥♦♣")
    match.go_to(note.at + 1)
    poor = COACH.grade(match, note)
    assert not poor.good and set(poor.text.split(": ")[1]) & set("♠♥♦♣")
    match.go_to(note.at)
    *waiting, last = [COACH.grade(play(match, move), note) for move in note.better]
    assert not any(waiting) and last.good


def test_a_drill_waits_for_a_card_of_its_suit_and_takes_any_that_is_safe():
    match = ending(zodiac1="JS", zodiac2="KS", zodiac3="KH", equator1="QH", stock="KD", waste="QS")
    note = only_note(play(match, "waste > zodiac1"))
    assert note.better == (RULES.parse("waste > zodiac2"),) and "spade" in note.task
    match.go_to(0)
    assert COACH.grade(play(match, "equator1 > zodiac3"), note) is None
    assert COACH.grade(play(match, "waste > equator1"), note).good


def test_where_a_suit_must_be_left_alone_any_other_safe_card_will_do():
    match = ending(zodiac1="QH", zodiac2="KS", zodiac3="KD", equator1="KH", equator2="QS", waste="QD")
    note = only_note(play(match, "equator1 > zodiac1"))
    assert note.has_drill and note.steps[0].text.startswith("Leave the hearts as they are. Put ")
    for move in ("equator2 > zodiac2", "waste > zodiac3"):
        match.go_to(0)
        assert COACH.grade(play(match, move), note).good


def test_hopeless_from_the_start():
    note = only_note(play(Match.dealt(RULES, 88), "draw"))
    assert note.at is None
    assert note.text.startswith("This game was hopeless from the start: ")


def test_a_win():
    assert "you won" in only_note(play(ending(zodiac1="KS"), "zodiac1 > upS")).text
