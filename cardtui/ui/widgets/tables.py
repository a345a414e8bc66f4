"""Tables of plain text: Textual's `DataTable`, with columns that always stay apart."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from rich.cells import cell_len
from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Offset, Region
from textual.strip import Strip
from textual.widgets import DataTable

from cardtui.engine.errors import printable
from cardtui.ui.art.canvas import wrapped_lines
from cardtui.ui.context import Context
from cardtui.ui.input.caret import HasCaret
from cardtui.ui.widgets.marks import NO_ARROW, NOTHING, caret_at, marked

GAP = NO_ARROW
"""It stands before every column. Before the first, it leaves room for the arrow."""
Cells = Sequence[str]


class Column(NamedTuple):
    """A title or a cell that is wider than its column goes on in another line."""

    title: str
    width: int
    is_text: bool = False
    """Text stands at the left of its column, and figures at the right."""

    @classmethod
    def holding(cls, title: str, cells: Cells, is_text: bool = False) -> Column:
        """The column that is just wide enough for the cells, and for each word of the title."""
        return cls(title, max(map(cell_len, (*title.split(), *cells)), default=1), is_text)

    def lines(self, text: str) -> list[str]:
        lines = wrapped_lines(printable(text), self.width, "fold")
        return [GAP + (line if self.is_text else line.strip().rjust(self.width)) for line in lines]


def width_of(columns: Sequence[Column]) -> int:
    return sum(len(GAP) + column.width for column in columns)


class TextTable(DataTable[Text], can_focus=False, inherit_css=False):
    """A table that is only read."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {
        f"datatable--{part}" for part in ("header", "header-hover", "cursor", "hover")
    }

    def __init__(self, name: str | None = None, id: str | None = None) -> None:
        super().__init__(cursor_type="none", cell_padding=0, name=name, id=id)
        self.set_reactive(TextTable.auto_links, False)
        self._shown_columns: Sequence[Column] = ()
        self._shown_rows: Sequence[Cells] = []

    def fill(self, columns: Sequence[Column], rows: list[Cells]) -> None:
        """If the rows begin with those that show, only the others are added."""
        if columns != self._shown_columns or rows[: self.row_count] != self._shown_rows:
            self.clear(columns=True)
            titles = [column.lines(column.title) for column in columns]
            self.header_height = max(map(len, titles), default=0)
            for column, title in zip(columns, titles, strict=True):
                above = "\n" * (self.header_height - len(title))
                self.add_column(Text(above + "\n".join(title)), width=width_of([column]))
        for row in rows[self.row_count :]:
            cells = [column.lines(cell) for column, cell in zip(columns, row, strict=True)]
            self.add_row(*(Text("\n".join(lines)) for lines in cells), height=max(map(len, cells)))
        self._shown_columns, self._shown_rows = columns, rows


class RowTable(HasCaret, TextTable, can_focus=True):
    """A table in which a row is chosen, and opened with Enter or a click."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "select_cursor"),
        Binding("home", "scroll_top"),
        Binding("end", "scroll_bottom"),
    ]
    _marked_lines = range(0)

    def __init__(self, context: Context, name: str, id: str) -> None:
        super().__init__(name, id)
        self.context, self.cursor_type = context, "row"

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
