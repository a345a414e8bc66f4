"""A Textual layout for a screen that works out its widgets' boxes itself."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from textual.geometry import NULL_OFFSET, NULL_SPACING, Region, Size
from textual.layout import ArrangeResult, Layout, WidgetPlacement
from textual.widget import Widget

from cardtui.games.scene import Box


class BoxLayout(Layout):
    name = "boxes"

    def __init__(self, boxes: Callable[[], Mapping[Widget, Box]]) -> None:
        self._boxes = boxes

    def arrange(self, parent: Widget, children: list[Widget], size: Size, greedy: bool = True) -> ArrangeResult:
        boxes = self._boxes()
        placed = (child for child in children if child in boxes)
        return [WidgetPlacement(Region(*boxes[child]), NULL_OFFSET, NULL_SPACING, child) for child in placed]


def columns(space: Box, widths: Sequence[int], gap: int = 1) -> list[Box]:
    """Boxes side by side in the middle of a space. The last is narrower than it asks if there is too little room."""
    spare = space.w - sum(widths) - gap * (len(widths) - 1)
    x, boxes = space.x + max(0, spare) // 2, []
    for width in widths:
        boxes.append(Box(x, space.y, min(width, space.right - x), space.h))
        x += width + gap
    return boxes


def inset(box: Box, across: int, down: int) -> Box:
    return Box(box.x + across, box.y + down, box.w - 2 * across, box.h - 2 * down)


def split(box: Box, rows: int) -> tuple[Box, Box]:
    """The first rows of a box, and the rest."""
    return box._replace(h=rows), box._replace(y=box.y + rows, h=box.h - rows)
