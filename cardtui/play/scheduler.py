"""Timers and background work for tables, with or without an event loop."""

from __future__ import annotations

import asyncio
import contextvars
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial
from typing import TypeVar

from cardtui.play.coaches import Coaches, CoachUnavailable

T = TypeVar("T")
Callback = Callable[[], object]
Cancel = Callable[[], object]

BACKGROUND_THREAD = "cardtui-background"
"""The name of every thread that does background work."""
_HEAD_START = 0.02
_RETRY_SECONDS = 3


class Scheduler:
    def __init__(
        self,
        run: Callable[[Callback], object] = lambda callback: callback(),
        suspended: Callable[[], float] = lambda: 0,
        coaches: Coaches | None = None,
    ) -> None:
        """Each callback that is due is handed to `run`, so that an app can queue it among its messages.

        `suspended` gives the seconds for which the process has stood still, which `now` leaves out.
        """
        self._run, self._suspended = run, suspended
        self.coaches = coaches or Coaches()
        self.on_trouble: Callable[[str], object] = lambda notice: None
        """It is called with a sentence for the players when an answer that they wait for is held up."""
        self._unstarted: list[threading.Thread] = []

    @cached_property
    def _loop(self) -> asyncio.AbstractEventLoop:
        return asyncio.get_running_loop()

    def now(self) -> float:
        return self._loop.time() - self._suspended()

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

        # With the caller's context, a shared table's timer would keep the app of a visitor who has gone in memory.
        timer = self._loop.call_later(seconds, self._run, fire, context=contextvars.Context())
        return cancel

    def soon(self, callback: Callback) -> None:
        self._loop.call_soon(self._run, callback)

    def guarded(self, listener: Callable[[T], object]) -> Callable[[T], None]:
        """Wrap a listener that another player's move calls, so that a fault in it ends this app and not theirs."""

        def listen(news: T) -> None:
            try:
                listener(news)
            except Exception as error:
                self._run(partial(_raise, error))

        return listen

    def in_background(self, work: Callable[[], T], done: Callable[[T], object]) -> None:
        """Do the work on another thread, and then call `done` on the loop. It is retried while no coach can answer."""
        self._run_in_background(work, done, is_retry=False)

    def _run_in_background(self, work: Callable[[], T], done: Callable[[T], object], is_retry: bool) -> None:
        loop = self._loop

        def retry() -> None:
            if not is_retry:
                self.on_trouble("A worker process on the server has failed, so an answer may come late.")
            self.later(_RETRY_SECONDS, partial(self._run_in_background, work, done, is_retry=True))

        def run_work() -> None:
            finish: Callback
            try:
                finish = partial(done, work())
            except CoachUnavailable:
                finish = retry
            except Exception as error:
                finish = partial(_raise, error)
            with suppress(RuntimeError):  # The loop has closed meanwhile.
                loop.call_soon_threadsafe(self._run, finish)

        # This is a daemon thread because the program would wait for an executor or a Textual worker before it quit.
        self._unstarted.append(threading.Thread(target=run_work, name=BACKGROUND_THREAD, daemon=True))
        loop.call_later(_HEAD_START, self.start_background_work)

    def start_background_work(self) -> None:
        """Background work competes with drawing, so it starts only after a frame is drawn, or after a short delay."""
        while self._unstarted:
            self._unstarted.pop(0).start()


def _raise(error: Exception) -> None:
    raise error


class BlockingScheduler(Scheduler):
    """Plain mode's scheduler. It has no event loop, no other thread and no pauses: `run` does all that is due."""

    def __init__(self, suspended: Callable[[], float]) -> None:
        super().__init__(suspended=suspended)
        self._waiting: list[Callback] = []

    def now(self) -> float:
        return time.monotonic() - self._suspended()

    def later(self, seconds: float, callback: Callback) -> Cancel:
        def cancel() -> None:
            with suppress(ValueError):  # It has been run.
                self._waiting.remove(callback)

        self._waiting.append(callback)
        return cancel

    def in_background(self, work: Callable[[], T], done: Callable[[T], object]) -> None:
        self._waiting.append(lambda: done(work()))

    def run(self) -> None:
        """Do all the work that is waiting, and all that follows from it."""
        while self._waiting:
            self._waiting.pop(0)()
