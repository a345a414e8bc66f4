"""A best-first search that leaves no move out, so that to run out of positions is a proof."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from heapq import heappop, heappush
from math import log
from typing import Generic, NamedTuple, TypeVar

from cardtui.games.patience.packing import Step

P = TypeVar("P", bound=tuple[object, ...])
"""The type of a position. Its last item is the cards that the foundations need next."""


class Found(NamedTuple, Generic[P]):
    winnable: bool | None
    path: tuple[P, ...]
    """Every position from the start to the win. It is empty if no win was found."""
    met: Iterable[P]
    work: int


class BestFirst(NamedTuple, Generic[P]):
    """A best-first search. The same few moves come in countless orders, so each move is penalised for its tries."""

    successors: Callable[[P], Iterable[tuple[P, Step, int]]]
    """Gives each move from a position: the position that it leads to, the move, and its cost."""
    is_end: Callable[[P], bool]
    guess: Callable[[P], float]
    """Estimates how far a position is from the end."""
    repeat: float
    """The penalty is this times the logarithm of how often the move was tried in positions with a similar guess."""
    band: float
    """Two guesses count as similar if they fall in the same band of this width."""
    last_cost: float = 0
    """The weight that the cost of the last move has in a position's priority."""

    def search(self, start: P, budget: int) -> Found[P]:
        """Search for at most `budget` moves. The budget changes only where it stops, so a larger one finds the same."""
        successors, is_end, guess_for, repeat, band, last_cost = self
        parents: dict[P, P | None] = {start: None}
        if is_end(start):
            return Found(True, (start,), parents, 0)
        tries: defaultdict[tuple[Step, float], int] = defaultdict(int)
        queue, work = [(0.0, 0, start)], 0
        while queue:
            if work > budget:
                return Found(None, (), parents, work)
            position = heappop(queue)[2]
            for child, step, cost in successors(position):
                work += 1
                if child not in parents:
                    parents[child] = position
                    if is_end(child):
                        return Found(True, path_to(child, parents), parents, work)
                    guess = guess_for(child)
                    kind = step, guess // band
                    tries[kind] += 1
                    heappush(queue, (guess + (repeat * log(tries[kind]) + last_cost * cost), -work, child))
        return Found(False, (), parents, work)


def path_to(end: P, parents: Mapping[P, P | None]) -> tuple[P, ...]:
    path = [end]
    while parent := parents[path[-1]]:
        path.append(parent)
    return tuple(reversed(path))


def first_stretch(path: tuple[P, ...], search: Callable[[P], Found[P]]) -> tuple[P, ...]:
    """Cut a winning path at the first card home after which the search is sure to find a win again."""
    for index in range(1, len(path)):
        has_gained = path[index][-1] != path[index - 1][-1]
        if has_gained and search(path[index]).winnable:
            return path[: index + 1]
    return path
