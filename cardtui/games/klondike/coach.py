"""Klondike's coach."""

from collections.abc import Iterable
from random import Random

from cardtui.engine import UNSEEN, Move
from cardtui.games.coach import Advice, Earlier, Solution
from cardtui.games.klondike.evaluation import Weights
from cardtui.games.klondike.expand_steps import expand_steps
from cardtui.games.klondike.model import DRAWN, Model, Step
from cardtui.games.klondike.planner import Planner, any_gain
from cardtui.games.klondike.search import search
from cardtui.games.klondike.shortening import shortened
from cardtui.games.patience.coach import PatienceCoach
from cardtui.games.patience.safe_moves import safe_home
from cardtui.games.patience.state import DRAW, PatienceState

SEARCH, SHORTENING = 110_000, 15_000
"""The budgets of `solve`. Together they take about a second at most."""
ENDING_SEARCH, ENDING_SHORTENING = 20_000, 2_000
"""The budgets of `plan`, once every card has been seen."""
LONG_PLAN = 8
"""A plan with more moves than this stops at an earlier gain, if it has one."""
_LOOK_FIRST = "Draw, and see the whole stock before you move: it will come round again in the same order."


class KlondikeCoach(PatienceCoach):
    weights = Weights()
    budget = SEARCH

    def solve(self, state: PatienceState) -> Solution:
        model = Model(self.rules, state)
        winnable, steps = search(model, self.budget)
        line = expand_steps(self.rules, state, shortened(model, steps, SHORTENING))
        return Solution(winnable, tuple(move for moves in line for move in moves))

    def plan(self, view: PatienceState, rng: Random) -> tuple[Move, ...]:
        known = view.as_remembered()
        if move := safe_home(self.rules.piles, known):
            return (move,)
        model = Model(self.rules, known)
        if not any(UNSEEN in pile for pile in known.piles.values()):
            winnable, steps = search(model, ENDING_SEARCH)
            if winnable:
                return self._first_part(known, model, shortened(model, steps, ENDING_SHORTENING))
        if model.draw == 1:
            steps = Planner(self.rules, known, model, self.weights).steps()
        elif self._looks_first(known):
            steps = []
        else:
            # Importing numpy takes time, which `solve` and a game that draws one should not wait for.
            from cardtui.games.klondike.adviser import best_steps

            steps = best_steps(self.rules, known, model, rng)
        if UNSEEN in known["stock"]:
            return self._first_part(known, model, steps) or (DRAW,)
        return self._first_part(known, model, steps or any_gain(model))

    def hint_after(self, past: Iterable[Earlier[PatienceState]], view: PatienceState, rng: Random) -> Advice:
        advice = super().hint_after(past, view, rng)
        if advice.moves == (DRAW,) and self._looks_first(view.as_remembered()):
            return advice._replace(reason=_LOOK_FIRST)
        return advice

    def _looks_first(self, known: PatienceState) -> bool:
        """Whether to look through the stock before moving, because a redeal would bring back this very position."""
        is_free = self.rules.options["draw"] == DRAWN and self.rules.passes is None and not len(known["waste"]) % DRAWN
        return is_free and UNSEEN in known["stock"]

    def _first_part(self, known: PatienceState, model: Model, steps: list[Step]) -> tuple[Move, ...]:
        """The moves of the first few steps. They are few enough for a player to follow, and end in a gain."""
        position = model.start
        moves: list[Move] = []
        plan: tuple[Move, ...] = ()
        most_home = position.home.bit_count()
        for step, its_moves in zip(steps, expand_steps(self.rules, known, steps), strict=True):
            moves += its_moves
            if plan and len(moves) > LONG_PLAN:
                break
            for_good = step.card & (position.heads | position.talon)
            position = model.after(position, *step)
            if for_good or position.home.bit_count() > most_home:
                plan, most_home = tuple(moves), position.home.bit_count()
        return plan


COACH = KlondikeCoach
