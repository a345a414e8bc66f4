import pytest

from cardtui.engine import Unreadable, parse_cards
from cardtui.games.kings.rules import DRAW, Kill, bust_chance, killed_by, open_cells, progress
from tests.games.kings.positions import RULES, THREE_DEAD, played, position, with_deck_of


@pytest.mark.parametrize(
    ("column", "counts", "kill"),
    [
        ("KC", (0, 0, 0), None),
        ("KC QC", (1, 1, 1), None),
        ("KC QC TH 8S", (1, 1, 3), None),
        ("KD JD 9D 6D 6H", (2, 1, 1), None),
        ("KC JC 8C 5C", (1, 3, 1), None),
        ("KC QH JS 9D 7C", (1, 1, 4), None),
        ("KC QC TH TS 5D 3C", (1, 1, 3), None),
        ("KC QC TH TS TC", (3, 1, 1), Kill.RANK),
        ("KH JC 8C 5C 2C", (1, 4, 1), Kill.SUIT),
        ("KC QC TH 8S 5D 3C", (1, 1, 5), Kill.COLOUR),
        ("KC 9C 9H 9S 9D", (3, 1, 1), Kill.RANK),
        ("KC 2C 9H", (1, 1, 1), None),
    ],
)
def test_progress_and_kill(column, counts, kill):
    assert progress(parse_cards(column)) == dict(zip(Kill, counts, strict=True))
    assert killed_by(parse_cards(column)) is kill


@pytest.mark.parametrize(
    ("drawn", "move", "reason"),
    [
        ("9S", "drawn > king1", "9♠ is black but not a club, so it cannot go under 10♣."),
        ("JH", "drawn > king1", "J♥ is higher than 10♣."),
        ("2H", "drawn > king2", "K♥ is dead, so his column takes no more cards."),
        ("2H", "drawn > reserve1", "That reserve cell already holds 3♦."),
        ("2H", "drawn > reserve7", "That reserve cell opens when you have killed 2 more kings."),
        ("2H", "drawn > deck", "2♥ cannot go back: place it under a king or in the reserve."),
        ("2H", "draw", "Place 2♥ first: under a king or in the reserve."),
        ("", "reserve1 > reserve2", "3♦ can leave its reserve cell only to go under a king."),
        ("", "reserve1 > drawn", "3♦ can leave its reserve cell only to go under a king."),
        ("", "reserve2 > king1", "There is no card in reserve cell 2."),
        ("", "deck > king1", "A card must be drawn before it is placed."),
        ("", "drawn > king1", "No card has been drawn."),
        ("", "king1 > reserve2", "Kings, and the cards under them, never move."),
    ],
)
def test_a_refusal_names_the_rule(drawn, move, reason):
    state = position("3D", king1="KC TC", king2="KH 4H 4S 4D", drawn=drawn)
    assert RULES.check(state, RULES.parse(move)).reason == reason


def test_a_kill_is_announced_with_its_cell():
    match = played(position(king1="KC QC TH TS", drawn="TC"), "drawn > king1")
    event = match.entries[0].events[-1]
    assert (event.kind, event.source, event.cards) == ("kill", "king1", parse_cards("TH TS TC"))
    assert event.text == "K♣ is killed by three of a rank. Reserve cell 5 opens."
    assert open_cells(match.state) == 5


def test_a_spent_deck_loses_only_once_no_reserve_card_fits():
    state = with_deck_of(position("5C QH", king1="KC 9C", **THREE_DEAD), 0)
    assert state.outcome is None
    assert "spent" in RULES.check(state, DRAW).reason
    assert played(state, "reserve1 > king1").outcome.losers == (1,)


@pytest.mark.parametrize("piles", [{"king1": ""}, {"king1": "QC KC"}, {"drawn": "2H 3H"}, {"reserve3": "2H 3H"}])
def test_a_position_that_cannot_go_on_names_its_pile(piles):
    with pytest.raises(Unreadable, match=f"start.piles.{next(iter(piles))}: "):
        position(**piles)


def test_the_bust_chance_counts_the_cards_that_lose():
    low = {"king1": "KC 2C", "king2": "KH 2H", "king3": "KD AD", "king4": "KS AS"}
    # Only the other two twos and two aces fit.
    assert bust_chance(RULES, RULES.view(position("QC QH QD QS", **low), 1)) == (36, 40)
    assert bust_chance(RULES, RULES.view(position("QC QH QD", **low), 1)) == (0, 41)
