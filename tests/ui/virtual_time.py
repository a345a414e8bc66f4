"""An event loop on which time passes only when the test says so, and then at once."""

import asyncio
import selectors
import sys
from contextlib import contextmanager

import textual._time
import textual.screen

_AT_ONCE = 1e-9
_TOO_SHORT_TO_SLEEP = 0.0005


async def _sleep_on_the_loop(seconds):
    if seconds > _TOO_SHORT_TO_SLEEP:
        await asyncio.sleep(seconds - _TOO_SHORT_TO_SLEEP)


if sys.platform == "win32":
    # There Textual's timers sleep on threads, in real time. This makes them sleep as they do elsewhere.
    textual._time.win_sleep = _sleep_on_the_loop


class _Selector(selectors.DefaultSelector):
    """An idle event loop sleeps in its selector, so this one moves the virtual time on instead."""

    def __init__(self, sleep):
        super().__init__()
        self._sleep = sleep

    def select(self, timeout=None):
        if timeout != 0:
            self._sleep(timeout)
        return []


class VirtualTimeLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self.now = self._until = 0.0
        self._interrupted = lambda: False
        super().__init__(_Selector(self._sleep))
        # asyncio fires timers early by the real clock's resolution, which on Windows is 16 ms.
        self._clock_resolution = _AT_ONCE

    def time(self):
        return self.now

    def _sleep(self, seconds):
        if self._interrupted() or self.now >= self._until:
            self.stop()
        else:
            self.now = self._until if seconds is None else min(self.now + seconds, self._until)

    def run_to(self, moment, interrupted=lambda: False):
        """Run everything that is due by that moment. Stop early if the loop is idle and `interrupted` returns true."""
        self._until, self._interrupted = moment, interrupted
        with self._as_textuals_clock():
            self.run_forever()

    @property
    def has_timers(self):
        return any(not timer.cancelled() for timer in self._scheduled)

    @contextmanager
    def _as_textuals_clock(self):
        # An app keeps the standard streams for itself for as long as it lives.
        before = textual._time.get_time, textual.screen.UPDATE_PERIOD, sys.stdout, sys.stderr
        textual._time.get_time, textual.screen.UPDATE_PERIOD = self.time, _AT_ONCE
        try:
            yield
        finally:
            textual._time.get_time, textual.screen.UPDATE_PERIOD, sys.stdout, sys.stderr = before
