"""Choosing what to do next from the cards that have been seen.

Every card played closes some doors, so the plan is the least that turns up another card, and the best such.
"""

from collections import deque
from collections.abc import Iterator

from cardtui.games.klondike.bits import KINGS, PACK, each, safe, with_twins
from cardtui.games.klondike.judging import worth
from cardtui.games.klondike.model import Model, Position, Step
from cardtui.games.klondike.search import Trail, Visited, needed

PATIENCE = 8_000
"""How many steps are tried in the search for any way to turn up a card."""
CHOOSINESS = 150
"""How many more are tried, once there is one, for a better."""


def next_steps(model: Model, unseen: int, can_draw_unseen: bool) -> list[Step]:
    """They end in a gain. None means drawing an unseen card if there is one, and else that nothing is to be gained."""
    start = model.start
    if can_draw_unseen and model.draw > 1 and not model.is_short_of_passes:
        # A look through the stock costs nothing, and shows which of its cards are worth playing.
        model.leave_the_talon_alone()
    best = max(_turning_up(model), key=lambda trail: worth(model, trail, unseen), default=None)
    steps = best.steps() if best else []
    if model.draw == 1 or (model.is_short_of_passes and not steps):
        steps = _on_the_way(model, steps, unseen) or steps
    if steps or can_draw_unseen:
        return steps
    return _any_gain(model, start)


def _turning_up(model: Model) -> Iterator[Trail]:
    """The ways to turn up one card, shortest first."""
    visited, queue = Visited(model), deque([Trail(model.start)])
    visited.add(model.start)
    budget = PATIENCE
    while queue and budget > 0:
        trail = queue.popleft()
        for card, goes_home in _sensible_steps(model, trail.position):
            budget -= 1
            position = model.after(trail.position, card, goes_home)
            if not visited.add(position):
                continue
            if position.heads > PACK and card & trail.position.heads and model.under[card][1] > PACK:
                budget = min(budget, CHOOSINESS)
                yield Trail(position, trail, card)
            else:
                queue.append(Trail(position, trail, card))


def _sensible_steps(model: Model, position: Position) -> list[tuple[int, bool]]:
    for_home, for_columns = model.options(position)
    unwanted = safe(position.home)
    if forced := for_home & unwanted & position.runs:
        return [(forced & -forced, True)]
    for_columns &= ~(unwanted & (position.home | for_home))
    if model.any_order and for_columns & position.talon:
        for_columns &= ~position.talon | needed(position)
    return [(card, True) for card in each(for_home)] + [(card, False) for card in each(for_columns)]


def _on_the_way(model: Model, steps: list[Step], unseen: int) -> list[Step]:
    """A card that the next draws would bury, if it is better played now than fetched later."""
    start = model.start
    if steps and not steps[0].card & start.talon:
        return []
    for_home, for_columns = model.options(start)
    for card, way in model.ways(start)[1].items():
        if steps and card == steps[0].card:
            break
        last_chance = (way.redeals + 1 == model.passes and not model.stock_is_unseen) or model.last_pass
        if card & for_home and (last_chance or card & safe(start.home)):
            return [Step(card, True)]
        rivals = (KINGS if card & KINGS else with_twins(card)) & (unseen | start.heads)
        if card & for_columns and (last_chance or not rivals):
            return [Step(card, False)]
    return []


def _any_gain(model: Model, start: Position) -> list[Step]:
    """The fewest steps that cannot be undone, or that leave more cards at home."""
    visited, queue = Visited(model), deque([Trail(start)])
    visited.add(start)
    while queue:
        trail = queue.popleft()
        for cards, goes_home in zip(model.options(trail.position), (True, False), strict=True):
            for card in each(cards):
                position = model.after(trail.position, card, goes_home)
                if card & (start.heads | start.talon) or position.home.bit_count() > start.home.bit_count():
                    return Trail(position, trail, card).steps()
                if visited.add(position):
                    queue.append(Trail(position, trail, card))
    return []
