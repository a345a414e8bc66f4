"""A row of buttons, which are Textual's links in one widget. It goes on in another row where the window is narrow."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from cardtui.ui.widgets.text import inked, link


class Button(NamedTuple):
    label: str
    action: str
    """The screen's Textual action that a click runs."""


class ButtonRow(Widget, inherit_css=False):
    """The buttons take no focus, because each action has a key of its own."""

    def __init__(self, *buttons: Button) -> None:
        super().__init__()
        self.set_reactive(Widget.auto_links, False)
        self.buttons: Sequence[Button] = buttons

    def show(self, buttons: Sequence[Button]) -> None:
        self.buttons = buttons
        self.refresh(layout=self.height_at(self.size.width) != self.size.height)

    def _rows(self, width: int) -> list[Content]:
        rows: list[Content] = []
        for label, action in self.buttons:
            button = link(inked(f" {label} ", "button"), action)
            if rows and rows[-1].cell_length + 1 + button.cell_length <= width:
                rows[-1] = Content.assemble(rows[-1], " ", button)
            else:
                rows.append(button)
        return rows

    def height_at(self, width: int) -> int:
        """A blank line keeps the rows apart."""
        return max(0, 2 * len(self._rows(width)) - 1)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self.height_at(width)

    def render(self) -> Content:
        return Content("\n\n").join(self._rows(self.size.width))
