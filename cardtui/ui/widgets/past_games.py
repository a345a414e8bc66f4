"""The table of the games that the player has finished."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Offset, Region, clamp
from textual.strip import Strip
from textual.widgets import DataTable

from cardtui.engine.words import clock
from cardtui.store.statistics import Result
from cardtui.ui.art.canvas import wrapped_lines
from cardtui.ui.context import Context
from cardtui.ui.input.caret import HasCaret
from cardtui.ui.widgets.marks import NO_ARROW, NOTHING, caret_at, marked

PAGE_SIZE = 50
_WORDS = {"won": "won", "lost": "lost", "drawn": "neither"}
_TITLES = (f"{NO_ARROW}ended", "deal", "result", "moves", "    time", "")
_ROOM_FOR_LONG_DEALS, _ROOM_FOR_TWO_NOTES, _WIDEST_NOTES = 58, 15, 32


class PastGames(HasCaret, DataTable[Text], can_focus=True, inherit_css=False):
    """The latest game comes first. There may be thousands, so pages are added as the player scrolls."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "select_cursor"),
        Binding("home", "scroll_top"),
        Binding("end", "scroll_bottom"),
    ]
    COMPONENT_CLASSES: ClassVar[set[str]] = {
        f"datatable--{part}" for part in ("header", "header-hover", "cursor", "hover")
    }
    _marked_lines = range(0)

    def __init__(self, context: Context, request_page: Callable[[int], object]) -> None:
        """`request_page` is given the number of rows so far, and should answer by calling `add_page`."""
        super().__init__(cursor_type="row", cell_padding=0, name="Past games", id="past")
        self.set_reactive(PastGames.auto_links, False)
        self.context, self._request_page, self._may_request = context, request_page, False
        self._results: list[Result] = []
        self._widths: Sequence[int] = ()
        """The table gets its columns and rows only when it is first shown."""

    @property
    def chosen(self) -> Result | None:
        return self._results[self.cursor_row] if self._results else None

    def show(self, results: Sequence[Result]) -> None:
        self._results, self._may_request = [], False
        self.clear()
        self.add_page(results)

    def add_page(self, results: Sequence[Result]) -> None:
        """The results come oldest first, as the store gives them."""
        self._may_request = len(results) == PAGE_SIZE
        self._results += reversed(results)
        if self._widths:
            self._add_missing_rows()

    def _add_missing_rows(self) -> None:
        for result in self._results[self.row_count :]:
            cells = _cells(result, self._widths)
            self.add_row(*(Text("\n".join(cell)) for cell in cells), height=max(map(len, cells)))

    def on_resize(self) -> None:
        if (widths := _widths_in(self.scrollable_content_region.width)) != self._widths:
            self._widths, chosen = widths, self.cursor_row
            self.clear(columns=True)
            for title, width in zip(_TITLES, widths, strict=True):
                self.add_column(Text(title), width=width)
            self._add_missing_rows()
            self.move_cursor(row=chosen)

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        if self._may_request and new_value + self.size.height >= self.max_scroll_y:
            self._may_request = False
            self._request_page(len(self._results))

    def on_click(self, event: events.Click) -> None:
        # Textual opens a row only if it is chosen already, which would take a second click.
        if (row := event.style.meta.get("row", -1)) >= 0:
            self.move_cursor(row=row, column=event.style.meta["column"])

    @property
    def _chosen_lines(self) -> range:
        *above, height = [row.height for row in self.ordered_rows[: self.cursor_row + 1]] or [0]
        top = self.header_height + sum(above)
        return range(top, top + height)

    @property
    def caret(self) -> Offset:
        return caret_at(self, self._chosen_lines.start)

    def render_lines(self, crop: Region) -> list[Strip]:
        self._marked_lines = self._chosen_lines if self.has_focus else range(0)
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        if (number := self.scroll_offset.y + y) >= self.virtual_size.height:
            return NOTHING
        line = super().render_line(y)
        if y >= self.header_height and number in self._marked_lines:
            return marked(line, self.context.inks.style("panel chosen"), number == self._marked_lines.start)
        return line


def _widths_in(room: int) -> Sequence[int]:
    """The notes come last, and have the rest of the room."""
    widths = 13, 9 if room >= _ROOM_FOR_LONG_DEALS else 7, 7, 5, 9
    return *widths, clamp(room - sum(widths), len("assisted"), _WIDEST_NOTES)


def _cells(result: Result, widths: Sequence[int]) -> Sequence[Sequence[str]]:
    """The lines of each cell. A long deal number and the notes may need several."""
    day = time.strftime("%Y-%m-%d", time.localtime(result.ended))
    deal = "-" if result.deal is None else str(result.deal)
    score = "" if result.score is None else f"{result.score} pts"
    notes = list(filter(None, (result.level, score, "assisted" if result.assisted else "")))
    return (
        [NO_ARROW + day],
        wrapped_lines(deal, widths[1] - 1, "fold"),
        [_WORDS[result.result]],
        [f"{result.moves:>5}"],
        [f"{clock(result.seconds):>8}"],
        wrapped_lines(" ".join(notes), widths[-1], "fold") if widths[-1] >= _ROOM_FOR_TWO_NOTES else notes,
    )
