"""Time and thought for tables: on the event loop, or one thing after another."""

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

THINKER = "thinker"
"""The name of every thread that thinks."""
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
        """Called with a sentence for the players when an answer that they wait for is held up."""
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
        """For what another player's move calls: a fault in it is raised here, and never in their app."""

        def listen(news: T) -> None:
            try:
                listener(news)
            except Exception as error:
                self._run(partial(_raise, error))

        return listen

    def in_background(self, work: Callable[[], T], done: Callable[[T], object]) -> None:
        """Do the work on another thread, and then call `done` on the loop. It is retried while no coach can answer."""
        self._think(work, done, is_retry=False)

    def _think(self, work: Callable[[], T], done: Callable[[T], object], is_retry: bool) -> None:
        loop = self._loop

        def retry() -> None:
            if not is_retry:
                self.on_trouble("A worker process on the server has failed, so an answer may come late.")
            self.later(_RETRY_SECONDS, partial(self._think, work, done, is_retry=True))

        def think() -> None:
            finish: Callback
            try:
                finish = partial(done, work())
            except CoachUnavailable:
                finish = retry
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


class BlockingScheduler(Scheduler):
    """For a player who waits for every answer: no event loop, no other thread and no pauses."""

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
        """All that is waiting, and all that follows from it."""
        while self._waiting:
            self._waiting.pop(0)()
