"""Yukon's coach is the general one, with a proof of its own for losses and its own way to turn cards up."""

from random import Random

from cardtui.engine import Move
from cardtui.games.coach import Solution
from cardtui.games.patience.solver.coach import SolverCoach
from cardtui.games.patience.solver.unpacking import moves_for, safe_move
from cardtui.games.patience.state import PatienceState
from cardtui.games.yukon.planner import way_to_turn_up
from cardtui.games.yukon.proof import is_lost
from cardtui.games.yukon.tables import MODEL


class YukonCoach(SolverCoach):
    def solve(self, state: PatienceState) -> Solution:
        return Solution(False) if is_lost(MODEL.packed(state)) else super().solve(state)

    def plan(self, view: PatienceState, rng: Random) -> tuple[Move, ...]:
        if self.rules.unseen(view) and not safe_move(MODEL, view) and (path := way_to_turn_up(MODEL.packed(view))):
            return tuple(moves_for(self.rules, MODEL, view, path))
        return super().plan(view, rng)


COACH = YukonCoach
