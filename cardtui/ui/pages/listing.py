"""A full page with a list that may be longer than the screen."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from cardtui.games.scene import Box
from cardtui.ui.drawing.canvas import Canvas
from cardtui.ui.page import Zone
from cardtui.ui.pages.dialog import Panel
from cardtui.ui.shell import Shell


class Listing(Panel):
    floats = False

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._first = 0

    def window(self, canvas: Canvas, room: Box, rows: int) -> Iterator[tuple[int, Box]]:
        """The rows in sight and their places, with a row for each way in which there are more."""
        fit = room.h if rows <= room.h else room.h - 2
        self._first = max(0, min(self._first, self.chosen, rows - fit), self.chosen - fit + 1)
        top = room.y + (rows > room.h)
        for n in range(self._first, min(rows, self._first + fit)):
            yield n, Box(room.x, top + n - self._first, room.w, 1)
        ways = (
            (room.y, "▲", self._first, self._first - fit),
            (room.bottom - 1, "▼", rows - self._first - fit, self._first + 2 * fit - 1),
        )
        for y, arrow, more, goal in ways:
            if more > 0:
                canvas.write(room.x + 2, y, f"{arrow} {more} more", "panel muted")
                self.zones.append(
                    Zone(Box(room.x, y, room.w, 1), partial(setattr, self, "chosen", max(0, min(rows - 1, goal))))
                )

    def tabs(self, canvas: Canvas, x: int, titles: list[str], current: int, choose: partial[None]) -> None:
        for n, title in enumerate(titles):
            text = f"[{title}]" if n == current else f" {title} "
            end = canvas.write(x, 2, text, "panel accent" if n == current else "panel muted")
            self.zones.append(Zone(Box(x, 2, end - x, 1), partial(choose, n)))
            x = end + 1
