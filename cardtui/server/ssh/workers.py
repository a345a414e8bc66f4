"""Running coaches in worker processes. On a thread, one visitor's hint would hold up everybody's keys."""

from __future__ import annotations

import copyreg
import logging
import multiprocessing
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import AbstractContextManager, suppress
from functools import lru_cache
from random import Random
from types import MappingProxyType
from typing import Any, TypeVar

from cardtui.engine import Match, Move, Rules, State, Value
from cardtui.games import Game, from_reference, reference_to
from cardtui.games.coach import Advice, Coach, Grade, Note, Solution
from cardtui.games.deal_kind import DealKind
from cardtui.games.game import Puzzle
from cardtui.play.coaches import Coaches, CoachUnavailable

log = logging.getLogger("cardtui")
T = TypeVar("T")
Chosen = tuple[tuple[str, Value], ...]


def _read_only(mapping: dict[Any, Any]) -> MappingProxyType[Any, Any]:
    return MappingProxyType(mapping)


# A position's piles are of this type, which has no name that pickle could look up.
copyreg.pickle(MappingProxyType, lambda mapping: (_read_only, (dict(mapping),)))


class Workers:
    def __init__(self, most: int, prepare: Callable[[], object]) -> None:
        """A worker is started when it is first needed, and begins by calling `prepare`. Raises `OSError`."""
        self._most, self._prepare = most, prepare
        self._lock = threading.Lock()
        self._pool = self._new_pool()

    def run(self, work: Callable[..., T], *arguments: object) -> T:
        """Run `work` in a worker and wait. If the worker dies, try a new one, and then raise `CoachUnavailable`."""
        for _ in range(2):
            pool = self._pool
            try:
                return pool.submit(work, *arguments).result()
            except BrokenProcessPool:
                log.error("a worker process has died")
                self._replace(pool)
            except OSError as error:
                log.error("a worker process cannot be started: %s", error.strerror)
        raise CoachUnavailable

    def _replace(self, pool: ProcessPoolExecutor) -> None:
        """Replace a broken pool. If no new one can be made, the broken one stays, and the next call tries again."""
        with self._lock, suppress(OSError):
            if self._pool is pool:
                self._pool = self._new_pool()

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)

    def _new_pool(self) -> ProcessPoolExecutor:
        # Workers are spawned, because a forked one would hold every visitor's socket open.
        return ProcessPoolExecutor(self._most, multiprocessing.get_context("spawn"), self._prepare)


class WorkerCoaches(Coaches):
    """The coaches of one visitor or one table. They have at most one job with each kind of worker at a time."""

    def __init__(self, quick: Workers, slow: Workers) -> None:
        """Reviews, peeks and puzzles take seconds, so they go to the `slow` ones, and keep no opponent waiting."""
        self.quick, self.slow = quick, slow
        self._asking_quick, self._asking_slow = threading.Lock(), threading.Lock()

    def one_at_a_time(self, slow: bool) -> AbstractContextManager[object]:
        return self._asking_slow if slow else self._asking_quick

    def coach(self, game: Game[Any], rules: Rules[Any]) -> Coach[Any]:
        return _WorkerCoach(game, rules, self)

    def puzzle(self, game: Game[Any], number: int) -> Puzzle[Any]:
        return self.slow.run(_puzzle, reference_to(game), number)

    def try_one_deal(self, kind: DealKind) -> int | None:
        chosen = tuple(kind.rules.options.items())
        return self.slow.run(_try_one_deal, reference_to(kind.game), chosen, kind.difficulty)


class _WorkerCoach(Coach[Any]):
    def __init__(self, game: Game[Any], rules: Rules[Any], coaches: WorkerCoaches) -> None:
        super().__init__(rules)
        self._coaches, self._game, self._chosen = coaches, reference_to(game), tuple(rules.options.items())

    def hint(self, view: State, rng: Random) -> Advice:
        return self._ask(Coach.hint, view, rng)

    def hint_with_names(self, names: Sequence[str], view: State, rng: Random) -> Advice:
        return self._ask(Coach.hint_with_names, names, view, rng)

    def play(self, view: State, level: str, rng: Random) -> tuple[Move, ...]:
        return self._ask(Coach.play, view, level, rng)

    def winnable(self, view: State) -> bool | None:
        return self._ask(Coach.winnable, view)

    def why_lost(self, before: State, view: State) -> str:
        return self._ask(Coach.why_lost, before, view)

    def solve(self, state: State) -> Solution:
        return self._ask(Coach.solve, state, slow=True)

    def review(self, match: Match[Any]) -> Iterator[Note]:
        return iter(self._coaches.slow.run(_review, self._game, self._chosen, match))

    def grade(self, attempt: Match[Any], note: Note) -> Grade | None:
        return self._ask(Coach.grade, attempt, note)

    def _ask(self, method: Callable[..., T], *arguments: object, slow: bool = False) -> T:
        workers = self._coaches.slow if slow else self._coaches.quick
        answer: T = workers.run(_answer, self._game, self._chosen, method.__name__, arguments)
        return answer


# These functions run in a worker process. `game` is a reference to one.


@lru_cache(maxsize=16)
def _coach(game: str, chosen: Chosen) -> Coach[Any]:
    loaded = from_reference(game)
    return loaded.coach(loaded.rules(dict(chosen)))


def _answer(game: str, chosen: Chosen, method: str, arguments: tuple[object, ...]) -> Any:
    return getattr(_coach(game, chosen), method)(*arguments)


def _review(game: str, chosen: Chosen, match: Match[Any]) -> list[Note]:
    return list(_coach(game, chosen).review(match))


def _puzzle(game: str, number: int) -> Puzzle[Any]:
    return from_reference(game).puzzle(number)


def _try_one_deal(game: str, chosen: Chosen, difficulty: str) -> int | None:
    loaded = from_reference(game)
    return DealKind(loaded, loaded.rules(dict(chosen)), difficulty).try_one_deal()
