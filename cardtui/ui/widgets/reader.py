"""Long text that scrolls. Textual's `Markdown` makes a widget of every paragraph, and is slow to open."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from cardtui.ui.art.canvas import Cell
from cardtui.ui.context import Context
from cardtui.ui.widgets.bars import BarKey
from cardtui.ui.widgets.canvas import strip_of

Lines = Sequence[Sequence[Cell]]
PAGING = (BarKey("PgDn", "more", "press('pagedown')"), BarKey("PgUp", "back up", "press('pageup')"))
_SCROLLBAR = 2


class Reader(ScrollView, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("space", "page_down")]

    def __init__(self, context: Context, typeset: Callable[[int], Lines], at_end: bool = False, id: str = "") -> None:
        """`typeset` lays the text out for a given width."""
        super().__init__(id=id or None, classes="area")
        self.context, self._typeset, self._at_end = context, typeset, at_end
        self._lines: Lines = ()
        self._width = 0

    def on_resize(self) -> None:
        self._fit()
        self.virtual_size = Size(self._width, len(self._lines))
        if self._at_end:
            self.scroll_end(animate=False)

    def _fit(self) -> None:
        width = max(20, self.size.width - _SCROLLBAR)
        if width != self._width:
            self._width, self._lines = width, self._typeset(width)

    def render_line(self, y: int) -> Strip:
        self._fit()
        y += self.scroll_offset.y
        strip = strip_of(self._lines[y] if y < len(self._lines) else (), self.context)
        return strip.crop_extend(0, self.size.width, self.context.inks.style("panel"))
