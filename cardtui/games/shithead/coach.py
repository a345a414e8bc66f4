"""Shithead's opponents, hints and review."""

from collections.abc import Iterator
from random import Random

from cardtui.engine import Match, Move
from cardtui.games.coach import Advice, Coach, Note, Solution
from cardtui.games.shithead.opponents import easy, normal
from cardtui.games.shithead.playout import Playouts
from cardtui.games.shithead.reasons import explain
from cardtui.games.shithead.review import review
from cardtui.games.shithead.rules import ShitheadRules, ShitheadState
from cardtui.games.shithead.search import BUDGET, Search


class ShitheadCoach(Coach[ShitheadState]):
    rules: ShitheadRules

    def __init__(self, rules: ShitheadRules, budget: int = BUDGET) -> None:
        super().__init__(rules)
        self._budget = budget
        self._playouts = Playouts(rules)

    def play(self, view: ShitheadState, level: str, rng: Random) -> tuple[Move, ...]:
        if level == "easy":
            return easy(self.rules, view, rng)
        if level == "normal":
            return normal(self.rules, view)
        return Search(self.rules, self._playouts, view).best(rng, self._budget).moves

    def hint(self, view: ShitheadState, rng: Random) -> Advice:
        # Swaps are shown one at a time: asked again after each, the search comes to the same cards.
        move = self.play(view, "hard", rng)[0]
        return Advice((move,), explain(self.rules, view, move))

    def solve(self, state: ShitheadState) -> Solution:
        """Who wins depends on the other players, so there is no verdict: only the move that `hard` would make."""
        if state.outcome:
            return Solution(None)
        return Solution(None, self.play(self.rules.view(state, state.turn), "hard", Random(0)))

    def review(self, match: Match[ShitheadState]) -> Iterator[Note]:
        return review(self.rules, self._playouts, match, self._budget)
