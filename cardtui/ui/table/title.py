"""What the title bar says at the table."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from rich.cells import cell_len

from cardtui.engine.words import clock, count

if TYPE_CHECKING:
    from cardtui.play.caption import Caption
    from cardtui.play.controller import Controller
    from cardtui.play.scheduler import Cancel
    from cardtui.ui.context import Context
    from cardtui.ui.table.presenter import TablePresenter


_MARGINS = 5
"""The columns at the ends of the bar, and the least gap between its two halves."""
_RULES_KEPT = 2
"""So many house rules are still named when the others are only counted."""


class Clock(NamedTuple):
    moves: str = ""
    time: str = ""


class Title(NamedTuple):
    caption: Caption
    headline: str
    clock: Clock = Clock()
    indicator: str = ""
    indicator_warns: bool = False
    scorecard: str = ""


def after_title(parts: Iterable[str]) -> str:
    return "".join(f" · {part}" for part in parts)


def title_parts(presenter: TablePresenter, clock: Clock) -> tuple[str, str, str]:
    """Return the caption, the text for the right corner, and a warning."""
    controller, panel, indicator = presenter.controller, presenter.shared_panel, presenter.controller.indicator
    seat_code = [f"seat {panel.seat_code}"] if panel and panel.seat_code else []
    whole = Title(controller.caption(), presenter.board.scene.headline, clock, indicator.text, indicator.shows_lost)
    whole = whole._replace(scorecard=" · ".join(controller.scorecard.parts))
    detail, corner = fitted(whole, presenter.board.box.w - cell_len(controller.game.title), seat_code)
    if indicator.shows_lost:
        return detail, "".join(f"{part} · " for part in corner[:-1]), indicator.text
    return detail, " · ".join(corner), ""


def fitted(whole: Title, width: int, first: Sequence[str]) -> tuple[str, list[str]]:
    """The text after the game's name, and the parts for the right corner. The `first` parts are never left out."""
    for title in _shorter_and_shorter(whole):
        detail = after_title([*first, *title.caption.parts])
        parts = " ".join(filter(None, title.clock)), title.headline, title.scorecard, title.indicator
        corner = [part for part in parts if part]
        if cell_len(detail + " · ".join(corner)) + _MARGINS <= width:
            break
    return detail, corner


def _shorter_and_shorter(title: Title) -> Iterator[Title]:
    """Each title leaves out one thing more than the last, the least useful first."""
    yield title
    yield (title := _with_caption(title, level=""))
    yield (title := title._replace(clock=title.clock._replace(moves="")))
    rules = title.caption.variant
    for kept in reversed(range(_RULES_KEPT, len(rules))):
        yield (title := _with_caption(title, variant=(*rules[:kept], f"+{len(rules) - kept}")))
    yield (title := _with_caption(title, deal=title.caption.short_deal))
    yield (title := title._replace(clock=Clock()))
    yield (title := title._replace(scorecard=""))
    yield (title := _with_caption(title, variant=()))
    yield (title := _with_caption(title, deal="", assisted="", round=""))
    yield title._replace(headline="") if title.indicator_warns else title._replace(indicator="")


def _with_caption(title: Title, **parts: Any) -> Title:
    return title._replace(caption=title.caption._replace(**parts))


class GameClock:
    """The move count and the time show from the first move. Over SSH the clock does not tick, which saves bytes."""

    def __init__(self, controller: Controller, context: Context, ticked: Callable[[], object]) -> None:
        self._controller, self._context, self._ticked = controller, context, ticked
        self._position: object = None
        self._moves, self._seconds = 0, 0.0
        self._cancel_timer: Cancel | None = None

    def text(self, running: bool) -> Clock:
        """While the clock is `running`, `ticked` is called whenever the text changes."""
        controller, settings = self._controller, self._context.settings
        if self._position is not controller.position:
            self._position, self._moves, self._seconds = controller.position, controller.own_moves, controller.seconds
        is_shown = settings.clock and self._moves and not controller.instruction
        if not (is_shown and running) or controller.over or settings.remote:
            self.stop()
        elif not self._cancel_timer:
            # `clock` rounds, so its text changes at each half second.
            self._cancel_timer = self._context.scheduler.later(1.01 - (controller.seconds + 0.5) % 1, self._tick)
        moves = count(self._moves, "move") if controller.game.counts_moves else ""
        return Clock(moves, clock(self._seconds)) if is_shown else Clock()

    def stop(self) -> None:
        if self._cancel_timer:
            self._cancel_timer()
        self._cancel_timer = None

    def _tick(self) -> None:
        self._cancel_timer, self._seconds = None, self._controller.seconds
        self._ticked()
