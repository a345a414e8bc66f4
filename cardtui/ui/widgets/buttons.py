"""A row of buttons that is one widget, and goes on in another row where the window is narrow."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual import events
from textual.geometry import Size

from cardtui.games.scene import Box
from cardtui.ui.art.canvas import Canvas
from cardtui.ui.context import Context
from cardtui.ui.widgets.canvas import CanvasWidget


class Button(NamedTuple):
    label: str
    action: str
    """The screen's Textual action that a click runs."""


def button_boxes(buttons: Sequence[Button], width: int, centred: bool = False) -> list[Box]:
    """Where each button lies. A blank line keeps the rows apart."""
    rows: list[list[Box]] = [[]]
    for button in buttons:
        x, needed = rows[-1][-1].right + 1 if rows[-1] else 0, cell_len(button.label) + 2
        if x and x + needed > width:
            x = 0
            rows.append([])
        rows[-1].append(Box(x, 2 * (len(rows) - 1), needed, 1))
    return [box.moved((width - row[-1].right) // 2 if centred else 0, 0) for row in rows for box in row]


class ButtonRow(CanvasWidget):
    """The buttons take no focus, because each action has a key of its own."""

    def __init__(self, context: Context, *buttons: Button, ink: str = "panel", centred: bool = False) -> None:
        """`ink` is that of the surface on which the buttons lie."""
        super().__init__(context)
        self.buttons: Sequence[Button] = buttons
        self._ink, self._centred = ink, centred

    def show(self, buttons: Sequence[Button]) -> None:
        if list(buttons) != list(self.buttons):
            self.buttons = buttons
            self._draw()
            self.refresh(layout=True)

    def boxes(self, width: int) -> list[Box]:
        return button_boxes(self.buttons, width, self._centred)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return max((box.bottom for box in self.boxes(width)), default=0)

    def on_resize(self) -> None:
        self._draw()

    def _draw(self) -> None:
        canvas = Canvas(Box(0, 0, *self.size), self._ink)
        for button, box in zip(self.buttons, self.boxes(self.size.width), strict=True):
            canvas.write(box.x, box.y, f" {button.label} ", "button")
        self.present(canvas)

    async def on_click(self, event: events.Click) -> None:
        for button, box in zip(self.buttons, self.boxes(self.size.width), strict=True):
            if box.holds(event.x, event.y):
                event.stop()
                await self.run_action(f"screen.{button.action}")
