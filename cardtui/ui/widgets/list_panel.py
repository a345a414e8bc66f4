"""The lists of pages and dialogs. Textual's `OptionList` and `DataTable` take too long to style and draw."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from rich.cells import cell_len
from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Offset, Size
from textual.message import Message

from cardtui.engine.errors import printable
from cardtui.ui.art.canvas import Canvas, cells, wrapped_lines
from cardtui.ui.context import Context
from cardtui.ui.input.caret import HasCaret
from cardtui.ui.widgets.reader import ScrollingPanel

_ARROW, _INDENT = "► ", "  "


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
    detail_may_follow: bool = False
    """Whether the detail joins the first line if there is room for it."""


def heading(text: str, ink: str = "accent") -> Row:
    return Row(text, ink=ink, can_be_chosen=False)


DIVIDER = heading("─", "place")


class _Line(NamedTuple):
    row: int
    text: str
    ink: str
    is_first: bool


class ListPanel(HasCaret, ScrollingPanel):
    """A list with an arrow at the chosen row, for terminals and players that cannot tell its colour."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "step(-1)"),
        Binding("down", "step(1)"),
        Binding("pageup", "pages(-1)"),
        Binding("pagedown", "pages(1)"),
        Binding("home", "first"),
        Binding("end", "last"),
        Binding("enter,space", "select"),
    ]
    follows_pointer = False
    """Whether the row under the mouse pointer becomes the chosen one."""
    ink_without_focus = ""
    """The ink of the chosen row while the focus is elsewhere. By default that row looks like any other."""

    @dataclass
    class Moved(Message):
        """Another row has become the chosen one."""

        panel: ListPanel

    @dataclass
    class Selected(Message):
        """The player has pressed Enter on a row, or has clicked it."""

        panel: ListPanel
        row: Row

    def __init__(self, context: Context, rows: Iterable[Row] = (), title: str = "", id: str = "") -> None:
        super().__init__(context, title, id)
        self.items: Sequence[Row] = list(rows)
        self.chosen = next(iter(self._choosable), 0)
        """The index of the chosen row."""
        self._lines: list[_Line] = []
        self._width: int | None = None
        self._revealed: object = None

    # The rows.

    @property
    def chosen_row(self) -> Row | None:
        return self.items[self.chosen] if self.items and self.items[self.chosen].can_be_chosen else None

    @property
    def _choosable(self) -> list[int]:
        return [index for index, row in enumerate(self.items) if row.can_be_chosen]

    def show_rows(self, rows: Iterable[Row], chosen: int | None = None) -> None:
        """Replace the rows. By default the chosen row is the one in the same place as before."""
        rows, chosen = list(rows), self.chosen if chosen is None else chosen
        if (rows, chosen) != (self.items, self.chosen):
            self.items, self._width = rows, None
            self.chosen = max(0, min(chosen, len(rows) - 1))
            self.redraw()

    def choose(self, index: int) -> None:
        if index != self.chosen:
            self.chosen = index
            self.redraw()
            self.post_message(self.Moved(self))

    # Drawing.

    @property
    def lines(self) -> list[_Line]:
        width = self.inside.w - len(_ARROW) - 1
        if width != self._width:
            self._width = width
            self._lines = [line for index, row in enumerate(self.items) for line in _lines_of(row, index, width)]
        return self._lines

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        """A dialog's list, which has no edges, is as high as its rows."""
        # A column is kept for the scroll bar, and another before it.
        text_width = width - len(_ARROW) - 2
        return sum(len(list(_lines_of(row, index, text_width))) for index, row in enumerate(self.items))

    @property
    def line_count(self) -> int:
        return len(self.lines)

    @property
    def _chosen_lines(self) -> list[int]:
        return [number for number, line in enumerate(self.lines) if line.row == self.chosen] or [0]

    @property
    def caret(self) -> Offset:
        inside = self.inside
        y = max(0, min(self._chosen_lines[0] - self.top, inside.h - 1))
        return self.region.offset + Offset(inside.x, inside.y + y)

    def draw(self, canvas: Canvas) -> None:
        # The chosen row is brought into view only once, so that the wheel can scroll it out again.
        if self._revealed != (self.chosen, self.inside):
            self._revealed = self.chosen, self.inside
            self._reveal_chosen()
        super().draw(canvas)

    def _reveal_chosen(self) -> None:
        """The headings at the start and the notes at the end come into view with the row next to them."""
        lines, choosable = self._chosen_lines, self._choosable
        first = 0 if self.chosen in choosable[:1] else lines[0]
        last = self.line_count - 1 if self.chosen in choosable[-1:] else lines[-1]
        self.top = min(max(self.top, last + 1 - self.inside.h), first)

    def draw_line(self, canvas: Canvas, number: int, y: int) -> None:
        inside, (index, text, ink, is_first) = self.inside, self._lines[number]
        row, note_ink = self.items[index], self.items[index].note_ink
        if row is DIVIDER:
            text *= inside.w - len(_ARROW) - 1
        if index == self.chosen and row.can_be_chosen:
            if self.is_focused or not self.can_focus:
                ink = note_ink = "chosen"
                canvas.write(inside.x, y, (_ARROW * is_first).ljust(inside.w), self.ink(ink))
            else:
                ink = self.ink_without_focus or ink
        canvas.write(inside.x + len(_ARROW), y, text, self.ink(ink))
        if is_first and row.note:
            note = cells(row.note, self.ink(note_ink))
            canvas.put(inside.right - 1 - len(note), y, note)

    # Keys and the mouse.

    def action_step(self, step: int) -> None:
        if self.chosen in (choosable := self._choosable):
            self.choose(choosable[(choosable.index(self.chosen) + step) % len(choosable)])

    def action_pages(self, step: int) -> None:
        if self.lines:
            number = self._chosen_lines[0] + step * self.inside.h
            self._choose_nearest(self.lines[max(0, min(number, self.line_count - 1))].row)

    def action_first(self) -> None:
        self._choose_nearest(0)

    def action_last(self) -> None:
        self._choose_nearest(len(self.items))

    def _choose_nearest(self, wanted: int) -> None:
        self.choose(min(self._choosable, key=lambda index: abs(index - wanted), default=self.chosen))

    def action_select(self) -> None:
        if row := self.chosen_row:
            self.post_message(self.Selected(self, row))

    def row_at(self, event: events.MouseEvent) -> int | None:
        """The index of the row under the pointer, if it can be chosen."""
        number = self.top + event.y - self.inside.y
        if not self.inside.holds(event.x, event.y) or number >= self.line_count or self.app.mouse_captured:
            return None
        index = self.lines[number].row
        return index if self.items[index].can_be_chosen else None

    def point_at(self, index: int) -> None:
        """Choose a row without scrolling, so that it stays under the pointer."""
        self._revealed = index, self.inside
        self.choose(index)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self.follows_pointer and (index := self.row_at(event)) is not None:
            self.point_at(index)

    async def on_click(self, event: events.Click) -> None:
        if (index := self.row_at(event)) is not None:
            self.point_at(index)
            self.action_select()


def _lines_of(row: Row, index: int, width: int) -> Iterator[_Line]:
    if row.detail_may_follow and cell_len(joined := f"{row.text}  {row.detail}") <= width:
        row = row._replace(text=joined, detail="")
    first, *others = _wrapped(row.text, width - (cell_len(row.note) + 1 if row.note else 0))
    yield _Line(index, first, row.ink, True)
    for text in _wrapped(" ".join(others), width - len(_INDENT)) if others else ():
        yield _Line(index, _INDENT + text, row.ink, False)
    for text in _wrapped(row.detail, width - len(_INDENT)) if row.detail else ():
        yield _Line(index, _INDENT + text, "muted", False)


def _wrapped(text: str, width: int) -> Sequence[str]:
    text = printable(text)
    return [text] if cell_len(text) <= width else wrapped_lines(text, width, "fold")
