"""Textual's driver for a visitor's terminal."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from typing import Any

from textual.app import App

from cardtui.server.lobby.limits import RateLimit
from cardtui.terminal.capabilities import Capabilities
from cardtui.terminal.link import Link, LinkDriver
from cardtui.terminal.reports import Report, is_move

_BURST_SECONDS = 20
_POINTER_MOVE = 0.25
_DRAWING_FOR_A_KEY = 8000
"""Drawing this many characters, before the painter cuts them down, costs about as much as a cursor key."""
_BETWEEN_RESIZES = 0.2
_CROWD, _MOST_IN_A_CROWD = 25, 4
"""With more than `_CROWD` players, input costs more in proportion, up to `_MOST_IN_A_CROWD` times as much."""


class ChannelDriver(LinkDriver):
    """Passes input on no faster than a fair share of the processor allows. A key that draws much counts as several."""

    def __init__(
        self,
        app: App[Any],
        link: Link,
        capabilities: Capabilities,
        keys_a_second: int,
        players: Callable[[], int],
        **options: Any,
    ) -> None:
        """`players` tells how many visitors share the processor just now."""
        super().__init__(app, link, capabilities, **options)
        self._players = players
        self._rate_limit = RateLimit(_BURST_SECONDS * keys_a_second, _BURST_SECONDS, self.loop.time)
        self._resizing: asyncio.TimerHandle | None = None
        self._resized_at = -_BETWEEN_RESIZES

    @property
    def waiting(self) -> int:
        """How many keys and mouse reports have yet to be passed on."""
        return len(self._reports)

    def start_application_mode(self) -> None:
        self._report_size()

    def stop_application_mode(self) -> None:
        self.disable_input()
        if self._resizing:
            self._resizing.cancel()

    def write(self, data: str) -> None:
        self._spend(len(data) / _DRAWING_FOR_A_KEY)
        super().write(data)

    def resize(self) -> None:
        """Redraw for a new window size. While the window is being dragged, it is redrawn only now and then."""
        if not self._resizing:
            due = max(self._resized_at + _BETWEEN_RESIZES, self.loop.time() + self._rate_limit.wait)
            self._resizing = self.loop.call_at(due, self._resize_now)

    def _resize_now(self) -> None:
        self._resizing, self._resized_at = None, self.loop.time()
        self.redraw()

    def _spend(self, keys: float) -> None:
        crowding = min(_MOST_IN_A_CROWD, max(1, self._players() / _CROWD))
        self._rate_limit.spend(keys * crowding)

    def _pause(self) -> float:
        return self._rate_limit.wait

    def _pass_on(self, report: Report) -> None:
        self._spend(_POINTER_MOVE if is_move(report) else 1)
        super()._pass_on(report)
