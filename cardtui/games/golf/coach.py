"""Golf's coach."""

from random import Random

from cardtui.engine import Move
from cardtui.games.coach import Solution
from cardtui.games.golf.board import board_of, moves_of
from cardtui.games.golf.planner import best_chain
from cardtui.games.golf.solver import solve
from cardtui.games.patience.coach import PatienceCoach
from cardtui.games.patience.state import DRAW, PatienceState


class GolfCoach(PatienceCoach):
    def solve(self, state: PatienceState) -> Solution:
        stock = [card.rank for card in reversed(state["stock"])]
        winnable, chains = solve(board_of(self.rules, state), stock)
        return Solution(winnable, moves_of(self.rules, state, chains))

    def plan(self, view: PatienceState, rng: Random) -> tuple[Move, ...]:
        """Plan a chain of plays, or a draw. Either is a lasting gain, since nothing in Golf can be taken back."""
        if view.outcome:
            return ()
        stock = [card.rank for card in self.rules.unseen(view)]
        chain = best_chain(board_of(self.rules, view), stock)
        return moves_of(self.rules, view, [chain]) or (DRAW,)


COACH = GolfCoach
