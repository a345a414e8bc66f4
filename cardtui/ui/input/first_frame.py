"""Holding back a screen's first frame for a moment, so that it is not drawn once empty and once full."""

from __future__ import annotations

from cardtui.ui.context import Context
from cardtui.ui.input.queue import QueuedScreen

_LONGEST = 0.06
"""If the contents take longer than this many seconds, the screen shows without them."""


class FirstFrameWait:
    def __init__(self, screen: QueuedScreen, context: Context) -> None:
        self._screen, self._context = screen, context
        screen.is_ready = False

    def begin(self) -> None:
        """Call this once the screen is mounted, and has asked for its contents."""
        self._context.scheduler.start_background_work()
        self._cancel_timer = self._context.scheduler.later(_LONGEST, self.end)

    def end(self) -> None:
        self._cancel_timer()
        self._screen.is_ready = True
        self._context.wake_input()
