"""Keeps one player supplied with winnable deals, by filling their queues in the background."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from cardtui.engine import Rules
from cardtui.games import Game
from cardtui.play.deal_queue import DealQueue
from cardtui.play.deal_search import DealSearch
from cardtui.play.scheduler import Scheduler
from cardtui.store.store import Store

Think = Callable[[Callable[[], list[int]], Callable[[list[int]], object]], None]
"""Does the work on another thread, and hands its result on, like `Scheduler.in_background`."""

SEARCHING = "Finding a new deal that can be won"
_DELAY = 1.0
"""Seconds before a queue is filled, so that the new table is drawn first."""


class WinnableDeals:
    def __init__(self, store: Store, scheduler: Scheduler, search: DealSearch, think: Think | None = None) -> None:
        """Give `think` if the scheduler has no other thread."""
        self._store, self._scheduler, self._search, self._run_in_background = store, scheduler, search, think
        self._queues: dict[object, DealQueue] = {}
        self._filling: set[DealQueue] = set()
        self._stopped = False

    def is_ready(self, game: Game[Any], rules: Rules[Any]) -> bool:
        """Whether `take` would answer without a search."""
        return self._queue(game, rules).peek() is not None

    def take(self, game: Game[Any], rules: Rules[Any]) -> int:
        """A winnable deal that the player has not played. Unless one `is_ready`, this waits for a search."""
        queue = self._queue(game, rules)
        while (deal := queue.take()) is None:
            queue.add(self._attempt(game, rules))
        self.top_up(game, rules)
        return deal

    def search(self, game: Game[Any], rules: Rules[Any]) -> None:
        """Search until a deal `is_ready`. This can take seconds, so it is not for the event loop."""
        while not self.is_ready(game, rules):
            self._queue(game, rules).add(self._attempt(game, rules))

    def search_now(self, game: Game[Any], rules: Rules[Any], ready: Callable[[], object]) -> None:
        """Search on another thread, and call `ready` as soon as there is a deal to take."""

        def attempted(found: list[int]) -> None:
            self._queue(game, rules).add(found)
            if self.is_ready(game, rules):
                ready()
            else:
                self.search_now(game, rules, ready)

        self._scheduler.in_background(partial(self._attempt, game, rules), attempted)

    def top_up(self, game: Game[Any], rules: Rules[Any]) -> None:
        """If the queue is short, fill it in the background: from the game's list, and by search once that is spent."""
        queue = self._queue(game, rules)
        if queue in self._filling or not (self._store.is_answering and queue.is_short):
            return
        think = self._run_in_background or self._scheduler.in_background

        def add(found: list[int]) -> None:
            if self._stopped:
                return
            queue.add(found)
            if queue.is_full:
                self._filling.discard(queue)
            else:
                think(partial(self._attempt, game, rules), add)

        self._filling.add(queue)
        self._scheduler.later(_DELAY, partial(think, queue.left_in_list, add))

    def stop(self) -> None:
        """Take in no more deals, because the store is about to close. An app's scheduler ends by itself."""
        self._stopped = True

    def _attempt(self, game: Game[Any], rules: Rules[Any]) -> list[int]:
        deal = self._search.attempt(game, rules)
        return [] if deal is None else [deal]

    def _queue(self, game: Game[Any], rules: Rules[Any]) -> DealQueue:
        key = game.name, frozenset(rules.options.items())
        if key not in self._queues:
            self._queues[key] = DealQueue(self._store, game, rules)
        return self._queues[key]
