"""A Shithead position."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from cardtui.engine import Card, Pile, State
from cardtui.engine.cards import without

PLACES = {"hand": "hand", "up": "face-up cards", "down": "face-down cards"}
"""A seat's piles, in the order in which it must play them, and what they are called."""


@dataclass(frozen=True)
class ShitheadState(State):
    swapping: int = 0
    """How many seats have yet to say `ready`."""
    idle: int = 0
    """How many moves in a row have brought the end no nearer."""
    seen: frozenset[tuple[int, Card]] = frozenset()
    """The cards that everybody saw go into a hand, and that are still there, each with its seat."""

    places: Mapping[str, tuple[int, ...]] = field(default_factory=dict, compare=False)
    """Where the remaining table cards lie, once some have been played. It is used only to show them."""

    def places_of(self, pile: str) -> tuple[int, ...]:
        """Where each card of a face-up or face-down pile lies, counted from the left."""
        return self.places.get(pile, tuple(range(len(self[pile]))))

    def without_played(self, pile: str, cards: Pile) -> ShitheadState:
        """The position with the cards removed from the pile. Other table cards stay where they lie."""
        after = self.with_piles({pile: without(self[pile], cards)})
        if not pile.startswith(("up", "down")):
            return after
        kept = tuple(place for place, card in zip(self.places_of(pile), self[pile], strict=True) if card not in cards)
        return replace(after, places={**self.places, pile: kept})

    def seen_in(self, seat: int) -> Pile:
        """The cards that everybody knows this seat to have in hand."""
        return tuple(sorted(card for holder, card in self.seen if holder == seat))

    def holds(self, seat: int) -> int:
        """How many cards the seat has yet to shed."""
        return sum(len(self[f"{place}{seat}"]) for place in PLACES)
