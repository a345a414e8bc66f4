"""Supplies one player with winnable deals that they have not played, from a game's list or by a search."""

from __future__ import annotations

import re
import threading
from collections.abc import Callable, Iterable
from functools import partial
from random import Random

from cardtui.engine.chance import pick
from cardtui.games.deal_kind import DealKind
from cardtui.play.deal_search import DealSearch
from cardtui.play.scheduler import Scheduler
from cardtui.store.store import Store

InBackground = Callable[[Callable[[], list[int]], Callable[[list[int]], object]], None]
"""A function like `Scheduler.in_background`, which does work on another thread and hands its result on."""

FULL, SHORT = 20, 10
"""A queue of fewer than `SHORT` deals is filled up to `FULL`."""
_PICKS = 4
_DELAY = 1.0
"""A queue is filled after this many seconds, so that the new table is drawn first."""
_DEAL_NUMBER = re.compile(r"\b[0-9]{1,6}\b")


class WinnableDeals:
    def __init__(
        self, store: Store, scheduler: Scheduler, search: DealSearch, in_background: InBackground | None = None
    ) -> None:
        """Give `in_background` if the scheduler has no other thread."""
        self._store, self._scheduler, self._search, self._in_background = store, scheduler, search, in_background
        self._queues: dict[str, _Queue] = {}
        self._filling: set[_Queue] = set()
        self._stopped = False

    def is_ready(self, kind: DealKind) -> bool:
        """Return whether `take` would answer at once. This looks up a few deals, and never reads the history."""
        return self._queue(kind).peek() is not None

    def take(self, kind: DealKind) -> int:
        """Return a winnable deal that the player has not played. Unless one `is_ready`, this waits for `search`."""
        while (deal := self._queue(kind).take()) is None:
            self.search(kind)
        self.top_up(kind)
        return deal

    def search(self, kind: DealKind) -> bool:
        """Search until a deal `is_ready`. This can take seconds, so it is not for the event loop.

        A player's own game may have no winnable deal. Then any deal is made ready, and False is returned.
        """
        queue = self._queue(kind)
        queue.add(queue.left_in_list())
        while queue.peek() is None:
            found = [] if queue.is_hopeless else self._attempt(kind, is_awaited=kind.game.is_own)
            if kind.game.is_own and not found:
                queue.is_hopeless = not queue.has_found_a_deal
                queue.add([kind.game.any_deal(kind.rules, Random())])
                return False
            queue.add(found)
        return True

    def top_up(self, kind: DealKind) -> None:
        """If the queue is short, fill it in the background: from the game's list, and by search once that is spent."""
        queue = self._queue(kind)
        if queue in self._filling or not (self._store.is_answering and queue.is_begun and len(queue.deals) < SHORT):
            return
        in_background = self._in_background or self._scheduler.in_background

        def searched(found: list[int]) -> None:
            # The search for a player's own game is not begun again in this run once it has failed.
            if found or not kind.game.is_own:
                add(found)

        def add(found: list[int]) -> None:
            if self._stopped:
                return
            queue.add(found)
            if len(queue.deals) >= FULL:
                self._filling.discard(queue)
            else:
                in_background(partial(self._attempt, kind), searched)

        self._filling.add(queue)
        self._scheduler.later(_DELAY, partial(in_background, queue.left_in_list, add))

    def stop(self) -> None:
        """Take in no more deals, because the store is about to close. An app's scheduler ends by itself."""
        self._stopped = True

    def _attempt(self, kind: DealKind, is_awaited: bool = False) -> list[int]:
        deal = self._search.attempt(kind, is_awaited)
        if deal is None:
            return []
        self._queue(kind).has_found_a_deal = True
        return [deal]

    def _queue(self, kind: DealKind) -> _Queue:
        return self._queues.setdefault(kind.name, _Queue(self._store, kind))


class _Queue:
    """The deals that come next, of one kind. Any thread may use it.

    Deals are picked from the game's list at random until several picks in a row turn out to have been played. Only
    then is the queue begun. It is a flag in the store, so it survives a restart.
    """

    def __init__(self, store: Store, kind: DealKind) -> None:
        self._store, self._kind, self._flag = store, kind, f"next deals {kind.name}"
        self._lock = threading.RLock()
        self._picked: int | None = None
        self.has_found_a_deal = False
        """Whether a search has succeeded in this run. One that fails after that has only been unlucky."""
        self.is_hopeless = False
        """Whether the player has waited in vain, and no deal was ever found. They are not made to wait again."""

    @property
    def is_begun(self) -> bool:
        return self._store.flag(self._flag) is not None

    @property
    def deals(self) -> list[int]:
        return [int(number) for number in _DEAL_NUMBER.findall(self._store.flag(self._flag) or "")]

    def peek(self) -> int | None:
        """Return the deal that `take` will give, or None if one must be searched for."""
        with self._lock:
            if not self.is_begun:
                return self._pick_from_list()
            deals = self.deals
            while deals and self._has_played(deals[0]):
                deals.pop(0)
            self._write(deals)
            return deals[0] if deals else None

    def take(self) -> int | None:
        with self._lock:
            deal, self._picked = self.peek(), None
            if self.is_begun:
                self._write(self.deals[1:])
            return deal

    def add(self, deals: Iterable[int]) -> None:
        with self._lock:
            without_repeats = list(dict.fromkeys([*self.deals, *deals]))
            self._write(without_repeats[:FULL])

    def left_in_list(self) -> list[int]:
        """Return enough unplayed deals of the game's list to fill the queue, if it has them. This reads the history."""
        listed, options = self._kind.listed(), self._kind.rules.options
        if not listed:
            return []
        played = self._store.read_history(
            self._kind.game.name, lambda history: history.played_deals(options, max(listed))
        )
        left = [deal for deal in listed if deal not in played]
        return Random().sample(left, min(FULL, len(left)))

    def _pick_from_list(self) -> int | None:
        for _ in range(_PICKS if self._kind.listed() else 0):
            if self._picked is None:
                self._picked = pick(self._kind.listed(), Random())
            if not self._has_played(self._picked):
                break
            self._picked = None
        return self._picked

    def _has_played(self, deal: int) -> bool:
        return self._store.has_played(self._kind.game.name, deal, self._kind.rules.options)

    def _write(self, deals: list[int]) -> None:
        text = " ".join(map(str, deals))
        if text != self._store.flag(self._flag):
            self._store.set_flag(self._flag, text)
