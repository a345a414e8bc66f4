"""Three searches: for a verdict, for a short win, and for the next card home."""

from collections import defaultdict, deque
from heapq import heappop, heappush, nsmallest
from itertools import pairwise

from cardtui.games.freecell.estimate import TO_SHORTEN, TO_WIN, Estimate, Weights
from cardtui.games.freecell.packed import Position, successors
from cardtui.games.patience.best_first import BestFirst, Found, path_to
from cardtui.games.patience.packing import ALL_HOME, Step

BUDGET = 250_000
"""The most moves that a search tries. Proving that deal 11982 is lost takes 224,000."""

Path = tuple[Position, ...]
Parents = dict[Position, Position | None]


def decide(start: Position, budget: int = BUDGET, weights: Weights = TO_WIN) -> Found[Position]:
    return BestFirst(successors, _is_won, Estimate(weights).of, weights.repeat, weights.band).search(start, budget)


def _is_won(position: Position) -> bool:
    return position[2] == ALL_HOME


def never_home(lost: Found[Position]) -> bytes:
    """Each suit's first card that cannot go home, which is beyond the king if all can."""
    return bytes(map(max, zip(*{due for _, _, due in lost.met}, strict=True)))


def shortened(path: Path, widths: tuple[int, ...]) -> Path:
    """A win from the same start, in no more single moves. Each width is tried if the one before fails."""
    for width in widths:
        if shorter := short_win(path[0], width, length(path)):
            return shorter
    return path


def length(path: Path) -> int:
    """The length of a path in single moves, not counting moves to the foundations."""
    return sum(cost for _, cost in steps_along(path))


def short_win(start: Position, width: int, most: int, weights: Weights = TO_SHORTEN) -> Path:
    """A beam search for a win in at most `most` single moves. It keeps the best `width` positions at each distance."""
    estimate = Estimate(weights).of
    parents: Parents = {}
    layers: defaultdict[int, Parents] = defaultdict(dict)
    layers[0][start] = None
    for distance in range(most + 1):
        layer = layers.pop(distance, {})
        queue = nsmallest(width, ((estimate(each), each) for each in layer if each not in parents))
        for _ in range(width):
            if not queue:
                break
            position = heappop(queue)[1]
            parents[position] = layer[position]
            if _is_won(position):
                return path_to(position, parents)
            for child, _, cost in successors(position):
                if cost:
                    layers[distance + cost].setdefault(child, position)
                elif child not in layer and child not in parents:
                    layer[child] = position
                    heappush(queue, (estimate(child), child))
    return ()


def next_card_home(start: Position) -> Path:
    """The shortest path that brings any card home, or none."""
    parents: Parents = {start: None}
    queue, work = deque([start]), 0
    while queue and work <= BUDGET:
        position = queue.popleft()
        for child, _, _ in successors(position):
            work += 1
            if child not in parents:
                parents[child] = position
                if child[2] != start[2]:
                    return path_to(child, parents)
                queue.append(child)
    return ()


def steps_along(path: Path) -> list[tuple[Step, int]]:
    """The step from each position to the next, and its cost."""
    steps = []
    for position, following in pairwise(path):
        cost, step = min((cost, step) for child, step, cost in successors(position) if child == following)
        steps.append((step, cost))
    return steps
