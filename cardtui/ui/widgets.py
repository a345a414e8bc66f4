"""The widgets: the felt, and on it one for each pile, hand or meld area."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import groupby
from operator import itemgetter

from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from cardtui.games.scene import Box
from cardtui.ui.drawing.canvas import Canvas, Cell
from cardtui.ui.drawing.themes import Theme


class Surface(Widget):
    """Shows one box of the page, line by line, and refreshes only the cells that change."""

    ALLOW_SELECT = False

    def __init__(self, name: str, theme: Theme) -> None:
        super().__init__(name=name)
        self._theme = theme
        self._rows: list[list[Cell]] = []
        self._strips: dict[int, Strip] = {}

    def show(self, rows: list[list[Cell]], theme: Theme) -> None:
        old, self._rows = self._rows, rows
        if theme is not self._theme or len(old) != len(rows) or (rows and len(old[0]) != len(rows[0])):
            self._theme, self._strips = theme, {}
            self.refresh()
        elif old != rows:
            changed = [y for y, row in enumerate(rows) if row != old[y]]
            for y in changed:
                self._strips.pop(y, None)
            self.refresh(*(_difference(old[y], rows[y], y) for y in changed))

    def render_line(self, y: int) -> Strip:
        if y not in self._strips:
            row = self._rows[y] if y < len(self._rows) else []
            runs = groupby(row, itemgetter(1))
            segments = [Segment("".join(map(itemgetter(0), run)), self._theme.style(ink)) for ink, run in runs]
            self._strips[y] = Strip(segments, len(row))
        return self._strips[y]

    def render_lines(self, crop: Region) -> list[Strip]:
        # The theme has settled every colour, so Textual's borders, padding and filters have nothing to add.
        return [self.render_line(y).crop_extend(crop.x, crop.right, None) for y in crop.line_range]


class PileWidget(Surface):
    """A pile, a hand or the meld area, named as the layout names it."""

    box = Box(0, 0, 0, 0)

    def place(self, box: Box) -> None:
        if box != self.box:
            self.box = box
            self.styles.offset, self.styles.width, self.styles.height = (box.x, box.y), box.w, box.h


class Felt(Surface):
    """Everything around the piles."""

    def __init__(self, theme: Theme) -> None:
        super().__init__("felt", theme)
        self.piles: dict[str, PileWidget] = {}
        self._covered: list[tuple[int, int, int, list[Cell]]] = []

    def present(self, canvas: Canvas, boxes: Mapping[str, Box], theme: Theme) -> None:
        """Hand each widget its part of the canvas, which is used up."""
        self._arrange(boxes, theme)
        rows = canvas.rows
        for pile in self.piles.values():
            x, y, w, h = pile.box
            pile.show([row[x : x + w] for row in rows[y : y + h]], theme)
        # What lies under a pile never shows, so it must not count as a change.
        for y, start, stop, blank in self._covered:
            if y < canvas.height and stop <= canvas.width:
                rows[y][start:stop] = blank
        self.show(rows, theme)

    def _arrange(self, boxes: Mapping[str, Box], theme: Theme) -> None:
        if boxes == {name: pile.box for name, pile in self.piles.items()}:
            return
        for name in self.piles.keys() - boxes.keys():
            gone = self.piles.pop(name)
            gone.display = False
            gone.remove()
        new = {name: PileWidget(name, theme) for name in boxes if name not in self.piles}
        self.piles.update(new)
        for name, box in boxes.items():
            self.piles[name].place(box)
        if new:
            self.mount(*new.values())
        self._covered = [
            (y, box.x, box.right, [(" ", "")] * box.w) for box in boxes.values() for y in range(box.y, box.bottom)
        ]


def _difference(old: list[Cell], new: list[Cell], y: int) -> Region:
    start, end = 0, len(new)
    while old[start] == new[start]:
        start += 1
    while old[end - 1] == new[end - 1]:
        end -= 1
    return Region(start, y, end - start, 1)
