"""A page of panels between a title bar and a key bar. It places them itself, so it is laid out in one quick pass."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from textual.app import ComposeResult
from textual.geometry import Region, Size
from textual.layout import Layout
from textual.strip import Strip
from textual.widget import Widget

from cardtui.games.scene import Box
from cardtui.ui.context import Context
from cardtui.ui.screens.page import Page
from cardtui.ui.table.rows import key_bar_rows
from cardtui.ui.table.status import StatusText
from cardtui.ui.theme import PAGE_STYLES
from cardtui.ui.widgets.bars import StatusLine, TitleBar
from cardtui.ui.widgets.box_layout import BoxLayout
from cardtui.ui.widgets.canvas import strip_of
from cardtui.ui.window import at_least


class PanelPage(Page):
    CSS_PATH = PAGE_STYLES
    surface = "panel"
    """The ink of the background."""

    def __init__(self, context: Context, title_bar: TitleBar, has_status: bool = False) -> None:
        super().__init__(context)
        self.title_bar = title_bar
        self._status = StatusLine() if has_status else None

    def panels(self) -> Sequence[Widget]:
        raise NotImplementedError

    def place(self, body: Box) -> Mapping[Widget, Box]:
        """Share out the space between the bars. A panel that gets no box is hidden."""
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield self.title_bar
        yield from self.panels()
        if self._status:
            yield self._status
        yield self.key_bar

    def _extend_compose(self, widgets: list[Widget]) -> None:
        """These pages have no tooltips, so Textual need not add a widget for them."""

    @property
    def window(self) -> Size:
        return at_least(self.app.size, self.smallest_windows)

    @property
    def layout(self) -> Layout:
        return BoxLayout(self._boxes)

    def _boxes(self) -> Mapping[Widget, Box]:
        width, height = self.window
        bar_rows, status_rows = key_bar_rows(width), len(self._status.rows) if self._status else 0
        body = Box(0, 1, width, height - 1 - status_rows - bar_rows)
        boxes: dict[Widget, Box] = {self.title_bar: Box(0, 0, width, 1), **self.place(body)}
        if self._status:
            boxes[self._status] = Box(0, body.bottom, width, status_rows)
        return boxes | {self.key_bar: Box(0, height - bar_rows, width, bar_rows)}

    def place_again(self) -> None:
        # Textual forgets a screen's layout only if one of its children asks.
        self.title_bar.refresh(repaint=False, layout=True)

    def show_status(self, rows: Sequence[StatusText]) -> None:
        assert self._status
        if len(rows) != len(self._status.rows):
            self.place_again()
        self._status.rows = tuple(rows)

    def render_lines(self, crop: Region) -> list[Strip]:
        return [strip_of([(" ", self.surface)] * crop.width, self.context, self.get_line_filters())] * crop.height
