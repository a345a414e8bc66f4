"""Panels that scroll. Textual's `Markdown` makes a widget of every paragraph, and is slow to open."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType

from cardtui.ui.art.canvas import Canvas, Cell
from cardtui.ui.context import Context
from cardtui.ui.widgets.bars import BarKey
from cardtui.ui.widgets.panel import Panel

Lines = Sequence[Sequence[Cell]]
PAGING = (BarKey("PgDn", "more", "press('pagedown')"), BarKey("PgUp", "back up", "press('pageup')"))
WIDEST_TEXT = 96
"""Longer lines are hard to read."""
_WHEEL_LINES = 2


class ScrollingPanel(Panel, can_focus=True, inherit_bindings=False):
    """Shows as many lines as fit. Its right edge is a scroll bar, which can be clicked and dragged."""

    top = 0
    """The number of the first line that shows."""

    @property
    def line_count(self) -> int:
        raise NotImplementedError

    def draw_line(self, canvas: Canvas, number: int, y: int) -> None:
        raise NotImplementedError

    @property
    def last_top(self) -> int:
        return max(0, self.line_count - self.inside.h)

    def show_from(self, top: int) -> None:
        self.top = max(0, min(top, self.last_top))
        self.redraw()

    def draw(self, canvas: Canvas) -> None:
        inside, count, last_top = self.inside, self.line_count, self.last_top
        self.top = min(self.top, last_top)
        for y, number in enumerate(range(self.top, min(count, self.top + inside.h)), inside.y):
            self.draw_line(canvas, number, y)
        if last_top:
            length = max(1, inside.h * inside.h // count)
            start = inside.y + (inside.h - length) * self.top // last_top
            for y in range(start, start + length):
                canvas.write(inside.right, y, "█", self.ink("place"))

    def on_mouse_scroll_down(self) -> None:
        self.show_from(self.top + _WHEEL_LINES)

    def on_mouse_scroll_up(self) -> None:
        self.show_from(self.top - _WHEEL_LINES)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if event.x == self.inside.right and event.y >= self.inside.y and self.last_top:
            self.capture_mouse()
            self._follow_pointer(event.y)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self.app.mouse_captured is self:
            self._follow_pointer(event.y)

    def on_mouse_up(self) -> None:
        self.release_mouse()

    def _follow_pointer(self, y: int) -> None:
        self.show_from(self.last_top * (y - self.inside.y) // max(1, self.inside.h - 1))


class Reader(ScrollingPanel):
    """Long text."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "lines(-1)"),
        Binding("down", "lines(1)"),
        Binding("pageup", "pages(-1)"),
        Binding("pagedown,space", "pages(1)"),
        Binding("home", "start"),
        Binding("end", "end"),
    ]

    def __init__(
        self, context: Context, typeset: Callable[[int], Lines], title: str = "", id: str = "", at_end: bool = False
    ) -> None:
        """`typeset` lays the text out for a given width."""
        super().__init__(context, title, id)
        self._typeset, self._at_end = typeset, at_end
        self._lines: Lines = ()
        self._width: int | None = None

    def lines_for(self, width: int) -> Lines:
        if width != self._width:
            self._width, self._lines = width, self._typeset(width)
            if self._at_end:
                self.top = len(self._lines)
        return self._lines

    def text_changed(self) -> None:
        self._width = None
        self.redraw()

    @property
    def line_count(self) -> int:
        return len(self.lines_for(self.inside.w - 2))

    def draw_line(self, canvas: Canvas, number: int, y: int) -> None:
        canvas.put(self.inside.x + 1, y, self._lines[number])

    def action_lines(self, step: int) -> None:
        self.show_from(self.top + step)

    def action_pages(self, step: int) -> None:
        self.show_from(self.top + step * self.inside.h)

    def action_start(self) -> None:
        self.show_from(0)

    def action_end(self) -> None:
        self.show_from(self.last_top)
