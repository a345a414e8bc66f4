"""Choosing what to do next when drawing one, from the cards that have been seen.

Every card that is played rules out some later moves, so a plan does little more than it takes to turn up another card.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import islice

from cardtui.games.klondike.bits import KINGS, each, safe, set_of, with_twins
from cardtui.games.klondike.evaluation import Weights, worth
from cardtui.games.klondike.model import Model, Position, Step
from cardtui.games.klondike.search import Trail, Visited, useful_steps
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.state import PatienceState
from cardtui.games.searches import breadth_first

NEAR_SEARCH = 1_000
"""How many steps are tried in the search for a short way to turn up a card."""
FAR_SEARCH = 12_000
"""The same for a long way. Such a way mostly builds the foundations, so a card sent home counts as no step."""
SEARCH_FOR_BETTER = 250
"""How many more steps are tried once a way has been found."""
PREPARATIONS = 50
"""How many ways are tried of making room for a card that the next draw would bury."""


class Planner:
    def __init__(self, rules: PatienceRules, known: PatienceState, model: Model, weights: Weights) -> None:
        self._model, self._may_run_out = model, rules.passes is not None
        self._weights, self._unseen = weights, set_of(rules.unseen(known))

    def steps(self) -> list[Step]:
        """The steps to turn up a card, or to play one that a draw would bury. There may be none."""
        steps = self._best_turning_up(self._model.start)
        return self._on_the_way(steps) or steps

    def _best_turning_up(self, start: Position) -> list[Step]:
        trails = self._turning_up(start, NEAR_SEARCH, homewards=False)
        trails = trails or self._turning_up(start, FAR_SEARCH, homewards=True)
        best = max(trails, key=lambda trail: worth(self._model, trail, self._unseen, self._weights), default=None)
        return best.steps() if best else []

    def _turning_up(self, start: Position, budget: int, homewards: bool) -> list[Trail]:
        """The shortest ways to turn up one card."""
        model, visited = self._model, Visited(self._model)
        visited.add(start)
        found, queue = [], [(0, 0, Trail(start))]
        tried = 0
        while queue and tried < budget:
            length, _, trail = heappop(queue)
            for card, goes_home in reversed(useful_steps(model, trail.position)):
                tried += 1
                position = model.after(trail.position, card, goes_home)
                if not visited.add(position):
                    continue
                if card & trail.position.heads and model.turns_up_unseen(card):
                    budget = min(budget, tried + SEARCH_FOR_BETTER)
                    found.append(Trail(position, trail, card))
                else:
                    longer = length if homewards and goes_home else length + 1
                    heappush(queue, (longer, tried, Trail(position, trail, card)))
        return found

    def _on_the_way(self, steps: list[Step]) -> list[Step]:
        """The steps that play a card which the next draws would bury, if it is better played now than later."""
        model, start = self._model, self._model.start
        if steps and not steps[0].card & start.talon:
            return []
        prepared = islice(breadth_first(start, self._preparations), PREPARATIONS if self._may_run_out else 1)
        options = [(way, *model.options(position)) for position, way in prepared]
        for card in model.ways(start)[1]:
            if steps and card == steps[0].card:
                break
            rivals = (KINGS if card & KINGS else with_twins(card)) & (self._unseen | start.heads)
            for way, for_home, for_columns in options:
                if card & for_home and (self._may_run_out or card & safe(start.home)):
                    return [*way, Step(card, True)]
                if card & for_columns and (self._may_run_out or not rivals):
                    return [*way, Step(card, False)]
        return []

    def _preparations(self, position: Position) -> Iterator[tuple[Position, Step]]:
        """The steps that neither turn up a card nor take one back."""
        model = self._model
        for card, goes_home in useful_steps(model, position):
            if card & position.runs and not (card & position.heads and model.turns_up_unseen(card)):
                yield model.after(position, card, goes_home), Step(card, goes_home)


def any_gain(model: Model) -> list[Step]:
    """The fewest steps that cannot be undone, or that leave more cards at home."""

    def every_step(position: Position) -> Iterator[tuple[Position, Step]]:
        for_home, for_columns = model.options(position)
        steps = [Step(card, True) for card in each(for_home)] + [Step(card, False) for card in each(for_columns)]
        return ((model.after(position, *step), step) for step in steps)

    start = model.start
    for position, steps in breadth_first(start, every_step):
        is_for_good = steps and steps[-1].card & (start.heads | start.talon)
        if is_for_good or position.home.bit_count() > start.home.bit_count():
            return list(steps)
    return []
