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
_MARGIN: Cell = (" ", "panel")


class Reader(ScrollView, can_focus=True, inherit_css=False):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("space", "page_down")]

    def __init__(
        self, context: Context, typeset: Callable[[int], Lines], name: str, id: str, at_end: bool = False
    ) -> None:
        """`typeset` lays the text out for a given width."""
        super().__init__(name=name, id=id)
        self.set_reactive(Reader.auto_links, False)
        self.context, self._typeset, self._at_end = context, typeset, at_end
        self._lines: Lines = ()
        self._width: int | None = None

    def _lines_for(self, width: int) -> Lines:
        if width != self._width:
            # The text has a margin on each side, and then comes the scroll bar.
            self._width, self._lines = width, self._typeset(max(1, width - 2 - self.scrollbar_size_vertical))
        return self._lines

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._lines_for(width))

    def on_resize(self) -> None:
        self.virtual_size = Size(0, len(self._lines_for(self.size.width)))
        if self._at_end:
            self.scroll_to(y=self.max_scroll_y, animate=False, force=True)

    def render_line(self, y: int) -> Strip:
        lines, number = self._lines_for(self.size.width), self.scroll_offset.y + y
        return strip_of((_MARGIN, *(lines[number] if number < len(lines) else ())), self.context)
