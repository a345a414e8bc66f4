"""What the title bar says at the table."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from rich.cells import cell_len

from cardtui.engine.words import clock, count

if TYPE_CHECKING:
    from cardtui.play.controller import Controller
    from cardtui.play.scheduler import Cancel
    from cardtui.ui.context import Context
    from cardtui.ui.table.presenter import TablePresenter


def after_title(parts: Iterable[str]) -> str:
    return "".join(f" · {part}" for part in parts)


def title_parts(presenter: TablePresenter, clock: str) -> tuple[str, str, str]:
    """Return the caption, the text for the right corner, and a warning.

    Where space is short, the rules are left out first, and then the level and the headline.
    """
    controller, panel = presenter.controller, presenter.shared_panel
    indicator, (which, how) = controller.indicator, controller.caption()
    if panel and panel.seat_code:
        which.insert(1, f"seat {panel.seat_code}")
    headline = presenter.board.scene.headline
    corner = [part for part in (clock, headline, indicator.text) if part]
    space = presenter.board.box.w - len(controller.game.title) - 4 - cell_len(" · ".join(corner))
    while how and cell_len(after_title([*which, *how])) > space:
        how.pop()
    detail = after_title([*which, *how])
    if cell_len(detail) > space:
        corner = [part for part in ((headline,) if panel else (clock, indicator.text)) if part]
    if indicator.shows_lost:
        return detail, "".join(f"{part} · " for part in corner[:-1]), indicator.text
    return detail, " · ".join(corner), ""


class GameClock:
    """The move count and the time show from the first move. Over SSH the clock does not tick, which saves bytes."""

    def __init__(self, controller: Controller, context: Context, ticked: Callable[[], object]) -> None:
        self._controller, self._context, self._ticked = controller, context, ticked
        self._position: object = None
        self._moves, self._seconds = 0, 0.0
        self._cancel_timer: Cancel | None = None

    def text(self, running: bool) -> str:
        """While the clock is `running`, `ticked` is called whenever the text changes."""
        controller, settings = self._controller, self._context.settings
        if self._position is not controller.position:
            self._position, self._moves, self._seconds = controller.position, controller.own_moves, controller.seconds
        is_shown = settings.clock and self._moves and not controller.tutorial
        if not (is_shown and running) or controller.over or settings.remote:
            self.stop()
        elif not self._cancel_timer:
            # `clock` rounds, so its text changes at each half second.
            self._cancel_timer = self._context.scheduler.later(1.01 - (controller.seconds + 0.5) % 1, self._tick)
        return f"{count(self._moves, 'move')} {clock(self._seconds)}" if is_shown else ""

    def stop(self) -> None:
        if self._cancel_timer:
            self._cancel_timer()
        self._cancel_timer = None

    def _tick(self) -> None:
        self._cancel_timer, self._seconds = None, self._controller.seconds
        self._ticked()
