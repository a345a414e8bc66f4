"""The base class of dialogs: a framed box over the screen that opened it, which returns a result."""

from __future__ import annotations

from typing import Any, ClassVar, Self, TypeVar

from rich.segment import Segment
from textual import events
from textual.binding import BindingType
from textual.color import TRANSPARENT
from textual.containers import VerticalGroup
from textual.geometry import Region
from textual.renderables.background_screen import BackgroundScreen
from textual.screen import ModalScreen, Screen
from textual.strip import Strip

from cardtui.ui.context import Context
from cardtui.ui.input.bindings import IN_LISTS, bound, closing
from cardtui.ui.input.queue import QueuedScreen
from cardtui.ui.theme import PAGE_STYLES
from cardtui.ui.widgets.text import inked

T = TypeVar("T")


class Dialog(QueuedScreen, ModalScreen[T | None], inherit_bindings=False):
    """A dialog whose result is a `T`, or None if it is closed without an answer."""

    closes_on_a_click_outside = True
    _beneath: list[Strip] | None = None
    CSS_PATH = PAGE_STYLES
    BINDINGS: ClassVar[list[BindingType]] = [*closing("dismiss"), bound("club", "app.club"), *IN_LISTS]

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context

    @property
    def _page(self) -> Screen[Any] | None:
        """The screen that shows around the frame. A dialog that has opened this one is hidden."""
        stack = self.app.screen_stack
        beneath = stack[: stack.index(self)] if self in stack else []
        return next((screen for screen in reversed(beneath) if not isinstance(screen, Dialog)), None)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Show the screen beneath unchanged.

        Textual's own method is slow, as it restyles that screen in case it is dimmed.
        """
        if self._beneath is None:
            self._beneath = self._draw_screen_beneath()
        # For a moment after the window has grown, the screen beneath is smaller than this one.
        rows = (self._beneath[y] if y < len(self._beneath) else Strip([]) for y in crop.line_range)
        return [row.crop_extend(crop.x, crop.right, self.context.inks.style("")) for row in rows]

    def _draw_screen_beneath(self) -> list[Strip]:
        if not (page := self._page):
            return []
        segments = self.app.console.render(BackgroundScreen(page, TRANSPARENT))
        return [Strip(line) for line in Segment.split_lines(segments)]

    def refresh(self, *regions: Region, repaint: bool = True, layout: bool = False, recompose: bool = False) -> Self:
        # Textual calls this whenever the screen beneath changes.
        self._beneath = None
        return super().refresh(*regions, repaint=repaint, layout=layout, recompose=recompose)

    def on_click(self, event: events.Click) -> None:
        if event.widget is self and self.closes_on_a_click_outside:
            self.dismiss()

    def frame(self, title: str) -> VerticalGroup:
        frame = VerticalGroup(classes="frame")
        frame.border_title = inked(title)
        return frame
