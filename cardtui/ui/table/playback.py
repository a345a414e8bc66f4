"""Shows moves one after another that have all been made already, such as cards going home."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence

from cardtui.engine import Event, State
from cardtui.play.scheduler import Cancel
from cardtui.ui.context import Context

Frame = tuple[State, Sequence[Event]]
_PAUSE, _LONGEST = 0.18, 4.0
"""The seconds between two steps, and the most for all steps together."""
_STILL_FRAMES = 8
"""With animation off the link may be slow, so at most this many frames are drawn."""


class Playback:
    def __init__(self, context: Context, show: Callable[[Frame], object], ended: Callable[[], object]) -> None:
        self._context, self._show, self._ended = context, show, ended
        self._steps: deque[Frame] = deque()
        self._pause = _PAUSE
        self._timer: Cancel | None = None

    @property
    def running(self) -> bool:
        return self._timer is not None

    def begin(self, steps: Sequence[Frame]) -> None:
        if not self._context.settings.animation:
            steps = steps[:: -(-len(steps) // _STILL_FRAMES)]
        self._steps, self._pause = deque(steps), min(_PAUSE, _LONGEST / len(steps))
        self._advance()

    def end(self) -> None:
        """Skip the remaining steps, and show the position as it is now."""
        if self.running:
            self.cancel()
            self._ended()

    def cancel(self) -> None:
        if self._timer:
            self._timer()
        self._timer = None
        self._steps.clear()

    def _advance(self) -> None:
        if not self._steps:
            self.end()
            return
        self._timer = self._context.scheduler.later(self._pause, self._advance)
        self._show(self._steps.popleft())
