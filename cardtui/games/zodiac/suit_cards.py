"""Where the 26 cards of one suit are. The player can tell all of it from the table, and none of it needs the solver."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from cardtui.engine import ACE, KING, Card, Pile, State, Suit
from cardtui.engine.cards import without
from cardtui.games.zodiac.rules import DOWN, EQUATOR, RING, UP
from cardtui.games.zodiac.turns import Shape, shapes_of


class SuitCards(NamedTuple):
    suit: Suit
    piles: Mapping[str, Pile]
    """The Zodiac piles that hold a card of the suit, in the order of their top cards."""
    equator: Pile
    to_come: Pile
    """The cards in stock and waste. They are sorted, and so say nothing of the stock's order."""

    @classmethod
    def of(cls, view: State, suit: Suit) -> SuitCards:
        names = [name for name in RING if any(card.suit is suit for card in view[name])]
        piles = {name: view[name] for name in sorted(names, key=lambda name: view[name][-1])}
        equator = tuple(sorted(card for cell in EQUATOR for card in view[cell] if card.suit is suit))
        placed = [card for name in (*names, UP[suit], DOWN[suit]) for card in view[name] if card.suit is suit]
        both_decks = tuple(Card(rank, suit) for rank in range(ACE, KING + 1) for _ in range(2))
        return cls(suit, piles, equator, without(both_decks, [*placed, *equator]))

    @property
    def loose(self) -> Pile:
        """The cards that are on no pile yet."""
        return tuple(sorted(self.equator + self.to_come))

    @property
    def shapes(self) -> list[Shape]:
        return shapes_of(self.piles.values(), self.suit)

    def in_reach_of(self, pile: str) -> set[Card]:
        """The loose cards that the pile could be built to, since there is a loose card of every rank on the way."""
        top, loose, reached = self.piles[pile][-1], set(self.loose), set[Card]()
        ends = [top]
        while ends:
            end = ends.pop()
            further = ({Card(end.rank - 1, end.suit), Card(end.rank + 1, end.suit)} & loose) - reached
            reached |= further
            ends += further
        return reached

    def ways_out(self, card: Card) -> list[str]:
        """The piles that could be built to this card."""
        return [pile for pile in self.piles if card in self.in_reach_of(pile)]

    @property
    def stranded(self) -> Pile:
        """The loose cards that no pile can reach. Each needs a cell until the second phase."""
        reached = set[Card]().union(*map(self.in_reach_of, self.piles))
        return tuple(card for card in self.loose if card not in reached)


def plural(suit: Suit) -> str:
    return f"{suit.singular}s"
