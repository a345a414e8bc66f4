from cardtui.engine import Match
from cardtui.games.zodiac.rules import DRAW, RING
from tests.games.zodiac.positions import COACH, RULES, blockers, ending, play


def only_note(match):
    (note,) = COACH.review(match)
    return note


def test_the_move_that_lost():
    match = play(ending(zodiac1="JS", zodiac2="KS", stock="QS", waste="KH"), "draw", "waste > zodiac1", "draw")
    note = only_note(match)
    assert (note.at, note.better) == (1, (RULES.parse("waste > zodiac2"),))
    assert note.text == (
        "Putting Q♠ on J♠ lost the game: the spades now lie in an order in which they cannot all go home. "
        "Putting Q♠ on K♠ kept it winnable."
    )


def test_drawing_on_can_be_the_better_move():
    match = ending(zodiac1="TS", zodiac2="KS", stock="QS", waste="JS", **blockers(8))
    note = only_note(play(match, "waste > zodiac1"))
    assert (note.at, note.better) == (0, (DRAW,))
    assert note.text.endswith("Drawing on kept it winnable.")


def test_the_wrong_foundation():
    piles = {"upS": "AS 2S 3S 4S 5S 6S", "downS": "KS QS JS TS 9S 8S", "zodiac2": "AS 2S 3S 4S 5S 6S"}
    match = ending(**piles, zodiac1="7S KS QS JS TS 9S 8S", equator1="7S")
    assert only_note(play(match, "equator1 > downS")).better == (RULES.parse("equator1 > upS"),)


def test_careless_play_in_a_real_deal():
    match = Match.dealt(RULES, 1)
    while match.at < 150 and not match.outcome:
        play(match, next((move for move in RULES.legal_moves(match.state) if move.target in RING), DRAW))
    note = only_note(match)
    match.go_to(note.at + 1)
    assert COACH.winnable(match.view()) is False
    match.go_to(note.at)
    assert only_note(match).text == "Every move so far has kept the game winnable."
    assert COACH.winnable(play(match, *note.better).view())


def test_hopeless_from_the_start():
    note = only_note(play(Match.dealt(RULES, 88), "draw"))
    assert note.at is None
    assert note.text.startswith("This game was hopeless from the start: ")


def test_a_win():
    assert "you won" in only_note(play(ending(zodiac1="KS"), "zodiac1 > upS")).text
