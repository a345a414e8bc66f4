"""Zodiac's coach, which is exact."""

from collections.abc import Iterator
from random import Random

from cardtui.engine import Match, State
from cardtui.games.coach import Advice, Coach, Note, Solution
from cardtui.games.zodiac.explanations import what_changed
from cardtui.games.zodiac.hints import hint
from cardtui.games.zodiac.review import review
from cardtui.games.zodiac.solver import verdict
from cardtui.games.zodiac.winning_line import winning_line


class ZodiacCoach(Coach[State]):
    def winnable(self, view: State) -> bool | None:
        return verdict(view).winnable

    def why_lost(self, before: State, view: State) -> str:
        return what_changed(verdict(before), view, verdict(view))

    def hint(self, view: State, rng: Random) -> Advice:
        return hint(self.rules, view)

    def solve(self, state: State) -> Solution:
        found = verdict(state)
        return Solution(found.winnable, tuple(winning_line(self.rules, state, found)) if found.winnable else ())

    def review(self, match: Match[State]) -> Iterator[Note]:
        return review(match)


COACH = ZodiacCoach
