"""Yukon's coach."""

from collections.abc import Iterator
from random import Random

from cardtui.engine import Move
from cardtui.games.coach import Solution
from cardtui.games.patience.coach import PatienceCoach
from cardtui.games.patience.packing import moves_for, safe_move
from cardtui.games.patience.state import PatienceState
from cardtui.games.yukon.packed import Path, packed, safe_cards, steps_along
from cardtui.games.yukon.planner import best_way
from cardtui.games.yukon.proof import is_lost
from cardtui.games.yukon.search import decide
from cardtui.games.yukon.shortening import shortened


class YukonCoach(PatienceCoach):
    def solve(self, state: PatienceState) -> Solution:
        start = packed(self.rules.piles, state)
        if is_lost(start):
            return Solution(False)
        verdict = decide(start)
        if not verdict.winnable:
            return Solution(verdict.winnable)
        return Solution(True, tuple(self._moves_along(state, shortened(verdict.path))))

    def plan(self, view: PatienceState, rng: Random) -> tuple[Move, ...]:
        if move := safe_move(self.rules.piles, view, safe_cards):
            return (move,)
        return tuple(self._moves_along(view, best_way(packed(self.rules.piles, view))))

    def _moves_along(self, state: PatienceState, path: Path) -> Iterator[Move]:
        return moves_for(self.rules, state, (step for step, _ in steps_along(path)), safe_cards)


COACH = YukonCoach
