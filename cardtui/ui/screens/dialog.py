"""What all questions have: a framed box over the screen that asked, and a result."""

from __future__ import annotations

from typing import ClassVar, TypeVar

from textual import events
from textual.binding import BindingType
from textual.containers import VerticalGroup
from textual.screen import ModalScreen

from cardtui.ui.bindings import IN_LISTS, closing
from cardtui.ui.context import Context
from cardtui.ui.gate import Gated
from cardtui.ui.theme import PAGE_STYLES
from cardtui.ui.widgets.text import inked

T = TypeVar("T")


class Dialog(Gated, ModalScreen[T | None], inherit_bindings=False):
    """Closing it gives None."""

    closes_on_a_click_outside = True
    CSS_PATH = PAGE_STYLES
    BINDINGS: ClassVar[list[BindingType]] = [*closing("dismiss"), *IN_LISTS]

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context

    def on_click(self, event: events.Click) -> None:
        if event.widget is self and self.closes_on_a_click_outside:
            self.dismiss()

    def frame(self, title: str, ink: str = "accent") -> VerticalGroup:
        frame = VerticalGroup(classes=f"frame -{ink}")
        frame.border_title = inked(title)
        return frame
