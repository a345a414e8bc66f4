"""Yukon's coach is the general one, with its own searches for a win, for a proof of a loss, and to turn cards up."""

from random import Random

from cardtui.engine import Move
from cardtui.games.patience.solver.coach import SolverCoach
from cardtui.games.patience.solver.model import Model
from cardtui.games.patience.solver.positions import Position
from cardtui.games.patience.solver.unpacking import moves_for, safe_move
from cardtui.games.patience.state import PatienceState
from cardtui.games.searches import Found
from cardtui.games.yukon.planner import way_to_turn_up
from cardtui.games.yukon.proof import is_lost
from cardtui.games.yukon.search import decide
from cardtui.games.yukon.tables import MODEL


class YukonCoach(SolverCoach):
    def search_packed(self, model: Model, start: Position, budget: int) -> Found[Position]:
        return Found(False, (), {}, 0) if is_lost(start) else decide(start, budget)

    def plan(self, view: PatienceState, rng: Random) -> tuple[Move, ...]:
        if self.rules.unseen(view) and not safe_move(MODEL, view) and (path := way_to_turn_up(MODEL.packed(view))):
            return tuple(moves_for(self.rules, MODEL, view, path))
        return super().plan(view, rng)


COACH = YukonCoach
