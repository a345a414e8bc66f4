"""Golf's coach."""

from random import Random

from cardtui.engine import ACE, KING, Move
from cardtui.engine.cards import spell
from cardtui.engine.words import listed
from cardtui.games.coach import Solution
from cardtui.games.golf.board import board_of, moves_of, ranks_following
from cardtui.games.golf.planner import best_chain
from cardtui.games.golf.solver import solve
from cardtui.games.patience.coach import PatienceCoach
from cardtui.games.patience.state import DRAW, PatienceState
from cardtui.games.patience.wording import a_rank


class GolfCoach(PatienceCoach):
    def solve(self, state: PatienceState) -> Solution:
        stock = [card.rank for card in reversed(state["stock"])]
        winnable, chains = solve(board_of(self.rules, state), stock)
        return Solution(winnable, moves_of(self.rules, state, chains))

    def why_lost(self, before: PatienceState, view: PatienceState) -> str:
        """Each card in the columns needs a neighbour in rank to lie on, and no card can serve two."""
        follows = ranks_following(self.rules.patience.wraps)
        to_play = [card for name in self.rules.piles.columns for card in view[name]]
        places = [*to_play, *view["waste"][-1:], *self.rules.unseen(view)]
        for rank in range(KING, 0, -1):
            cards = [card for card in to_play if card.rank == rank]
            neighbours = [other for other in range(ACE, KING + 1) if rank in follows[other]]
            left = sum(place.rank in neighbours for place in places)
            if left < len(cards):
                need = f"{'each need' if len(cards) > 1 else 'needs'} {listed(map(a_rank, neighbours), 'or')}"
                return f"{spell(cards)} {need}, with {f'only {left}' if left else 'none'} left"
        return ""

    def plan(self, view: PatienceState, rng: Random) -> tuple[Move, ...]:
        """Plan a chain of plays, or a draw. Either is a lasting gain, since nothing in Golf can be taken back."""
        if view.outcome:
            return ()
        stock = [card.rank for card in self.rules.unseen(view)]
        chain = best_chain(board_of(self.rules, view), stock)
        return moves_of(self.rules, view, [chain]) or (DRAW,)


COACH = GolfCoach
