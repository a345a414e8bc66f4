"""The reasons why a build is poor, and the shapes of pile that they rest on."""

from random import Random

import pytest

from cardtui.engine import Card, Suit
from cardtui.engine.cards import codes
from cardtui.games.zodiac.blockage import blockage
from cardtui.games.zodiac.rules import RING
from cardtui.games.zodiac.suit_cards import SuitCards
from cardtui.games.zodiac.turns import clash, warning
from tests.games.zodiac.positions import COACH, played_carelessly, table


def hearts(*piles):
    named = {name: " ".join(f"{rank}H" for rank in ranks) for name, ranks in zip(RING, piles, strict=False)}
    return SuitCards.of(table(**named).view(), Suit.HEARTS)


@pytest.mark.parametrize(
    ("piles", "clause"),
    [
        (("9T9", "545"), "5♥ 4♥ 5♥ and 9♥ 10♥ 9♥ cannot both unwind, as a low turn up blocks a high turn down"),
        (("454", "T9T"), ""),
        (("78", "78"), ""),
        (("789", "789"), "a second 8♥ on 7♥ and a second 9♥ on 8♥ block each other"),
        (("78", "78", "JQJ"), "the turn J♥ Q♥ J♥ and a second 8♥ on 7♥ block each other"),
    ],
)
def test_shapes_that_clash_are_named(piles, clause):
    assert clash(hearts(*piles).shapes) == clause


@pytest.mark.parametrize(
    ("piles", "sentence"),
    [
        (("789",), ""),
        (("A2A", "KQK"), ""),
        (("9T9",), "Do not turn up below 9♥."),
        (("545",), "Do not turn down above 5♥."),
        (("78", "78"), "Do not turn up below 7♥ or down above 8♥."),
    ],
)
def test_the_turns_that_are_ruled_out(piles, sentence):
    assert warning(hearts(*piles).shapes, Suit.HEARTS) == sentence


def random_piles(rng):
    left = [rank for rank in range(1, 14) for _ in range(2)]
    piles = [[left.pop(rng.randrange(len(left)))] for _ in range(5)]
    for _ in range(25):
        pile = rng.choice(piles)
        if (rank := pile[-1] + rng.choice((-1, 1))) in left:
            left.remove(rank)
            pile.append(rank)
    return {name: codes([Card(rank, Suit.HEARTS) for rank in pile]) for name, pile in zip(RING, piles, strict=False)}


def test_piles_that_are_said_to_clash_can_never_unwind():
    views = [table(**random_piles(Random(seed))).view() for seed in range(150)]
    clashing = [view for view in views if clash(SuitCards.of(view, Suit.HEARTS).shapes)]
    assert len(clashing) > 50 and all(blockage(view, Suit.HEARTS) for view in clashing)


@pytest.mark.parametrize("deal", range(1, 9))
def test_why_a_game_was_lost_names_cards_of_the_suit_that_was_spoilt(deal):
    match = played_carelessly(deal)
    (note,) = COACH.review(match)
    before, after = (match.rules.view(state, 1) for state in match.states[note.at : note.at + 2])
    why = COACH.why_lost(before, after)
    assert set(why) & set("♠♥♦♣") == {before.top(match.entries[note.at].move.source).suit.symbol}
    assert why.split(". ")[0] in note.text
