"""A Hearts position."""

from __future__ import annotations

from dataclasses import dataclass, field

from cardtui.engine import Pile
from cardtui.games.hearts.scoring import penalty, penalty_of
from cardtui.games.tricks.state import SEATS, TrickState

NO_PASSES: tuple[Pile, ...] = ((),) * len(SEATS)


@dataclass(frozen=True)
class HeartsState(TrickState):
    passing: bool = False
    """Whether any seat has yet to choose its pass."""
    passes: tuple[Pile, ...] = NO_PASSES
    """What each seat passed, once all have. A view has only what its seat gave and received."""
    totals: tuple[int, ...] = field(default=(), compare=False)
    """Each seat's points before this hand, in a match that ends on a score. They are no part of the deal."""

    def has_passed(self, seat: int) -> bool:
        return bool(self[f"passed{seat}"])

    @property
    def hearts_are_broken(self) -> bool:
        return any(map(penalty, self.played))

    @property
    def sole_scorer(self) -> int | None:
        """The seat that has taken all the penalty points so far, if there are any and one seat has."""
        scorers = [seat for seat in SEATS if penalty_of(self.taken(seat))]
        return scorers[0] if len(scorers) == 1 else None
