"""Moves that have all been made, shown one after another: cards going home."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence

from cardtui.engine import Event, State
from cardtui.play.scheduler import Cancel
from cardtui.ui.context import Context

Frame = tuple[State, Sequence[Event]]
_PAUSE, _LONGEST = 0.18, 4.0
"""Seconds: between two steps, and for them all."""
_STILL_FRAMES = 8
"""Without animation the link may be slow, so the cards go in handfuls."""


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
        """At once, on the position as it is."""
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
