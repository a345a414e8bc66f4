"""The best way on, for a player who cannot see every card, or whose game is lost."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from cardtui.games.patience.solver.estimate import Estimate
from cardtui.games.patience.solver.model import Model
from cardtui.games.patience.solver.positions import DOWN, Path, Position, cards_left, has_turned_up
from cardtui.games.patience.solver.weights import Weights
from cardtui.games.searches import BestFirst, OpenBeam

WIDTH = 12
"""How many positions are kept at each depth."""
DEPTH = 14
STALL_LIMIT = 4
"""The look ahead ends once this many depths in a row have brought nothing better."""
GAIN_BUDGET = 30_000
"""How many moves are tried in the search for any gain."""


class Plan(NamedTuple):
    path: Path
    then_draw: bool = False


def has_gained(before: Position, after: Position) -> bool:
    """Whether something has happened that no move undoes. Plans that end in a gain cannot go in a circle."""
    return _still_to_do(after) < _still_to_do(before)


def _still_to_do(position: Position) -> int:
    """A card counts once until it is home, and again while it is face down or has yet to come into play."""
    columns, _, supply, _ = position
    return cards_left(position) + b"".join(columns).count(DOWN) + len(supply.reserve) + len(supply.talon)


def best_plan(model: Model, start: Position, weights: Weights, unseen: bytes, can_draw: bool) -> Plan:
    """The way to the best position in sight, as far as its first gain. `can_draw` says if a draw shows new cards."""
    estimate = Estimate(model, weights, unseen)
    path = _look_ahead(model, start, estimate, needs_a_gain=not can_draw)
    for index, position in enumerate(path):
        if has_turned_up(position):
            return Plan(path[: index + 1])
    if path and has_gained(start, path[-1]):
        return Plan(path)
    return Plan(path, then_draw=True) if can_draw else Plan(way_to_a_gain(model, start, estimate))


def _look_ahead(model: Model, start: Position, estimate: Estimate, needs_a_gain: bool) -> Path:
    """A beam search, which makes no use of the cards that turn up."""

    def steps(position: Position) -> Iterator[tuple[Position, float]]:
        return ((child, estimate.weights.move) for child, _, _ in model.successors(position))

    beam = OpenBeam(steps, estimate.of, WIDTH)
    best, stale = None if needs_a_gain else (estimate.of(start), start), 0
    for layer in islice(beam.layers(start), DEPTH):
        stale += 1
        for end in layer:
            if (not best or end < best) and (not needs_a_gain or has_gained(start, end[1])):
                best, stale = end, 0
        if best and stale == STALL_LIMIT:
            break
    return beam.path_to(best[1]) if best else ()


def way_to_a_gain(model: Model, start: Position, estimate: Estimate) -> Path:
    search = BestFirst(model.successors, lambda position: has_gained(start, position), estimate.of)
    return search.search(start, GAIN_BUDGET).path
