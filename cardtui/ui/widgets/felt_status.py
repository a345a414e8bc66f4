"""The status lines under a felt. They change with most keys, so they are drawn as the cards are, from shared rows."""

from __future__ import annotations

from textual.geometry import Region
from textual.strip import Strip

from cardtui.engine.errors import printable
from cardtui.ui.art.canvas import Cell, cells, clipped, sentence
from cardtui.ui.context import Context
from cardtui.ui.table.status import StatusText
from cardtui.ui.widgets.bars import StatusLine
from cardtui.ui.widgets.canvas import strip_of


class FeltStatusLine(StatusLine):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._player = context

    def render_lines(self, crop: Region) -> list[Strip]:
        width, filters = self.outer_size.width, self.get_line_filters()
        rows = (self.rows[y] if y < len(self.rows) else StatusText() for y in crop.line_range)
        return [strip_of(_padded(row, width), self._player, filters).crop(crop.x, crop.right) for row in rows]


def _padded(row: StatusText, width: int) -> tuple[Cell, ...]:
    line = cells(" ", "bar") + sentence(clipped(printable(row.text), width - 2), f"bar {row.ink}")
    return line + cells(" " * (width - len(line)), "bar")
