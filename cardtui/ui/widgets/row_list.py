"""The lists of pages and dialogs: Textual's `OptionList`, with an arrow at the chosen row."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import ClassVar, NamedTuple

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style as RichStyle
from textual import events
from textual.binding import Binding, BindingType
from textual.css.styles import RulesMap
from textual.geometry import Offset, Region, Size
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from cardtui.engine.errors import printable
from cardtui.terminal.caches import drawing_cache
from cardtui.ui.art.canvas import wrapped_lines
from cardtui.ui.art.themes import Inks
from cardtui.ui.context import Context
from cardtui.ui.input.caret import HasCaret
from cardtui.ui.widgets.marks import NO_ARROW, NOTHING, caret_at, marked

_INDENT = "  "
_Line = tuple[tuple[str, str], ...]
"""Each part of a line is a text and its ink."""


class Row(NamedTuple):
    """A row of a list. Whatever is too long for its line goes on in the next."""

    text: str
    note: str = ""
    """It stands at the right end of the first line."""
    id: str = ""
    detail: str = ""
    """It stands on further lines, indented."""
    ink: str = "text"
    note_ink: str = "text title"
    can_be_chosen: bool = True
    is_ruled: bool = False
    """Whether a rule fills the rest of the line."""


def heading(text: str, ink: str = "accent", is_ruled: bool = False) -> Row:
    return Row(text, ink=ink, can_be_chosen=False, is_ruled=is_ruled)


DIVIDER = heading("", is_ruled=True)


class _Prompt(Visual):
    """A row as an option's prompt, from which Textual learns its height. `RowList` draws it."""

    def __init__(self, row: Row) -> None:
        self._row = row

    def render_strips(self, width: int, height: int | None, style: Style, options: RenderOptions) -> list[Strip]:
        return [Strip([Segment(text) for text, _ in line]) for line in _lines_of(self._row, width)]

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def get_height(self, rules: RulesMap, width: int) -> int:
        return len(_lines_of(self._row, width))


@lru_cache(maxsize=512)
def _lines_of(row: Row, width: int) -> Sequence[_Line]:
    room = width - len(NO_ARROW) - 1
    if row.is_ruled:
        text = f"{row.text} ".lstrip()
        return [((NO_ARROW + text, row.ink), ("─" * (room - cell_len(text)), "place"))]
    note = f" {row.note}" if row.note else ""
    beside_note = max(1, room - cell_len(note))
    first, *others = _wrapped(row.text, beside_note)
    lines: list[_Line] = [((NO_ARROW + set_cell_size(first, beside_note), row.ink), (f"{note} ", row.note_ink))]
    for text, ink in ((" ".join(others), row.ink), (row.detail, "muted")):
        if text:
            lines += [((NO_ARROW + _INDENT + part, ink),) for part in _wrapped(text, room - len(_INDENT))]
    return lines


@drawing_cache(256)
def _strip_of(line: _Line, index: int, width: int, surface: str, inks: Inks) -> Strip:
    """The meta tells Textual which row a click has hit."""
    meta = RichStyle.from_meta({"option": index})
    rest = " " * (width - sum(cell_len(text) for text, _ in line))
    return Strip([Segment(text, inks.style(f"{surface} {ink}") + meta) for text, ink in (*line, (rest, "")) if text])


def _wrapped(text: str, width: int) -> Sequence[str]:
    return wrapped_lines(printable(text), width, "fold")


class RowList(HasCaret, OptionList, inherit_css=False):
    """Its styles are all in pages.tcss, because applying and then overriding Textual's would slow every opening."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("space", "select")]
    COMPONENT_CLASSES: ClassVar[set[str]] = OptionList.COMPONENT_CLASSES - {"option-list--separator"}
    surface = "panel"
    """The ink of the background."""
    follows_pointer = False
    """Whether the row under the mouse pointer becomes the chosen one."""
    ink_without_focus = ""
    """The ink of the chosen row while the focus is elsewhere. By default that row looks like any other."""
    _keeps_still = False
    _width = 0
    _row_lines: Sequence[tuple[int, _Line]] = ()
    """Each line, with the index of its row."""
    _marked_lines = range(0)

    def __init__(self, context: Context, rows: Iterable[Row] = (), name: str = "", id: str | None = None) -> None:
        super().__init__(name=name, id=id)
        self.set_reactive(RowList.auto_links, False)
        self.context = context
        self.rows: Sequence[Row] = []
        self.show_rows(rows)

    @property
    def chosen(self) -> int:
        return self.highlighted or 0

    def show_rows(self, rows: Iterable[Row], chosen: int | None = None) -> None:
        """Replace the rows. By default the chosen row is the one in the same place as before, or else the first."""
        rows, top = list(rows), self.scroll_y
        chosen = self.highlighted if chosen is None else chosen
        with self.prevent(OptionList.OptionHighlighted):
            if rows != self.rows:
                self.rows = rows
                self.set_options(map(self._option_for, rows))
                self.scroll_y = top
                self.refresh()
            self.highlighted = chosen
            if chosen is None:
                self.action_first()

    def _option_for(self, row: Row) -> Option:
        return Option(_Prompt(row), row.id or None, disabled=not row.can_be_chosen)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return super().get_content_height(container, viewport, width - self.scrollbar_size_vertical)

    # The chosen row.

    @property
    def _chosen_lines(self) -> range:
        if self.highlighted is None or not self.rows[self.chosen].can_be_chosen:
            return range(0)
        width = self.scrollable_content_region.width
        *above, height = (len(_lines_of(row, width)) for row in self.rows[: self.chosen + 1])
        return range(sum(above), sum(above) + height)

    @property
    def caret(self) -> Offset:
        return caret_at(self, self._chosen_lines.start)

    def render_lines(self, crop: Region) -> list[Strip]:
        self._width = width = self.scrollable_content_region.width
        self._row_lines = [(index, line) for index, row in enumerate(self.rows) for line in _lines_of(row, width)]
        self._marked_lines = self._chosen_lines
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        # Textual would work out the styles again for every line, and then copy its strip three times.
        if (number := self.scroll_offset.y + y) >= len(self._row_lines):
            return NOTHING
        index, parts = self._row_lines[number]
        line = _strip_of(parts, index, self._width, self.surface, self.context.inks)
        is_active = self.has_focus or not self.can_focus
        if number in self._marked_lines and (ink := "chosen" if is_active else self.ink_without_focus):
            style = self.context.inks.style(f"{self.surface} {ink}")
            return marked(line, style, is_active and number == self._marked_lines.start)
        return line

    def scroll_to_highlight(self, top: bool = False) -> None:
        """The headings at the start and the notes at the end come into view with the row next to them."""
        if self._keeps_still or not self.size:
            return
        if not any(row.can_be_chosen for row in self.rows[: self.chosen]):
            self.scroll_to(y=0, animate=False)
        elif not any(row.can_be_chosen for row in self.rows[self.chosen + 1 :]):
            self.scroll_to(y=self.max_scroll_y, animate=False)
        super().scroll_to_highlight(top)

    def show_section(self, first: int) -> None:
        """Choose this row, and scroll the heading before it to the top."""
        self.point_at(first)
        width = self.scrollable_content_region.width
        self.scroll_to(y=sum(len(_lines_of(row, width)) for row in self.rows[: first - 1]), animate=False)

    def on_resize(self) -> None:
        self.call_next(self.scroll_to_highlight)

    # The mouse.

    def row_at(self, event: events.MouseEvent) -> int | None:
        """The index of the row under the pointer, if it can be chosen."""
        index: int | None = event.style.meta.get("option")
        return index if index is not None and index < len(self.rows) and self.rows[index].can_be_chosen else None

    def point_at(self, index: int) -> None:
        """Choose a row without scrolling, so that it stays under the pointer."""
        self._keeps_still = True
        self.highlighted = index
        self._keeps_still = False

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self.follows_pointer and (index := self.row_at(event)) is not None:
            self.point_at(index)
