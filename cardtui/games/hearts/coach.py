"""Hearts' opponents, hints and review.

The search is imported only where it is used, so that a game against the simpler opponents does not wait for numpy.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random

from cardtui.engine import Match, Move
from cardtui.games.coach import Advice, Coach, Grade, Note, Solution
from cardtui.games.contrast import advice_for
from cardtui.games.hearts.opponents import easy, normal
from cardtui.games.hearts.rules import HeartsRules, move_of
from cardtui.games.hearts.situation import Situation
from cardtui.games.hearts.state import HeartsState

BUDGET = 85_000
"""How many cards are played in trial deals for one decision."""
_COMPASS = ("South", "West", "North", "East")


class HeartsCoach(Coach[HeartsState]):
    rules: HeartsRules

    def __init__(self, rules: HeartsRules, budget: int = BUDGET) -> None:
        super().__init__(rules)
        self._budget = budget

    def play(self, view: HeartsState, level: str, rng: Random) -> tuple[Move, ...]:
        if level == "easy":
            cards = easy(Situation(self.rules, view), rng)
        elif level == "normal":
            cards = normal(Situation(self.rules, view))
        else:
            from cardtui.games.hearts.search import Search

            cards = Search(self.rules, view, rng).best(self._budget)
        return (move_of(view, cards),)

    def hint(self, view: HeartsState, rng: Random) -> Advice:
        return self.hint_with_names(_COMPASS, view, rng)

    def hint_with_names(self, names: Sequence[str], view: HeartsState, rng: Random) -> Advice:
        from cardtui.games.hearts.explanations import reasons, to_do
        from cardtui.games.hearts.search import Search

        # The hint calls its own seat "you", and that need not be seat 1.
        search, now = Search(self.rules, view, rng), Situation(self.rules.with_names(names, watched=True), view)
        best, *others = search.ranked(search.choices(), self._budget)
        return advice_for(move_of(view, best.cards), to_do(now, best.cards), reasons(now, best, others))

    def solve(self, state: HeartsState) -> Solution:
        """Give only the move that `hard` would make. There is no verdict, as that depends on the other players."""
        if state.outcome:
            return Solution(None)
        return Solution(None, self.play(self.rules.view(state, state.turn), "hard", Random(0)))

    def review(self, match: Match[HeartsState]) -> Iterator[Note]:
        from cardtui.games.hearts.review import review

        return review(match, self._budget)

    def grade(self, attempt: Match[HeartsState], note: Note) -> Grade:
        from cardtui.games.hearts.review import grade

        return grade(attempt, note, self._budget)


COACH = HeartsCoach
