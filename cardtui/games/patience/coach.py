"""What the coaches of the patiences share: putting a plan into words, the review and its drills."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from cardtui.engine import Match, Move
from cardtui.games.coach import Advice, Coach, Earlier, Grade, Note
from cardtui.games.patience.explanations import reason_for
from cardtui.games.patience.progress import is_a_dead_end, way_forward
from cardtui.games.patience.review import Reviewer
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.state import PatienceState
from cardtui.games.patience.unfinished_plan import rest_of_the_plan

_POSITIONS = 3000


class PatienceCoach(Coach[PatienceState]):
    """The default coach of a patience. A game overrides `plan` and `solve`."""

    rules: PatienceRules

    def plan(self, view: PatienceState, rng: Random) -> tuple[Move, ...]:
        """The next few moves, each with its cards named. There are none if nothing can be gained.

        They end in a gain that no later plan gives up, so following one plan after another cannot circle. Only the
        last may turn up an unseen card.
        """
        return way_forward(self.rules, view, _POSITIONS) or ()

    def reason(self, view: PatienceState, plan: Sequence[Move]) -> str:
        return reason_for(self.rules, view, plan)

    def hint(self, view: PatienceState, rng: Random) -> Advice:
        return self.hint_after((), view, rng)

    def hint_after(self, past: Iterable[Earlier[PatienceState]], view: PatienceState, rng: Random) -> Advice:
        if is_a_dead_end(self.rules, view):
            return Advice((), "No useful move is left.")
        if plan := rest_of_the_plan(self.rules, self.plan, view, past) or self.plan(view, rng):
            return Advice(plan, self.reason(view, plan))
        return Advice((), "The coach finds no move that leads anywhere.")

    def review(self, match: Match[PatienceState]) -> Iterator[Note]:
        return Reviewer(self.rules, self).notes(match)

    def grade(self, attempt: Match[PatienceState], note: Note) -> Grade | None:
        return Reviewer(self.rules, self).grade(attempt, note)


COACH = PatienceCoach
