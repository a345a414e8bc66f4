"""Time and thought for tables, on the event loop."""

from __future__ import annotations

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial
from typing import TypeVar

T = TypeVar("T")
Callback = Callable[[], object]
Cancel = Callable[[], object]

THINKER = "thinker"
"""The name of every thread that thinks."""
_HEAD_START = 0.02


class Scheduler:
    def __init__(self, run: Callable[[Callback], object] = lambda callback: callback()) -> None:
        """Each callback that is due is handed to `run`, so that an app can queue it among its messages."""
        self._run = run
        self._unstarted: list[threading.Thread] = []

    @cached_property
    def _loop(self) -> asyncio.AbstractEventLoop:
        return asyncio.get_running_loop()

    def now(self) -> float:
        return self._loop.time()

    def later(self, seconds: float, callback: Callback) -> Cancel:
        cancelled = False

        def fire() -> None:
            if not cancelled:
                callback()

        def cancel() -> None:
            nonlocal cancelled
            # The timer may have gone off already, and its callback be waiting in a queue.
            cancelled = True
            timer.cancel()

        timer = self._loop.call_later(seconds, self._run, fire)
        return cancel

    def think(self, work: Callable[[], T], done: Callable[[T], object]) -> None:
        """Do the work on another thread, and then call `done` on the loop."""
        loop = self._loop

        def think() -> None:
            finish: Callback
            try:
                finish = partial(done, work())
            except Exception as error:
                finish = partial(_raise, error)
            with suppress(RuntimeError):  # The loop has closed meanwhile.
                loop.call_soon_threadsafe(self._run, finish)

        # A daemon, and no executor or Textual worker: the program would wait for those before it could quit.
        self._unstarted.append(threading.Thread(target=think, name=THINKER, daemon=True))
        loop.call_later(_HEAD_START, self.start_thinking)

    def start_thinking(self) -> None:
        """Thinking competes with drawing for the interpreter, so it waits a moment, or until a frame is out."""
        while self._unstarted:
            self._unstarted.pop(0).start()


def _raise(error: Exception) -> None:
    raise error
