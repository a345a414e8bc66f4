"""The winnable deals that one player gets next, for a game that has a list of them."""

from __future__ import annotations

import re
import threading
from collections.abc import Iterable
from random import Random
from typing import Any

from cardtui.engine import Rules
from cardtui.engine.options import show
from cardtui.games import Game
from cardtui.store.store import Store

FULL, SHORT = 20, 10
"""A queue of fewer than `SHORT` deals is filled up to `FULL`."""
_TRIES = 4
_DEAL_NUMBER = re.compile(r"\b[0-9]{1,6}\b")


class DealQueue:
    """Deals are picked from the game's list at random until several picks in a row have been played.

    Only then is a queue begun. It is a flag in the store, so it survives a restart. Any thread may use it.
    """

    def __init__(self, store: Store, game: Game[Any], rules: Rules[Any]) -> None:
        self._store, self._game, self._rules = store, game, rules
        house_rules = [f"{name}={show(value)}" for name, value in sorted(rules.options.items())]
        self._flag = " ".join(["next deals", game.name, *house_rules])
        self._lock = threading.RLock()

    @property
    def is_short(self) -> bool:
        return self._store.flag(self._flag) is not None and len(self._read()) < SHORT

    @property
    def is_full(self) -> bool:
        return len(self._read()) >= FULL

    def peek(self) -> int | None:
        """A winnable deal that the player has not played, or None if one must be searched for."""
        with self._lock:
            if self._store.flag(self._flag) is None and (deal := self._pick_from_list()):
                return deal
            deals = self._read()
            while deals and self._has_played(deals[0]):
                deals.pop(0)
            deals = deals or self.left_in_list()
            self._write(deals)
            return deals[0] if deals else None

    def take(self) -> int | None:
        """Like `peek`, but the deal leaves the queue."""
        with self._lock:
            deal = self.peek()
            if queued := self._read():
                self._write(queued[1:])
            return deal

    def add(self, deals: Iterable[int]) -> None:
        with self._lock:
            without_repeats = list(dict.fromkeys([*self._read(), *deals]))
            self._write(without_repeats[:FULL])

    def left_in_list(self) -> list[int]:
        """Enough unplayed deals of the game's list to fill the queue, if it has them. This reads all past games."""
        played = self._store.played_deals(self._game.name, self._rules.options)
        left = [deal for deal in self._game.listed_deals(self._rules) if deal not in played]
        return Random().sample(left, min(FULL, len(left)))

    def _pick_from_list(self) -> int | None:
        rng = Random()
        for _ in range(_TRIES):
            deal = self._game.choose_deal(self._rules, rng)
            if not self._has_played(deal):
                return deal
        return None

    def _has_played(self, deal: int) -> bool:
        return self._store.has_played(self._game.name, deal, self._rules.options)

    def _read(self) -> list[int]:
        return [int(number) for number in _DEAL_NUMBER.findall(self._store.flag(self._flag) or "")]

    def _write(self, deals: list[int]) -> None:
        text = " ".join(map(str, deals))
        if text != self._store.flag(self._flag):
            self._store.set_flag(self._flag, text)
