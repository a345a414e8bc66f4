"""A page of panels between a title bar and a key bar. pages.tcss places them, by the window's size."""

from __future__ import annotations

from collections.abc import Sequence

from textual import events
from textual.app import ComposeResult
from textual.color import TRANSPARENT
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from cardtui.ui.context import Context
from cardtui.ui.screens.page import Page
from cardtui.ui.stylesheet import read_page_styles
from cardtui.ui.table.status import StatusText
from cardtui.ui.theme import PAGE_STYLES
from cardtui.ui.widgets.bars import StatusLine, TitleBar
from cardtui.ui.window import HEIGHTS, WIDTHS, at_least, size_classes


def _background_of(widget: Widget, crop: Region) -> list[Strip]:
    """One line serves for all, where Textual would style and filter each of them."""
    line = Strip.blank(crop.width, widget.visual_style.rich_style)
    for line_filter in widget.get_line_filters():
        line = line.apply_filter(line_filter, TRANSPARENT)
    return [line] * crop.height


class Body(Widget, inherit_css=False):
    """The space between the bars."""

    def render_lines(self, crop: Region) -> list[Strip]:
        return _background_of(self, crop)


class PanelPage(Page):
    CSS_PATH = PAGE_STYLES
    HORIZONTAL_BREAKPOINTS, VERTICAL_BREAKPOINTS = WIDTHS, HEIGHTS

    def __init__(self, context: Context, title_bar: TitleBar, has_status: bool = False) -> None:
        super().__init__(context)
        self.title_bar = title_bar
        self.status, self._has_status = StatusLine(), has_status
        self._has_been_covered = False
        read_page_styles(self.app.stylesheet)
        # Textual would set these only after the first layout, and then style and place everything again.
        self.add_class(*size_classes(self.app.size), update=False)

    def panels(self) -> Sequence[Widget]:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield self.title_bar
        yield Body(*self.panels())
        if self._has_status:
            yield self.status
        yield self.key_bar

    def on_screen_suspend(self) -> None:
        self._has_been_covered = True

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        if self._has_been_covered:
            self.uncovered()

    def uncovered(self) -> None:
        """A screen that lay over this page has closed."""

    @property
    def window(self) -> Size:
        return at_least(self.app.size, self.smallest_windows)

    def show_status(self, rows: Sequence[StatusText]) -> None:
        if len(rows) != len(self.status.rows):
            self.status.styles.height = len(rows)
        self.status.rows = tuple(rows)

    def render_lines(self, crop: Region) -> list[Strip]:
        return _background_of(self, crop)
