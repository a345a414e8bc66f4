"""The best way on, for a player who cannot see the face-down cards."""

from collections import deque
from functools import partial
from heapq import nsmallest

from cardtui.games.patience.best_first import first_stretch, path_to
from cardtui.games.patience.packing import HOME
from cardtui.games.yukon.evaluation import COSTS, ColumnCosts, Costs
from cardtui.games.yukon.packed import DOWN, Parents, Path, Position, is_end, successors
from cardtui.games.yukon.search import decide
from cardtui.games.yukon.shortening import shortened

WIDTH = 15
"""How many positions are kept at each depth. Keeping more wins no more games."""
DEPTH = 16
BUDGET = 25_000
"""How many moves are tried in the search for any way forward."""
CHECK_BUDGET = 2_000
"""The budget for checking that the game can still be won from where a plan might end."""


def best_way(start: Position) -> Path:
    """A path that ends in a gain, or only the start if there is none."""
    if DOWN in b"".join(start[0]):
        return way_to_turn_up(start) or _nearest_gain(start)
    verdict = decide(start, BUDGET)
    if not verdict.winnable:
        return _nearest_gain(start)
    return first_stretch(shortened(verdict.path), partial(decide, budget=CHECK_BUDGET))


def way_to_turn_up(start: Position, costs: Costs = COSTS, width: int = WIDTH, budget: int = BUDGET) -> Path:
    """A path that turns up a card. It has only the moves needed for that, as others can wait until it is seen."""
    path = _look_ahead(start, costs, width) or decide(start, budget).path
    return shortened(path) if path else ()


def _look_ahead(start: Position, costs: Costs, width: int) -> Path:
    """Beam search for the best position, not using cards that turn up. Returns its path up to the first of them."""
    column_cost = ColumnCosts(start, costs).__getitem__
    parents: Parents = {start: None}
    layer = [(0.0, 0.0, start)]
    ends = []
    for _ in range(DEPTH):
        following = []
        for value, spent, position in layer:
            has_turned_up = is_end(position)
            if has_turned_up:
                ends.append((value, position))
            spent += costs.later_move if has_turned_up else costs.blind_move
            for child, (_, target), _ in successors(position):
                if child not in parents:
                    parents[child] = position
                    cost = spent + costs.early_home if target == HOME else spent
                    following.append((sum(map(column_cost, child[0]), cost), cost, child))
        layer = nsmallest(width, following)
    if not ends:
        return ()
    path = path_to(min(ends)[1], parents)
    first = next(index for index, position in enumerate(path) if is_end(position))
    return path[: first + 1]


def _nearest_gain(start: Position) -> Path:
    """The shortest path to any gain. A card sent home is preferred."""
    parents: Parents = {start: None}
    queue = deque([start])
    while queue:
        position = queue.popleft()
        gains = []
        for child, (_, target), is_shift in successors(position):
            if child not in parents:
                parents[child] = position
                if is_shift and child[1] == start[1]:
                    queue.append(child)
                elif target == HOME:
                    return path_to(child, parents)
                else:
                    gains.append(child)
        if gains:
            return path_to(gains[0], parents)
    return (start,)
