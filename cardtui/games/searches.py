"""The search loops that the solvers share. They know no game: a position is anything that can be hashed.

A game gives its `successors`: for each move from a position, the position that it leads to, the move, and its cost.
Every budget counts the moves that are tried.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from functools import reduce
from heapq import heappop, heappush, nsmallest
from itertools import count, pairwise
from math import log
from operator import add
from typing import Generic, NamedTuple, TypeVar

P = TypeVar("P", bound=Hashable)
M = TypeVar("M", bound=Hashable)
Successors = Callable[[P], Iterable[tuple[P, M, int]]]


class Found(NamedTuple, Generic[P]):
    winnable: bool | None
    """It is False only if every position was searched."""
    path: tuple[P, ...]
    """Every position from the start to the end. It is empty if no end was found."""
    met: Mapping[P, P | None]
    """Each position that the search has reached, and the one from which it came there."""
    work: int


class BestFirst(NamedTuple, Generic[P]):
    """A best-first search. The same few moves come in countless orders, so each move is penalised for its tries."""

    successors: Successors[P, Hashable]
    is_end: Callable[[P], bool]
    guess: Callable[[P], float]
    """Estimates how far a position is from the end."""
    repeat: float = 0
    """The penalty is this times the logarithm of how often the move was tried in positions with a similar guess."""
    band: float = 1
    """Two guesses count as similar if they fall in the same band of this width."""
    last_cost: float = 0
    """The weight that the cost of the last move has in a position's priority."""
    stage: Callable[[P], int] | None = None
    """If it is given, each stage has a queue, and they take turns. Guesses before and after a draw do not compare."""

    def search(self, start: P, budget: int) -> Found[P]:
        """The budget changes only where the search stops, so a larger one finds the same."""
        successors, is_end, guess_for, repeat, band, last_cost, stage_of = self
        parents: dict[P, P | None] = {start: None}
        if is_end(start):
            return Found(True, (start,), parents, 0)
        tries: defaultdict[tuple[Hashable, float], int] = defaultdict(int)
        queues: defaultdict[int, list[tuple[float, int, P]]] = defaultdict(list, {0: [(0.0, 0, start)]})
        work = 0
        while waiting := [queue for queue in queues.values() if queue]:
            if work > budget:
                return Found(None, (), parents, work)
            for queue in waiting:
                position = heappop(queue)[2]
                for child, move, cost in successors(position):
                    work += 1
                    if child not in parents:
                        parents[child] = position
                        if is_end(child):
                            return Found(True, path_to(child, parents), parents, work)
                        guess = guess_for(child)
                        kind = move, guess // band
                        tries[kind] += 1
                        priority = guess + (repeat * log(tries[kind]) + last_cost * cost)
                        heappush(queues[stage_of(child)] if stage_of else queue, (priority, -work, child))
        return Found(False, (), parents, work)


def breadth_first(
    start: P, steps: Callable[[P], Iterable[tuple[P, M]]], key: Callable[[P], Hashable] = lambda position: position
) -> Iterator[tuple[P, tuple[M, ...]]]:
    """Each position that can be reached and the fewest moves to it, nearest first. The caller decides when to stop.

    `steps` is like `successors` without the costs. Positions with the same `key` count as one.
    """
    queue: deque[tuple[P, tuple[M, ...]]] = deque([(start, ())])
    met = {key(start)}
    yield queue[0]
    while queue:
        position, moves = queue.popleft()
        for child, move in steps(position):
            if (its_key := key(child)) not in met:
                met.add(its_key)
                queue.append((child, (*moves, move)))
                yield queue[-1]


class OpenBeam(Generic[P]):
    """A beam search for a good position, where no end is in sight. It keeps the best `width` at each depth."""

    def __init__(
        self, steps: Callable[[P], Iterable[tuple[P, float]]], guess: Callable[[P], float], width: int
    ) -> None:
        """`steps` gives the position after each move, and what the move costs."""
        self._steps, self._guess, self._width = steps, guess, width
        self._parents: dict[P, P | None] = {}

    def layers(self, start: P) -> Iterator[list[tuple[float, P]]]:
        """The positions at each depth from 1 on, best first. Each has its value: its guess and the cost of its path."""
        parents = self._parents = {start: None}
        layer = [(0.0, 0.0, start)]
        while layer:
            following = []
            for _, spent, position in layer:
                for child, cost in self._steps(position):
                    if child not in parents:
                        parents[child] = position
                        following.append((self._guess(child) + spent + cost, spent + cost, child))
            layer = nsmallest(self._width, following)
            yield [(value, position) for value, _, position in layer]

    def path_to(self, position: P) -> tuple[P, ...]:
        return path_to(position, self._parents)


class Beam(NamedTuple, Generic[P]):
    """A search for a cheap way to the end. It keeps the best `width` positions at each cost from the start."""

    successors: Successors[P, Hashable]
    is_end: Callable[[P], bool]
    guess: Callable[[P], float]
    width: int

    def search(self, start: P, most_cost: int, budget: int) -> tuple[P, ...]:
        """A path that costs at most so much, or none."""
        successors, is_end, guess, width = self
        parents: dict[P, P | None] = {}
        layers: defaultdict[int, dict[P, P | None]] = defaultdict(dict, {0: {start: None}})
        order = count()
        for distance in range(most_cost + 1):
            layer = layers.pop(distance, {})
            queue = nsmallest(width, ((guess(each), next(order), each) for each in layer if each not in parents))
            for _ in range(width):
                if not queue or budget < 0:
                    break
                position = heappop(queue)[2]
                parents[position] = layer[position]
                if is_end(position):
                    return path_to(position, parents)
                for child, _, cost in successors(position):
                    budget -= 1
                    if cost:
                        layers[distance + cost].setdefault(child, position)
                    elif child not in layer and child not in parents:
                        layer[child] = position
                        heappush(queue, (guess(child), next(order), child))
        return ()


def path_to(end: P, parents: Mapping[P, P | None]) -> tuple[P, ...]:
    path = [end]
    while (parent := parents[path[-1]]) is not None:
        path.append(parent)
    return tuple(reversed(path))


def moves_along(path: Iterable[P], successors: Successors[P, M]) -> Iterator[tuple[M, int]]:
    """The cheapest move from each position to the next, and its cost."""
    for position, following in pairwise(path):
        ways = ((move, cost) for child, move, cost in successors(position) if child == following)
        yield min(ways, key=lambda way: way[1])


def first_stretch(
    path: tuple[P, ...], has_gained: Callable[[P, P], bool], search: Callable[[P], Found[P]]
) -> tuple[P, ...]:
    """Cut a winning path at the first gain after which the search is sure to find a win again."""
    for index in range(1, len(path)):
        if has_gained(path[index - 1], path[index]) and search(path[index]).winnable:
            return path[: index + 1]
    return path


def float_sum(numbers: Iterable[float], start: float = 0.0) -> float:
    """`sum` rounds differently from Python 3.12 on. That would send a search another way, and change its verdict."""
    return reduce(add, numbers, start)
