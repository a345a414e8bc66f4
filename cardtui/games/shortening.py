"""Taking the detours out of a path that a search has found, in any game."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Generic

from cardtui.games.searches import M, P, Successors, moves_along

LONGEST_DETOUR = 24
"""The most moves that may lie between a needless move and the one that makes up for it."""


def without_detours(path: tuple[P, ...], successors: Successors[P, M], budget: int) -> tuple[P, ...]:
    """A path to the same position. The budget counts the moves that are tried."""
    shortener = _Shortener(successors, budget)
    while True:
        shorter = shortener.without_needless_moves(shortener.with_short_cuts(path))
        if len(shorter) == len(path):
            return shorter
        path = shorter


def only_what_is_needed(
    path: tuple[P, ...], successors: Successors[P, M], is_end: Callable[[P], bool]
) -> tuple[P, ...]:
    """Drop each move without which the later ones still reach an end, though perhaps another one."""
    moves = [move for move, _ in moves_along(path, successors)]
    for at in reversed(range(len(moves))):
        way = [*path[: at + 1]]
        for position in _replayed(path[at], moves[at + 1 :], successors):
            way.append(position)
            if is_end(position):
                path, moves = tuple(way), [move for move, _ in moves_along(way, successors)]
                break
    return path


def _replayed(position: P, moves: Iterable[M], successors: Successors[P, M]) -> Iterator[P]:
    """The position after each of the moves. Those that are not legal are passed over."""
    for move in moves:
        child = next((child for child, its_move, _ in successors(position) if its_move == move), None)
        if child is not None:
            yield (position := child)


class _Shortener(Generic[P, M]):
    def __init__(self, successors: Successors[P, M], budget: int) -> None:
        self._budget = budget

        @cache
        def counted(position: P) -> list[tuple[P, M, int]]:
            children = list(successors(position))
            self._budget -= len(children)
            return children

        self._successors = counted

    def with_short_cuts(self, path: tuple[P, ...]) -> tuple[P, ...]:
        """From each position, take the one move that leads furthest along the path."""
        places = {position: place for place, position in enumerate(path)}
        shorter = [path[0]]
        while shorter[-1] != path[-1]:
            shorter.append(path[max(places.get(child, 0) for child, _, _ in self._successors(shorter[-1]))])
        return tuple(shorter)

    def without_needless_moves(self, path: tuple[P, ...]) -> tuple[P, ...]:
        moves, at = [move for move, _ in moves_along(path, self._successors)], 0
        while at < len(moves) and self._budget > 0:
            ahead = {position: place for place, position in enumerate(path[at : at + LONGEST_DETOUR + 1])}
            if way := self._way_back(path[at], moves[at + 1 : at + LONGEST_DETOUR], ahead):
                end = at + ahead[way[-1]]
                moves[at:end] = [move for move, _ in moves_along(way, self._successors)]
                path = (*path[:at], *way, *path[end + 1 :])
            else:
                at += 1
        return path

    def _way_back(self, start: P, moves: list[M], places: dict[P, int]) -> tuple[P, ...]:
        """Play the moves, until that gives one of these positions in fewer moves than its place says."""
        way = [start]
        for position in _replayed(start, moves, self._successors):
            way.append(position)
            if places.get(position, 0) >= len(way):
                return tuple(way)
        return ()
