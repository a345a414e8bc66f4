"""The cards and numbers that matter in Hearts."""

from collections.abc import Iterable

from cardtui.engine import JACK, QUEEN, Card, Suit

QUEEN_OF_SPADES, JACK_OF_DIAMONDS = Card(QUEEN, Suit.SPADES), Card(JACK, Suit.DIAMONDS)
TWO_OF_CLUBS = Card(2, Suit.CLUBS)
QUEEN_POINTS, JACK_POINTS, ALL_POINTS = 13, -10, 26
PASSED = 3
"""How many cards each seat passes."""


def penalty(card: Card) -> int:
    return QUEEN_POINTS if card == QUEEN_OF_SPADES else int(card.suit == Suit.HEARTS)


def penalty_of(cards: Iterable[Card]) -> int:
    """The points for the hearts and the queen among the cards."""
    return sum(map(penalty, cards))
