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
            if regions := [region for y in changed if (region := self._difference(old[y], rows[y], y))]:
                self.refresh(*regions)

    def _difference(self, old: list[Cell], new: list[Cell], y: int) -> Region | None:
        if old == new:
            return None
        start, end = 0, len(new)
        while old[start] == new[start]:
            start += 1
        while old[end - 1] == new[end - 1]:
            end -= 1
        return Region(start, y, end - start, 1)

    def render_line(self, y: int) -> Strip:
        if y not in self._strips:
            row = self._rows[y] if y < len(self._rows) else []
            runs = groupby(row, itemgetter(1))
            segments = [Segment("".join(map(itemgetter(0), run)), self._theme.style(ink)) for ink, run in runs]
            self._strips[y] = Strip(segments, len(row))
        return self._strips[y]

    def render_lines(self, crop: Region) -> list[Strip]:
        # The theme has settled every colour, so Textual's borders, padding and filters have nothing to add.
        lines = map(self.render_line, crop.line_range)
        return [
            line if not crop.x and line.cell_length == crop.width else line.crop_extend(crop.x, crop.right, None)
            for line in lines
        ]


class PileWidget(Surface):
    """A pile, a hand or the meld area, named as the layout names it."""

    box = Box(0, 0, 0, 0)

    def place(self, box: Box) -> None:
        if box != self.box:
            self.box = box
            self.styles.offset, self.styles.width, self.styles.height = (box.x, box.y), box.w, box.h


class Felt(Surface):
    """The whole page, beneath the piles."""

    def __init__(self, theme: Theme) -> None:
        super().__init__("felt", theme)
        self.piles: dict[str, PileWidget] = {}
        self._boxes: Mapping[str, Box] = {}

    def present(self, canvas: Canvas, boxes: Mapping[str, Box], theme: Theme) -> None:
        self.show(canvas.rows, theme)
        self._deal_out()
        if boxes != self._boxes:
            self._boxes = boxes
            # Making widgets takes longer than drawing, so a new table is shown first and gets them afterwards.
            self.call_after_refresh(self._arrange)

    def _deal_out(self) -> None:
        for pile in self.piles.values():
            x, y, w, h = pile.box
            pile.show([row[x : x + w] for row in self._rows[y : y + h]], self._theme)

    def _difference(self, old: list[Cell], new: list[Cell], y: int) -> Region | None:
        """What lies under a pile is that widget's to refresh."""
        new = new.copy()
        for pile in self.piles.values():
            x, top, w, h = pile.box
            if top <= y < top + h:
                new[x : x + w] = old[x : x + w]
        return super()._difference(old, new, y)

    def _arrange(self) -> None:
        if not self.is_attached:
            # The player has quit since the frame was drawn.
            return
        for name in self.piles.keys() - self._boxes.keys():
            gone = self.piles.pop(name)
            gone.display = False
            gone.remove()
        new = {name: PileWidget(name, self._theme) for name in self._boxes if name not in self.piles}
        self.piles.update(new)
        for name, box in self._boxes.items():
            self.piles[name].place(box)
        self._deal_out()
        if new:
            self.mount(*new.values())
        # Whatever changed while the widgets were on their way may have been left to one that was not there yet.
        self.call_after_refresh(self.refresh)
