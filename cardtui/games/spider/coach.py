"""Spider's coach."""

from random import Random

from cardtui.engine import Move
from cardtui.games.coach import Solution
from cardtui.games.patience.coach import PatienceCoach
from cardtui.games.patience.state import PatienceState
from cardtui.games.spider import planner, solver


class SpiderCoach(PatienceCoach):
    def solve(self, state: PatienceState) -> Solution:
        return solver.solve(self.rules, state)

    def plan(self, view: PatienceState, rng: Random) -> tuple[Move, ...]:
        return planner.plan(self.rules, view)


COACH = SpiderCoach
