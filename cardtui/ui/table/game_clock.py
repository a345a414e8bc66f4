"""The clock and the move count in the title bar."""

from __future__ import annotations

from collections.abc import Callable

from cardtui.engine.words import clock, count
from cardtui.play.controller import Controller
from cardtui.play.scheduler import Cancel
from cardtui.ui.context import Context


class GameClock:
    """It shows from the player's first move. Over SSH it is read only at a move, so that it costs no bytes."""

    def __init__(self, controller: Controller, context: Context, ticked: Callable[[], object]) -> None:
        self._controller, self._context, self._ticked = controller, context, ticked
        self._read_at: object = None
        self._moves, self._seconds = 0, 0.0
        self._timer: Cancel | None = None

    def words(self, running: bool) -> str:
        """While it is `running`, it ticks."""
        controller, settings = self._controller, self._context.settings
        if self._read_at is not controller.position:
            self._read_at, self._moves, self._seconds = (
                controller.position,
                controller.own_moves,
                controller.table.seconds,
            )
        shown = settings.clock and self._moves and not controller.table.tutorial
        if not (shown and running) or controller.over or settings.remote:
            self.stop()
        elif not self._timer:
            # `clock` rounds, so it turns over at the half second.
            self._timer = self._context.scheduler.later(1.01 - (controller.table.seconds + 0.5) % 1, self._tick)
        return f"{count(self._moves, 'move')} {clock(self._seconds)}" if shown else ""

    def stop(self) -> None:
        if self._timer:
            self._timer()
        self._timer = None

    def _tick(self) -> None:
        self._timer, self._seconds = None, self._controller.table.seconds
        self._ticked()
