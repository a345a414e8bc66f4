"""FreeCell's coach."""

from collections.abc import Iterator
from functools import partial
from random import Random

from cardtui.engine import Move
from cardtui.games.coach import Solution
from cardtui.games.freecell.packed import Position, packed, safe_cards
from cardtui.games.freecell.search import BUDGET, Path, decide, never_home, next_card_home, shortened, steps_along
from cardtui.games.patience.best_first import first_stretch
from cardtui.games.patience.coach import PatienceCoach
from cardtui.games.patience.packing import CARDS, moves_for, safe_move
from cardtui.games.patience.state import PatienceState

SOLVE_WIDTHS = (150, 250)
PLAN_WIDTHS = (50, 120)
CHECK_BUDGET = BUDGET // 10
"""The budget for checking that the game can still be won from where a plan might end."""


class FreeCellCoach(PatienceCoach):
    def winnable(self, view: PatienceState) -> bool | None:
        return decide(self._packed(view)).winnable

    def why_lost(self, before: PatienceState, view: PatienceState) -> str:
        found = decide(self._packed(view))
        stuck = [card for card in never_home(found) if card in CARDS] if found.winnable is False else []
        return f"{CARDS[min(stuck)]} can no longer be brought home" if stuck else ""

    def solve(self, state: PatienceState) -> Solution:
        verdict = decide(self._packed(state))
        if not verdict.winnable:
            return Solution(verdict.winnable)
        return Solution(True, tuple(self._moves_along(state, shortened(verdict.path, SOLVE_WIDTHS))))

    def plan(self, view: PatienceState, rng: Random) -> tuple[Move, ...]:
        if move := safe_move(self.rules.piles, view, safe_cards):
            return (move,)
        start = self._packed(view)
        verdict = decide(start)
        if not verdict.winnable:
            return tuple(self._moves_along(view, next_card_home(start)))
        path = first_stretch(shortened(verdict.path, PLAN_WIDTHS), partial(decide, budget=CHECK_BUDGET))
        return tuple(self._moves_along(view, path))

    def _packed(self, state: PatienceState) -> Position:
        return packed(self.rules.piles, state)

    def _moves_along(self, state: PatienceState, path: Path) -> Iterator[Move]:
        return moves_for(self.rules, state, (step for step, _ in steps_along(path)), safe_cards)


COACH = FreeCellCoach
