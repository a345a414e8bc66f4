"""Counting how long this process has been suspended, so that the time can be left out of a game's clock."""

import time


class Suspension:
    """SIGSTOP gives no warning, so a stop counts from the last moment at which the process was known to be awake.

    The handler of SIGCONT can interrupt any of these methods, so none of them adds to a value that it has read.
    """

    def __init__(self) -> None:
        self._seconds = 0.0
        self._awake_until = time.monotonic()
        """The latest reading of a clock that stands still whenever the process does."""

    def seconds(self) -> float:
        self.note_awake()
        return self._seconds

    def note_awake(self) -> None:
        self._awake_until = max(self._awake_until, time.monotonic() - self._seconds)

    def note_continued(self) -> None:
        """Call this from the handler of SIGCONT itself, before anything else reads the clock."""
        self._seconds = time.monotonic() - self._awake_until


SUSPENSION = Suspension()
