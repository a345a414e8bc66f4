"""Sets of cards as the bits of one number.

Each rank has four bits, the black suits and then the red. *Twins* are the two cards of one rank and colour.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from cardtui.engine import ACE, KING, Card, Suit

RANK = 4
"""A shift by this much changes the rank by one."""
PACK = (1 << RANK * KING) - 1
ACES = 0b1111
KINGS = ACES << RANK * (KING - 1)
_EACH_RANK = PACK // ACES
_BLACK = 0b0011 * _EACH_RANK
_FIRST_TWINS = 0b0101 * _EACH_RANK
_SUITS = (Suit.SPADES, Suit.CLUBS, Suit.HEARTS, Suit.DIAMONDS)

BIT = {
    Card(rank, suit): 1 << RANK * (rank - 1) + place
    for rank in range(ACE, KING + 1)
    for place, suit in enumerate(_SUITS)
}
CARD = {bit: card for card, bit in BIT.items()}


def set_of(cards: Iterable[Card]) -> int:
    return sum(BIT[card] for card in cards)


def each(cards: int) -> Iterator[int]:
    """Yield each card of the set, lowest rank first."""
    while cards:
        card = cards & -cards
        yield card
        cards ^= card


def with_twins(cards: int) -> int:
    return ((cards | cards >> 1) & _FIRST_TWINS) * 0b11


def one_up(cards: int) -> int:
    """For each card, one of the two that it may lie on."""
    return ((cards & _BLACK) << RANK + 2 | (cards >> 2 & _BLACK) << RANK) & PACK


def one_down(cards: int) -> int:
    """For each card, one of the two that may lie on it."""
    return (cards & _BLACK) >> RANK - 2 | (cards >> 2 & _BLACK) >> RANK


def uneven(these: int, those: int) -> int:
    """The pairs of twins of which the two sets do not hold equally many."""
    either = (these | these >> 1) ^ (those | those >> 1)
    both = (these & these >> 1) ^ (those & those >> 1)
    return ((either | both) & _FIRST_TWINS) * 0b11


def due(home: int) -> int:
    """The next card of each foundation."""
    return (home << RANK | ACES) & ~home & PACK


@lru_cache(maxsize=4096)
def safe(home: int) -> int:
    """The cards that no win needs in a column, even though cards may come back from the foundations.

    Whatever could lie on one of them can go home instead, and so can whatever could lie on that.
    """
    heights = [(home & _EACH_RANK << place).bit_count() for place in range(RANK)]
    cards = 0
    for place in range(RANK):
        other_colour = min(heights[place ^ 2], heights[place ^ 3])
        highest = min(other_colour + 2, heights[place ^ 1] + 3)
        cards |= _EACH_RANK << place & (1 << RANK * highest) - 1
    return cards
