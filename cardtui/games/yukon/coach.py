"""Yukon's coach is the general one, with a proof of its own for losses and its own way to turn cards up."""

from random import Random

from cardtui.engine import Move
from cardtui.games.patience.solver.coach import SolverCoach
from cardtui.games.patience.solver.positions import Position
from cardtui.games.patience.solver.search import BUDGET, decide
from cardtui.games.patience.solver.unpacking import moves_for, safe_move
from cardtui.games.patience.solver.weights import weights_for
from cardtui.games.patience.state import PatienceState
from cardtui.games.searches import Found
from cardtui.games.yukon.planner import way_to_turn_up
from cardtui.games.yukon.proof import is_lost
from cardtui.games.yukon.tables import MODEL

_OTHER_WEIGHTS = weights_for(MODEL.patience, "win")._replace(low_base=0.15)


class YukonCoach(SolverCoach):
    def search(self, state: PatienceState, budget: int = BUDGET) -> Found[Position]:
        """Few losses need the whole budget, so it is shared by two searches, which go astray in different deals."""
        start = MODEL.packed(state)
        if is_lost(start):
            return Found(False, (), {}, 0)
        found = decide(MODEL, start, budget // 2)
        return decide(MODEL, start, budget // 2, _OTHER_WEIGHTS) if found.winnable is None else found

    def plan(self, view: PatienceState, rng: Random) -> tuple[Move, ...]:
        if self.rules.unseen(view) and not safe_move(MODEL, view) and (path := way_to_turn_up(MODEL.packed(view))):
            return tuple(moves_for(self.rules, MODEL, view, path))
        return super().plan(view, rng)


COACH = YukonCoach
