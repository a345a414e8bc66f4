"""Sets of cards as the bits of one number.

Each rank has four bits, the black suits and then the red. *Twins* are the two cards of one rank and colour.
The functions that take `Sets` work on one set, or on an array of them.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, TypeVar

from cardtui.engine import ACE, KING, Card, Suit

if TYPE_CHECKING:
    from cardtui.games.arrays import Array

Sets = TypeVar("Sets", int, "Array")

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


def twins(cards: Sets) -> Sets:
    return (cards & _FIRST_TWINS) << 1 | cards >> 1 & _FIRST_TWINS


def with_twins(cards: Sets) -> Sets:
    both: Sets = ((cards | cards >> 1) & _FIRST_TWINS) * 0b11
    return both


def one_up(cards: Sets) -> Sets:
    """For each card, one of the two that it may lie on."""
    return ((cards & _BLACK) << RANK + 2 | (cards >> 2 & _BLACK) << RANK) & PACK


def one_down(cards: Sets) -> Sets:
    """For each card, one of the two that may lie on it."""
    return (cards & _BLACK) >> RANK - 2 | (cards >> 2 & _BLACK) >> RANK


def uneven(these: Sets, those: Sets) -> Sets:
    """The pairs of twins of which the two sets do not hold equally many."""
    either = (these | these >> 1) ^ (those | those >> 1)
    both = (these & these >> 1) ^ (those & those >> 1)
    pairs: Sets = ((either | both) & _FIRST_TWINS) * 0b11
    return pairs


def due(home: Sets) -> Sets:
    """The next card of each foundation."""
    cards: Sets = (home << RANK | ACES) & ~home & PACK
    return cards


def safe_cards(home: Sets) -> Sets:
    """The cards that no win needs in a column, even though cards may come back from the foundations.

    Whatever could lie on one of them can go home instead, and so can whatever could lie on that.
    """
    other_colour_is_home = one_up(home & twins(home)) << RANK | (1 << 2 * RANK) - 1
    twin_is_home = twins(home) << 3 * RANK | (1 << 3 * RANK) - 1
    return other_colour_is_home & twin_is_home & PACK


safe: Callable[[int], int] = lru_cache(maxsize=4096)(safe_cards)
