import pytest

from cardtui import games
from cardtui.engine import UNSEEN, Match, Move

DRAW = Move("draw")


@pytest.fixture
def match():
    return Match.dealt(games.find("zodiac").rules(), 1)


def test_joined_moves_are_undone_and_redone_together(match):
    for joined in (False, False, True, True, False):
        match.play(DRAW, joined)
    assert [match.undo() and match.at for _ in range(4)] == [4, 1, 0, False]
    assert [match.redo() and match.at for _ in range(4)] == [1, 4, 5, False]


def test_a_new_move_forgets_what_was_undone_but_a_refused_one_does_not(match):
    for _ in range(3):
        match.play(DRAW)
    match.go_to(1)
    assert match.play(Move("take")).reason == "This game has no move called take."
    assert (match.at, len(match.entries)) == (1, 3)
    assert match.play(DRAW) is None
    assert (match.at, len(match.states), match.redo()) == (2, 3, False)


def test_go_to_stays_inside_the_game(match):
    match.play(DRAW)
    match.go_to(-5)
    assert match.at == 0
    match.go_to(5)
    assert match.at == 1


def test_a_copy_goes_its_own_way(match):
    match.copy().play(DRAW)
    assert (match.entries, len(match.states)) == ([], 1)


def test_a_state_cannot_be_changed(match):
    with pytest.raises(TypeError):
        match.state.piles["stock"] = ()
    with pytest.raises(AttributeError):
        match.state.turn = 2


def test_the_view_is_of_the_seat_to_move_unless_another_is_named():
    match = Match.dealt(games.find("shithead").rules(), 1)
    assert match.state.turn == 2
    assert (match.view()["hand1"], match.view()["hand2"]) == ((UNSEEN,) * 3, match.state["hand2"])
    assert (match.view(1)["hand2"], match.view(1)["hand1"]) == ((UNSEEN,) * 3, match.state["hand1"])


def test_chance_is_fixed_by_the_deal_and_the_move(match):
    first = match.rng().random()
    match.play(DRAW)
    assert first != match.rng().random()
    match.undo()
    assert first == match.rng().random() != Match.dealt(match.rules, 2).rng().random()


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("waste > attic", "no pile called attic"),
        ("waste > waste", "where they are"),
        ("waste #2 > zodiac1", "Only the top card"),
        ("waste AS AH > zodiac1", "not A♠ A♥"),
    ],
)
def test_refusals_that_every_game_shares(match, text, reason):
    assert reason in match.play(match.rules.parse(text)).reason
