"""Shithead's opponents, hints and review."""

from collections.abc import Iterator
from random import Random

from cardtui.engine import Match, Move
from cardtui.games.coach import Advice, Coach, Grade, Note, Solution
from cardtui.games.shithead.explanations import explain
from cardtui.games.shithead.opponents import easy, normal
from cardtui.games.shithead.playout import Playouts
from cardtui.games.shithead.review import grade, review
from cardtui.games.shithead.rules import ShitheadRules
from cardtui.games.shithead.search import BUDGET, Choice, Search
from cardtui.games.shithead.state import ShitheadState
from cardtui.games.shithead.swapping import explain_swap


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
        return self._best(view, rng).moves

    def _best(self, view: ShitheadState, rng: Random) -> Choice:
        return Search(self.rules, self._playouts, view).best(rng, self._budget)

    def hint(self, view: ShitheadState, rng: Random) -> Advice:
        # Swaps are shown one at a time: asked again after each, the search comes to the same cards.
        moves = self._best(view, rng).moves
        if view.swapping:
            return Advice(moves[:1], explain_swap(self.rules, view, moves))
        return explain(self.rules, view, moves[0])

    def solve(self, state: ShitheadState) -> Solution:
        """Give only the move that `hard` would make. There is no verdict, as that depends on the other players."""
        if state.outcome:
            return Solution(None)
        return Solution(None, self.play(self.rules.view(state, state.turn), "hard", Random(0)))

    def review(self, match: Match[ShitheadState]) -> Iterator[Note]:
        return review(self.rules, self._playouts, match, self._budget)

    def grade(self, attempt: Match[ShitheadState], note: Note) -> Grade | None:
        return grade(self.rules, self._playouts, attempt, note, self._budget)


COACH = ShitheadCoach
