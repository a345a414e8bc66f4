"""The best way on, for a player who cannot see the face-down cards."""

from collections.abc import Iterator
from itertools import islice

from cardtui.games.patience.solver.estimate import Estimate
from cardtui.games.patience.solver.positions import HOME, Path, Position, has_turned_up
from cardtui.games.patience.solver.weights import weights_for
from cardtui.games.searches import BestFirst, OpenBeam, float_sum
from cardtui.games.shortening import only_what_is_needed
from cardtui.games.yukon.evaluation import COSTS, ColumnCosts, Costs
from cardtui.games.yukon.tables import MODEL

WIDTH = 15
"""How many positions are kept at each depth. Keeping more wins no more games."""
DEPTH = 15
BUDGET = 25_000
"""How many moves are tried in the search for any way forward."""


def way_to_turn_up(start: Position, costs: Costs = COSTS, width: int = WIDTH, budget: int = BUDGET) -> Path:
    """A path that turns up a card. It has only the moves needed for that, as others can wait until it is seen."""
    path = _look_ahead(start, costs, width)
    if not path:
        weights = weights_for(MODEL.patience, "win")
        search = BestFirst(MODEL.successors, has_turned_up, Estimate(MODEL, weights).of, weights.repeat, weights.band)
        path = search.search(start, budget).path
    return only_what_is_needed(path, MODEL.successors, has_turned_up)


def _look_ahead(start: Position, costs: Costs, width: int) -> Path:
    """Beam search for the best position, not using cards that turn up. Returns its path up to the first of them."""
    column_cost = ColumnCosts(start, costs).__getitem__

    def steps(position: Position) -> Iterator[tuple[Position, float]]:
        cost = costs.later_move if has_turned_up(position) else costs.blind_move
        for child, (_, target), _ in MODEL.successors(position):
            yield child, cost + costs.early_home if target == HOME else cost

    beam = OpenBeam(steps, lambda position: float_sum(map(column_cost, position[0])), width)
    ends = [end for layer in islice(beam.layers(start), DEPTH) for end in layer if has_turned_up(end[1])]
    if not ends:
        return ()
    path = beam.path_to(min(ends)[1])
    first = next(index for index, position in enumerate(path) if has_turned_up(position))
    return path[: first + 1]
