"""Zodiac's coach, which is exact."""

from collections.abc import Iterator
from random import Random

from cardtui.engine import Match, State
from cardtui.games.coach import Advice, Coach, Grade, Note, Solution
from cardtui.games.scene import fitting
from cardtui.games.zodiac.explanations import what_changed
from cardtui.games.zodiac.hints import hint
from cardtui.games.zodiac.review import grade, review
from cardtui.games.zodiac.solver import verdict
from cardtui.games.zodiac.winning_line import winning_line

_LONGEST_WHY = 100
"""The status line must also have room to say that the game is lost, and how to go back."""


class ZodiacCoach(Coach[State]):
    def winnable(self, view: State) -> bool | None:
        return verdict(view).winnable

    def why_lost(self, before: State, view: State) -> str:
        return fitting(_LONGEST_WHY, *what_changed(before, view))

    def hint(self, view: State, rng: Random) -> Advice:
        return hint(self.rules, view)

    def solve(self, state: State) -> Solution:
        found = verdict(state)
        return Solution(found.winnable, tuple(winning_line(self.rules, state, found)) if found.winnable else ())

    def review(self, match: Match[State]) -> Iterator[Note]:
        return review(match)

    def grade(self, attempt: Match[State], note: Note) -> Grade | None:
        return grade(attempt, note)


COACH = ZodiacCoach
