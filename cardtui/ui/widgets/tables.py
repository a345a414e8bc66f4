"""Tables of plain text: Textual's `DataTable`, with columns that always stay apart."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar, NamedTuple

from rich.cells import cell_len, set_cell_size
from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.coordinate import Coordinate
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
_NOTES = "notes"
_ROOM_FOR_NOTES = 15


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
        return [
            GAP + (set_cell_size(line, self.width) if self.is_text else line.strip().rjust(self.width))
            for line in lines
        ]


def width_of(columns: Sequence[Column]) -> int:
    return sum(len(GAP) + column.width for column in columns)


def title_lines(columns: Sequence[Column]) -> list[str]:
    return row_lines(columns, [column.title for column in columns], at_the_bottom=True)


def row_lines(columns: Sequence[Column], cells: Cells, at_the_bottom: bool = False) -> list[str]:
    """The lines of a row. A cell with fewer lines than the others stands at the top, unless `at_the_bottom`."""
    blocks = [column.lines(cell) for column, cell in zip(columns, cells, strict=True)]
    height = max(map(len, blocks), default=0)
    for column, block in zip(columns, blocks, strict=True):
        blanks = [" " * width_of([column])] * (height - len(block))
        block[:] = blanks + block if at_the_bottom else block + blanks
    return ["".join(parts) for parts in zip(*blocks, strict=True)]


class TextTable(DataTable[Text], can_focus=False, inherit_css=False):
    """A table that is only read. Each row is one cell to Textual, which takes as long for a cell as for a line."""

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
            titles = title_lines(columns)
            self.header_height = len(titles)
            self.add_column(Text("\n".join(titles)), width=width_of(columns))
        for row in rows[self.row_count :]:
            lines = row_lines(columns, row)
            self.add_row(Text("\n".join(lines)), height=len(lines))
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

    def validate_cursor_coordinate(self, value: Coordinate) -> Coordinate:
        # In an empty table Textual would move the cursor up into the header, which has no style for it.
        row, column = super().validate_cursor_coordinate(value)
        return Coordinate(max(0, row), column)

    def on_click(self, event: events.Click) -> None:
        # Textual opens a row only if it is chosen already, which would take a second click.
        if (row := event.style.meta.get("row", -1)) >= 0:
            self.move_cursor(row=row)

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


class TableForm(NamedTuple):
    titles: Sequence[str]
    texts: Sequence[str]
    """The titles of the columns that hold text, and not figures."""
    if_empty: str
    notes: str = ""
    """The title of a last column, which has the rest of the room. Each row then has one more cell."""
    as_notes: Mapping[str, str] = {}
    """These columns become notes in these words, one after another, until the notes have room."""


class FittedTable(RowTable):
    """Its columns are as wide as their cells, and one that is empty in every row is left out."""

    def __init__(
        self, context: Context, name: str, id: str, form: TableForm, near_end: Callable[[], object] = lambda: None
    ) -> None:
        """`near_end` is called when the last rows are scrolled into view, so that more can be added."""
        super().__init__(context, name, id)
        self._form, self._near_end = form, near_end
        self._cells: list[dict[str, str]] = []
        self._room = 0
        self._row_to_choose: int | None = None

    def show(self, rows: Sequence[Sequence[object]], chosen: int | None = None) -> None:
        """By default the chosen row is the one in the same place as before."""
        titles = (*self._form.titles, _NOTES)
        self._cells = [{_NOTES: "", **dict(zip(titles, map(str, row), strict=False))} for row in rows]
        self._room, self._row_to_choose = 0, chosen
        self.fit()

    def on_resize(self) -> None:
        self.fit()

    def fit(self) -> None:
        """Lay the rows out for the table's width, unless they already are. A hidden table has no width."""
        if (room := self.scrollable_content_region.width) in (0, self._room):
            return
        chosen = self.cursor_row if self._row_to_choose is None else self._row_to_choose
        self._room, self._row_to_choose, columns = room, None, self._columns_in(room)
        self.fill(list(columns.values()), [self._row_of(cells, list(columns)) for cells in self._cells])
        if self.cursor_row != chosen:
            self.move_cursor(row=chosen)

    def _columns_in(self, room: int) -> dict[str, Column]:
        form = self._form
        if not self._cells:
            return {_NOTES: Column(form.if_empty, len(form.if_empty), is_text=True)}
        cells = {title: [row[title] for row in self._cells] for title in form.titles}
        columns = {title: Column.holding(title, own, title in form.texts) for title, own in cells.items() if any(own)}
        has_notes = any(row[_NOTES] for row in self._cells)
        for title in form.as_notes:
            if width_of(list(columns.values())) + has_notes * (len(GAP) + _ROOM_FOR_NOTES) > room:
                has_notes = True
                columns.pop(title, None)
        if has_notes:
            columns[_NOTES] = Column(form.notes, max(1, room - width_of(list(columns.values())) - len(GAP)), True)
        return columns

    def _row_of(self, cells: dict[str, str], titles: Sequence[str]) -> list[str]:
        as_notes = self._form.as_notes.items()
        moved = [words.format(cells[title]) for title, words in as_notes if title not in titles and cells[title]]
        notes = ", ".join(filter(None, (cells[_NOTES], *moved)))
        return [notes if title == _NOTES else cells[title] for title in titles]

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        if new_value + self.size.height >= self.max_scroll_y:
            self._near_end()
