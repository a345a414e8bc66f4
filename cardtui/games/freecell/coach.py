"""FreeCell's coach."""

from collections.abc import Iterator
from random import Random

from cardtui.engine import Move
from cardtui.games.coach import Solution
from cardtui.games.freecell.packed import CARDS, Position, packed, safe_move, unpacked
from cardtui.games.freecell.search import BUDGET, Path, decide, next_card_home, shortened, steps_along
from cardtui.games.patience.coach import PatienceCoach
from cardtui.games.patience.state import PatienceState

SOLVE_WIDTHS = (150, 250)
PLAN_WIDTHS = (50, 120)
CHECK_BUDGET = BUDGET // 10
"""For the search from where a plan might end."""


class FreeCellCoach(PatienceCoach):
    def winnable(self, view: PatienceState) -> bool | None:
        return decide(self._packed(view)).winnable

    def why_lost(self, before: PatienceState, view: PatienceState) -> str:
        stuck = [card for card in decide(self._packed(view)).never_home if card in CARDS]
        return f"{CARDS[min(stuck)]} can no longer be brought home" if stuck else ""

    def solve(self, state: PatienceState) -> Solution:
        verdict = decide(self._packed(state))
        if not verdict.winnable:
            return Solution(verdict.winnable)
        return Solution(True, tuple(self._moves_along(state, shortened(verdict.path, SOLVE_WIDTHS))))

    def plan(self, view: PatienceState, rng: Random) -> tuple[Move, ...]:
        if move := safe_move(self.rules.piles, view):
            return (move,)
        start = self._packed(view)
        verdict = decide(start)
        path = _first_stretch(shortened(verdict.path, PLAN_WIDTHS)) if verdict.winnable else next_card_home(start)
        return tuple(self._moves_along(view, path))

    def _packed(self, state: PatienceState) -> Position:
        return packed(self.rules.piles, state)

    def _moves_along(self, state: PatienceState, path: Path) -> Iterator[Move]:
        """With the moves of the safe cards, which a path leaves out."""
        piles, steps = self.rules.piles, [step for step, _ in reversed(steps_along(path))]
        while (safe := safe_move(piles, state)) or steps:
            move = safe or unpacked(piles, state, steps.pop())
            yield move
            state, _ = self.rules.perform(state, move)


def _first_stretch(path: Path) -> Path:
    """As far as the first card home after which the search is sure to find a win again."""
    for index in range(1, len(path)):
        due, due_before = path[index][2], path[index - 1][2]
        if due != due_before and decide(path[index], CHECK_BUDGET).winnable:
            return path[: index + 1]
    return path
