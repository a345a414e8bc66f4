"""The coach of any patience of columns that takes no card back from a foundation."""

from collections.abc import Iterable
from functools import lru_cache, partial
from random import Random

from cardtui.engine import UNSEEN, Move
from cardtui.games.coach import Solution
from cardtui.games.patience.coach import PatienceCoach
from cardtui.games.patience.parts import Patience
from cardtui.games.patience.piles import Piles
from cardtui.games.patience.solver.model import Model
from cardtui.games.patience.solver.planner import best_plan, has_gained
from cardtui.games.patience.solver.positions import CARDS, SUITS, Path, Position
from cardtui.games.patience.solver.search import BUDGET, decide, shortened
from cardtui.games.patience.solver.unpacking import moves_for, safe_move
from cardtui.games.patience.solver.weights import weights_for
from cardtui.games.patience.state import DRAW, PatienceState
from cardtui.games.searches import Found, first_stretch

CHECK_BUDGET = BUDGET // 10
"""The budget for checking that the game can still be won from where a plan might end."""
_WORK_OF_DEALING = 150


@lru_cache(maxsize=13)
def model_of(patience: Patience, base: int) -> Model:
    return Model(Piles(patience), base)


class SolverCoach(PatienceCoach):
    def model(self, state: PatienceState) -> Model:
        return model_of(self.rules.patience, state.base)

    def search(self, state: PatienceState, budget: int = BUDGET) -> Found[Position]:
        model = self.model(state)
        return self.search_packed(model, model.packed(state), budget)

    def search_packed(self, model: Model, start: Position, budget: int) -> Found[Position]:
        """A game with a search of its own overrides this."""
        return decide(model, start, budget)

    def can_win(self, state: PatienceState, budget: int = BUDGET) -> bool | None:
        return self.search(state, budget).winnable

    def first_winnable(self, deals: Iterable[int]) -> int | None:
        """A deal that is slow to decide is passed over, since the next is likely to be quicker."""
        work_left = BUDGET
        for deal in deals:
            state = self.rules.deal(deal)
            found = self.search(state, CHECK_BUDGET)
            if found.winnable and not state.outcome:
                return deal
            if (work_left := work_left - found.work - _WORK_OF_DEALING) < 0:
                break
        return None

    def winnable(self, view: PatienceState) -> bool | None:
        return self.can_win(view)

    def why_lost(self, before: PatienceState, view: PatienceState) -> str:
        if self.rules.unseen(view) or len(self.rules.piles.foundations) != SUITS:
            return ""
        model, found = self.model(view), self.search(view)
        ever_due = {card for *_, due in found.met for card in due} if found.winnable is False else set()
        stuck = [
            card for card in CARDS.values() if (due := model.number(card)) in ever_due and due + SUITS not in ever_due
        ]
        return f"{min(stuck, key=model.number)} can no longer be brought home" if stuck else ""

    def solve(self, state: PatienceState) -> Solution:
        model, found = self.model(state), self.search(state)
        if not found.winnable:
            return Solution(found.winnable)
        return Solution(True, self._moves(state, shortened(model, found.path)))

    def plan(self, view: PatienceState, rng: Random) -> tuple[Move, ...]:
        model, unseen = self.model(view), self.rules.unseen(view)
        if move := safe_move(model, view):
            return (move,)
        can_draw = UNSEEN in view.as_remembered()["stock"] and not self.rules.check(view, DRAW)
        if can_draw and self.rules.passes is None:
            return (DRAW,)  # Going through such a stock changes nothing, and shows every card in it.
        start = model.packed(view)
        if not unseen and (found := self.search(view)).winnable:
            path = shortened(model, found.path, is_hasty=True)
            check = partial(self.search_packed, model, budget=CHECK_BUDGET)
            return self._moves(view, first_stretch(path, has_gained, check))
        weights = weights_for(self.rules.patience, "hint")
        path, then_draw = best_plan(model, start, weights, bytes(map(model.number, unseen)), can_draw)
        return self._moves(view, path) + (DRAW,) * then_draw

    def _moves(self, state: PatienceState, path: Path) -> tuple[Move, ...]:
        return tuple(moves_for(self.rules, self.model(state), state, path))
