"""Sets of cards as bit masks. Each suit has 16 bits, and within a suit a higher card has a higher bit."""

from collections.abc import Iterable

from cardtui.engine import Card, Suit, pack
from cardtui.engine.cards import strength

SUIT_BITS = 16
SUITS = tuple(0x1FFF << SUIT_BITS * suit for suit in Suit)
"""Each suit's cards."""
PACK = sum(SUITS)


def bit_of(card: Card) -> int:
    return 1 << SUIT_BITS * card.suit + strength(card) - 2


def set_of(cards: Iterable[Card]) -> int:
    return sum(map(bit_of, cards))


def cards_in(cards: int) -> tuple[Card, ...]:
    return tuple(card for card in pack() if cards & bit_of(card))
