"""A position of a patience."""

from __future__ import annotations

from dataclasses import dataclass, replace

from cardtui.engine import ACE, Move, Pile, State

DRAW = Move("draw")
WHOLE_RUN = 13


@dataclass(frozen=True)
class PatienceState(State):
    redeals: int = 0
    score: int = 0
    chain: int = 0
    """How many cards have been played since the last draw, in a game that scores them."""
    base: int = ACE
    """The rank on which the foundations begin."""
    seen_stock: Pile = ()
    """The cards of the stock, which the player has seen once it has been redealt. Only a view has them."""

    def as_remembered(self) -> PatienceState:
        """A view with the seen stock face up, so that draws can be tried out on it."""
        return replace(self.with_piles({"stock": self.seen_stock}), seen_stock=()) if self.seen_stock else self

    def scored(self, points: int) -> PatienceState:
        return replace(self, score=self.score + points) if points else self
