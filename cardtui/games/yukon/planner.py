"""The best way on, for a player who cannot see the face-down cards."""

from heapq import nsmallest

from cardtui.games.patience.solver.estimate import Estimate
from cardtui.games.patience.solver.positions import HOME, Path, Position, has_turned_up
from cardtui.games.patience.solver.weights import weights_for
from cardtui.games.searches import BestFirst, path_to
from cardtui.games.shortening import only_what_is_needed
from cardtui.games.yukon.evaluation import COSTS, ColumnCosts, Costs
from cardtui.games.yukon.tables import MODEL

WIDTH = 15
"""How many positions are kept at each depth. Keeping more wins no more games."""
DEPTH = 16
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
    parents: dict[Position, Position | None] = {start: None}
    layer = [(0.0, 0.0, start)]
    ends = []
    for _ in range(DEPTH):
        following = []
        for value, spent, position in layer:
            is_late = has_turned_up(position)
            if is_late:
                ends.append((value, position))
            spent += costs.later_move if is_late else costs.blind_move
            for child, (_, target), _ in MODEL.successors(position):
                if child not in parents:
                    parents[child] = position
                    cost = spent + costs.early_home if target == HOME else spent
                    following.append((sum(map(column_cost, child[0]), cost), cost, child))
        layer = nsmallest(width, following)
    if not ends:
        return ()
    path = path_to(min(ends)[1], parents)
    first = next(index for index, position in enumerate(path) if has_turned_up(position))
    return path[: first + 1]
