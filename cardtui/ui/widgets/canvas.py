"""The base class of the widgets that show a canvas, and the picture of cards on the menu and other pages."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import groupby
from operator import itemgetter

from rich.segment import Segment
from textual.color import TRANSPARENT
from textual.filter import LineFilter
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from cardtui.games.scene import SIZES, Box, Size, Slot
from cardtui.terminal.caches import drawing_cache
from cardtui.ui.art import faces
from cardtui.ui.art.canvas import Canvas, Cell, without_halves
from cardtui.ui.art.themes import Inks
from cardtui.ui.context import Context


def strip_of(row: Sequence[Cell], context: Context, filters: Sequence[LineFilter] = ()) -> Strip:
    return _shared_strip(tuple(row), context.inks, tuple(filters))


@drawing_cache(256)
def _shared_strip(row: tuple[Cell, ...], inks: Inks, filters: tuple[LineFilter, ...]) -> Strip:
    """Rows that are alike share a strip, which remembers how Textual has divided and rendered it."""
    runs = groupby(row, itemgetter(1))
    segments = [Segment("".join(map(itemgetter(0), run)), inks.style(ink)) for ink, run in runs]
    width = Segment.get_line_length(segments)
    if width != len(row) and (whole := without_halves(row)) != list(row):
        return _shared_strip(tuple(whole), inks, filters)
    # The filters are applied to the segments, because a strip is costly to make and each filter would make another.
    for line_filter in filters:
        segments = line_filter.apply(segments, TRANSPARENT)
    return Strip(segments, width)


class CanvasWidget(Widget, inherit_css=False):
    """Shows a canvas through Textual's line API, and refreshes only the cells that change.

    It has no scroll bars or links, and applying their default styles to each pile would slow every start.
    """

    def __init__(self, context: Context, name: str | None = None) -> None:
        super().__init__(name=name)
        self.context = context
        self.rows: list[list[Cell]] = []
        self._strips: list[Strip] = []
        """A strip for each row, or none until the widget is next drawn."""

    def present(self, canvas: Canvas) -> None:
        old, self.rows = self.rows, canvas.rows
        if len(old) != len(self.rows) or (old and len(old[0]) != len(self.rows[0])):
            self._strips.clear()
            self.refresh()
            return
        changed = [_difference(old[y], row, y) for y, row in enumerate(self.rows) if row != old[y]]
        for region in changed if self._strips else ():
            self._strips[region.y] = self._strip_of(self.rows[region.y])
        if changed:
            self.refresh(*changed)

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._strips.clear()

    def _strip_of(self, row: Sequence[Cell]) -> Strip:
        return strip_of(row, self.context, self.get_line_filters())

    def render_line(self, y: int) -> Strip:
        return self._strip_of(self.rows[y] if y < len(self.rows) else ())

    def render_lines(self, crop: Region) -> list[Strip]:
        # The inks have settled every colour, so Textual's pass for borders and padding would only cost time.
        self._strips = self._strips or list(map(self._strip_of, self.rows))
        if self.rows and crop == (0, 0, len(self.rows[0]), len(self.rows)):
            # Textual asks every pile for all its lines in every frame.
            return self._strips
        blank = self.context.inks.style("")
        return [self.render_line(y).crop_extend(crop.x, crop.right, blank) for y in crop.line_range]


def _difference(old: list[Cell], new: list[Cell], y: int) -> Region:
    start, end = 0, len(new)
    while old[start] == new[start]:
        start += 1
    while old[end - 1] == new[end - 1]:
        end -= 1
    if end < len(new) and not new[end][0]:
        end += 1  # Include the right half of a wide letter.
    return Region(start, y, end - start, 1)


class Picture(CanvasWidget):
    """Shows cards that cannot be played, as large as there is room for."""

    def __init__(
        self, context: Context, cards: Callable[[Size], Sequence[Slot]], margin: int = 0, id: str = ""
    ) -> None:
        super().__init__(context)
        if id:
            self.id = id
        self._cards, self._margin = cards, margin

    def on_resize(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        if not self.size:
            return
        canvas, margin = Canvas(Box(0, 0, *self.size)), self._margin
        width, height = (max(0, length - 2 * margin) for length in self.size)
        canvas.stamp(margin, margin, picture_of(self._cards, width, height, self.context).rows)
        self.present(canvas)


def picture_of(cards: Callable[[Size], Sequence[Slot]], width: int, height: int, context: Context) -> Canvas:
    """Draw the cards in the middle of a canvas. If even the smallest are too wide, the last ones are left out."""
    for size in SIZES:
        slots = cards(size)
        if all(slot.box.right <= width and slot.box.bottom <= height for slot in slots):
            break
    slots = [slot for slot in slots if slot.box.right <= width and slot.box.bottom <= height]
    right = max((slot.box.right for slot in slots), default=0)
    bottom = max((slot.box.bottom for slot in slots), default=0)
    canvas = Canvas(Box((right - width) // 2, (bottom - height) // 2, width, height))
    faces.draw_all(canvas, [(slot, faces.BARE) for slot in slots], context.deck)
    return canvas
