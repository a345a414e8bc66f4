"""The clock and the move count in the title bar."""

from __future__ import annotations

from collections.abc import Callable

from cardtui.engine.words import clock, count
from cardtui.table.chair import Chair
from cardtui.table.scheduler import Cancel
from cardtui.ui.context import Context


class GameClock:
    """It shows from the player's first move. Over SSH it is read only at a move, so that it costs no bytes."""

    def __init__(self, chair: Chair, context: Context, ticked: Callable[[], object]) -> None:
        self._chair, self._context, self._ticked = chair, context, ticked
        self._read_at: object = None
        self._moves, self._seconds = 0, 0.0
        self._timer: Cancel | None = None

    def words(self, running: bool) -> str:
        """While it is `running`, it ticks."""
        chair, settings = self._chair, self._context.settings
        if self._read_at is not chair.position:
            self._read_at, self._moves, self._seconds = chair.position, chair.own_moves, chair.table.seconds
        shown = settings.clock and self._moves and not chair.table.lesson
        if not (shown and running) or chair.over or settings.remote:
            self.stop()
        elif not self._timer:
            # `clock` rounds, so it turns over at the half second.
            self._timer = self._context.scheduler.later(1.01 - (chair.table.seconds + 0.5) % 1, self._tick)
        return f"{count(self._moves, 'move')} {clock(self._seconds)}" if shown else ""

    def stop(self) -> None:
        if self._timer:
            self._timer()
        self._timer = None

    def _tick(self) -> None:
        self._timer, self._seconds = None, self._chair.table.seconds
        self._ticked()
