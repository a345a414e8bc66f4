"""A page of text that scrolls."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from cardtui.games.scene import Box
from cardtui.ui.drawing.canvas import Canvas, Cell
from cardtui.ui.page import Page, Zone
from cardtui.ui.shell import Shell

Lines = Sequence[Sequence[Cell]]
_WIDEST = 92


class Reader(Page):
    def __init__(self, shell: Shell, title: str, detail: str, compose: Callable[[int], Lines], at_end: bool = False):
        """`compose` sets the text to a width."""
        super().__init__(shell)
        self.title, self.detail, self._compose = title, detail, compose
        self.first = 0
        self.resized()
        self.scroll(len(self.lines) * at_end)

    @property
    def room(self) -> Box:
        width = min(_WIDEST, self.shell.width - 5)
        return Box((self.shell.width - width) // 2, 2, width, self.shell.height - 4)

    def resized(self) -> None:
        self.lines = self._compose(self.room.w)
        self.scroll(0)

    def scroll(self, rows: int) -> None:
        self.first = max(0, min(self.first + rows, len(self.lines) - self.room.h))

    def do(self, action: str) -> None:
        page, whole = self.room.h - 2, len(self.lines)
        steps = {"up": -1, "down": 1, "pageup": -page, "pagedown": page, "mark": page, "home": -whole, "end": whole}
        if action in steps:
            self.scroll(steps[action])
        elif action in ("back", "cancel", "help", "log", "select"):
            self.shell.close()

    def buttons(self) -> list[tuple[str, str]]:
        return []

    def key_for(self, action: str) -> str:
        return {"pageup": "PgUp", "pagedown": "PgDn"}.get(action) or super().key_for(action)

    def paint(self, canvas: Canvas) -> None:
        room = self.room
        canvas.fill(canvas.whole, "panel")
        for y, line in enumerate(self.lines[self.first : self.first + room.h], room.y):
            canvas.put(room.x, y, line)
        paging = [("pagedown", "more"), ("pageup", "back up")] * (len(self.lines) > room.h)
        if paging:
            self._paint_scrollbar(canvas, room)
        self.header(canvas, self.title, self.detail, ink="chosen")
        self.footer(canvas, [*self.buttons(), *paging], [("cancel", "close")])

    def _paint_scrollbar(self, canvas: Canvas, room: Box) -> None:
        hidden = len(self.lines) - room.h
        size = max(1, room.h * room.h // len(self.lines))
        top = round((room.h - size) * self.first / hidden)
        for n in range(room.h):
            canvas.write(room.right + 1, room.y + n, "█" if top <= n < top + size else "│", "panel muted")
            rows = round(hidden * n / (room.h - 1)) - self.first
            self.zones.append(Zone(Box(room.right, room.y + n, 3, 1), partial(self.scroll, rows)))
