"""A position in a game of tricks, and what everybody can tell from the tricks played."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from cardtui.engine import Card, Pile, State, Suit
from cardtui.engine.cards import strength

SEATS = (1, 2, 3, 4)
TRICK = "trick"
SUIT_ORDER = (Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES, Suit.HEARTS)
"""Black and red take turns, so that neighbouring suits are easy to tell apart."""


def beats(card: Card, other: Card) -> bool:
    return card.suit == other.suit and strength(card) > strength(other)


def in_order(cards: Iterable[Card]) -> Pile:
    return tuple(sorted(cards, key=lambda card: (SUIT_ORDER.index(card.suit), strength(card))))


def of_suit(cards: Iterable[Card], suit: Suit) -> Pile:
    """The cards of this suit, lowest first."""
    return tuple(sorted((card for card in cards if card.suit == suit), key=strength))


def seat_after(seat: int, steps: int = 1) -> int:
    return (seat - 1 + steps) % len(SEATS) + 1


class Trick(NamedTuple):
    leader: int
    cards: Pile
    """The lead comes first."""

    def plays(self) -> Iterator[tuple[int, Card]]:
        """Each card, with the seat that played it."""
        return ((seat_after(self.leader, n), card) for n, card in enumerate(self.cards))

    @property
    def suit(self) -> Suit:
        return self.cards[0].suit

    @property
    def highest(self) -> Card:
        """The highest card of the suit led."""
        return of_suit(self.cards, self.suit)[-1]

    @property
    def taker(self) -> int:
        """The seat that takes the trick, unless a higher card is still to come."""
        return seat_after(self.leader, self.cards.index(self.highest))

    @property
    def seats_to_come(self) -> tuple[int, ...]:
        return tuple(seat_after(self.leader, n) for n in range(len(self.cards), len(SEATS)))


@dataclass(frozen=True)
class TrickState(State):
    tricks: tuple[Trick, ...] = ()
    """The finished tricks, oldest first. A typed position may leave out the earlier ones."""

    @property
    def trick(self) -> Trick:
        """The trick that is being played. It has no cards until one is led."""
        return Trick(seat_after(self.turn, -len(self[TRICK])), self[TRICK])

    def hand(self, seat: int) -> Pile:
        return self[f"hand{seat}"]

    def taken(self, seat: int) -> Pile:
        return self[f"taken{seat}"]

    @property
    def played(self) -> Pile:
        """Every card that has left a hand, including those in the present trick."""
        return (*(card for seat in SEATS for card in self.taken(seat)), *self[TRICK])

    @property
    def plays(self) -> list[tuple[int, Card]]:
        """Each card of the known tricks and the present one, with the seat that played it, in order."""
        return [play for trick in (*self.tricks, self.trick) for play in trick.plays()]

    @property
    def is_first_trick(self) -> bool:
        return not any(map(self.taken, SEATS))

    def voids(self, seat: int) -> frozenset[Suit]:
        """The suits that the seat has failed to follow, and so has none of."""
        tricks = (*self.tricks, self.trick)
        return frozenset(
            trick.suit
            for trick in tricks
            for player, card in trick.plays()
            if player == seat and card.suit != trick.suit
        )
