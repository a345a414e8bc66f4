"""Making a winning line shorter: needless steps are dropped, and cards are played as the draws pass them."""

from collections.abc import Iterator
from typing import NamedTuple

from cardtui.games.klondike.bits import PACK, safe
from cardtui.games.klondike.model import Model, Position, Step

REDEAL = 8
"""A redeal costs points, so it counts as this many moves more."""
TAKING_BACK = 2


class _Played(NamedTuple):
    before: Position
    step: Step
    cost: int


def shortened(model: Model, steps: list[Step], budget: int) -> list[Step]:
    """Shorten a winning line. The budget counts the steps replayed."""
    line, position = [], model.start
    for step in steps:
        line.append(_Played(position, step, _cost(model, position, step)))
        position = model.after(position, *step)
    while budget > 0:
        cost_before = _total(line)
        for changes in (_without_the_step, _with_a_nearer_card):
            at = 0
            while at < len(line) and budget > 0:
                for pending in changes(model, line[at].before, [played.step for played in line[at:]]):
                    rest, wins = _follow(model, line[at].before, pending)
                    budget -= len(rest) + 1
                    if wins and _total(rest) <= _total(line[at:]):
                        line[at:] = rest
                        break
                at += 1
        if _total(line) == cost_before:
            break
    return [played.step for played in line]


def _without_the_step(model: Model, position: Position, steps: list[Step]) -> Iterator[list[Step]]:
    card, goes_home = steps[0]
    if not goes_home or Step(card, False) in steps:
        yield steps[1:]


def _with_a_nearer_card(model: Model, position: Position, steps: list[Step]) -> Iterator[list[Step]]:
    if not steps[0].card & position.talon:
        return
    for_home, for_columns = model.options(position)
    for step in steps:
        if step.card & ~position.talon & (for_home if step.goes_home else for_columns & position.heads):
            yield [step, *(other for other in steps if other is not step)]
            break
    for card in model.ways(position)[1]:
        if card == steps[0].card:
            break
        if card & for_home:
            yield [Step(card, True), *(step for step in steps if step.card != card)]
        if card & for_columns:
            yield [Step(card, False), *steps]


def _follow(model: Model, position: Position, pending: list[Step]) -> tuple[list[_Played], bool]:
    """Keep playing the first pending step that is legal. Returns the line, and whether it wins."""
    line = []
    while step := _next_step(model, position, pending):
        line.append(_Played(position, step, _cost(model, position, step)))
        position = model.after(position, *step)
    return line, position.home == PACK


def _next_step(model: Model, position: Position, pending: list[Step]) -> Step | None:
    """Choose the next step to play, and remove it from `pending`."""
    for_home, for_columns = model.options(position)
    unwanted = safe(position.home)
    if forced := for_home & unwanted & position.runs:
        return Step(forced & -forced, True)
    settled = position.home & unwanted
    built = position.runs & ~position.heads
    while pending and pending[0].card & (position.home if pending[0].goes_home else built | settled):
        del pending[0]
    for_columns &= ~settled
    for index, (card, goes_home) in enumerate(pending):
        if card & (for_home if goes_home else for_columns):
            return pending.pop(index)
    return Step(for_home & -for_home, True) if for_home else None


def _cost(model: Model, position: Position, step: Step) -> int:
    if step.card & position.talon:
        way = model.ways(position)[1][step.card]
        return 1 + way.draws + REDEAL * (way.redeals - position.redeals)
    return 1 + TAKING_BACK if step.card & position.home else 1


def _total(line: list[_Played]) -> int:
    return sum(played.cost for played in line)
