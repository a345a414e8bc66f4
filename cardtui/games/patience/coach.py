"""What the coaches of the patiences share: putting a plan into words, and the review."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from cardtui.engine import Match, Move
from cardtui.games.coach import Advice, Coach, Note
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.state import PatienceState


class PatienceCoach(Coach[PatienceState]):
    """A game overrides `plan` and `solve`."""

    rules: PatienceRules

    def plan(self, view: PatienceState, rng: Random) -> tuple[Move, ...]:
        """The next few moves, each with its cards named; none if nothing is to be gained.

        They end in a gain that no later plan gives up, so following one plan after another cannot circle. Only the
        last may turn up an unseen card.
        """
        return tuple(self.rules.legal_moves(view)[:1])

    def hint(self, view: PatienceState, rng: Random) -> Advice:
        return Advice(self.plan(view, rng), "This is the plan.")

    def review(self, match: Match[PatienceState]) -> Iterator[Note]:
        return iter(())
