"""The widgets that show a game's result: a panel over the felt, and a summary under it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Digits, Static

from cardtui.games.scene import Box
from cardtui.play.results import Result
from cardtui.ui.screens.felt_page import FeltPage
from cardtui.ui.table.presenter import TablePresenter
from cardtui.ui.table.result_text import Row, Summary, details, panel_rows, summary, width_of
from cardtui.ui.table.rows import Rows, rows_for_summary, with_summary
from cardtui.ui.widgets.text import inked, lines

_SCROLLING = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10}
_NARROWEST, _WIDEST = 50, 90
_FRAME_COLUMNS, _FRAME_ROWS = 6, 2
_DIGITS_ROWS, _ROWS_FOR_LARGE_FIGURES = 3, 30
_LARGE_FIGURE_WIDTH = 19


def _content(rows: Iterable[Row]) -> Content:
    return lines(*(Content.assemble(*(inked(text, ink) for text, ink in row)) for row in rows))


def _text(rows: Sequence[Row]) -> Static:
    text = Static(_content(rows))
    text.styles.height = len(rows)
    return text


class ResultSummary(Widget):
    """It has rows of its own under the felt, so it covers no card."""

    DEFAULT_CSS = "ResultSummary { padding: 0 1; text-wrap: nowrap; background: $page-background; }"

    def __init__(self) -> None:
        super().__init__()
        self.rows: tuple[Row, ...] = ()
        self.display = False

    def show(self, rows: Iterable[Row]) -> None:
        if self.rows != (rows := tuple(rows)):
            self.rows, self.styles.height, self.display = rows, len(rows), bool(rows)
            self.refresh()

    def render(self) -> Content:
        return _content(self.rows)

    async def on_click(self) -> None:
        await self.run_action("screen.click('next-area')")


class ResultPanel(VerticalScroll, can_focus=False):
    """The whole result, in the middle of the felt. It is made anew when the result or the window changes."""

    DEFAULT_CSS = """
    ResultPanel {
        layer: result;
        position: absolute;
        padding: 0 1 0 2;
        scrollbar-size-vertical: 1;
        scrollbar-gutter: stable;
        background: $page-background;
        border: round $accent;
        border-title-align: center;
        Static { text-wrap: nowrap; }
        Digits { width: 1fr; color: $accent; text-align: center; }
    }
    """

    def __init__(self, result: Result, felt: Box, is_ascii: bool) -> None:
        """In ASCII the figures stay small, because the large digits cannot be read there."""
        super().__init__()
        self.result, self.felt, self.is_ascii = result, felt, is_ascii
        most = felt.w - _FRAME_COLUMNS
        large_figures = _LARGE_FIGURE_WIDTH * len(result.figures)
        self._has_large_figures = felt.h >= _ROWS_FOR_LARGE_FIGURES and large_figures <= most and not is_ascii
        widest = max(
            (width_of(row) for paragraph in details(result, min(most, _WIDEST)) for row in paragraph), default=0
        )
        width = min(most, max(_NARROWEST, widest, large_figures if self._has_large_figures else 0))
        self._rows = panel_rows(result, width, felt.h - _FRAME_ROWS, _DIGITS_ROWS if self._has_large_figures else 0)
        height = min(_FRAME_ROWS + self._rows.height, felt.h)
        self.styles.width, self.styles.height = width + _FRAME_COLUMNS, height
        self.styles.offset = (most - width) // 2, felt.y + (felt.h - height) // 2
        self.border_title = inked(f" {result.headline} ", "chosen title")

    def compose(self) -> ComposeResult:
        # A widget for each figure and paragraph would take several times as long to mount and lay out.
        yield _text(self._rows.above)
        if self._rows.digits:
            yield HorizontalGroup(*(Digits(figure.value) for figure in self.result.figures))
            yield _text(self._rows.below)


class ResultView:
    """Keeps the summary and the panel of a table screen in step with its presenter."""

    def __init__(self, screen: FeltPage, felt: Widget) -> None:
        self._screen, self._felt = screen, felt
        self._summary: ResultSummary | None = None
        self._panel: ResultPanel | None = None
        self.shows_reason = self._shows_share_line = self._opens_at_end = False

    def show(self, presenter: TablePresenter, rows: Rows) -> Rows:
        """Returns the rows that are left for the rest of the screen."""
        result, is_small = presenter.result, presenter.layout.fits_small_windows
        shown = Summary([], presenter.shows_panel, presenter.wants_panel)
        if result and not presenter.wants_panel:
            shown = summary(result, rows.felt.w - 2, rows_for_summary(rows, is_small))
        self._show_summary(shown.rows)
        self.shows_reason, self._shows_share_line = shown.has_reason, shown.has_share_line
        self._show_panel(result if presenter.shows_panel else None, rows.felt, presenter.context.ascii)
        return with_summary(rows, len(shown.rows), is_small)

    def _show_summary(self, rows: Sequence[Row]) -> None:
        if rows and not self._summary:
            self._summary = ResultSummary()
            self._screen.mount(self._summary, after=self._felt)
            self._screen.draw_once_settled()
        if self._summary:
            self._summary.show(rows)

    def _show_panel(self, result: Result | None, felt: Box, is_ascii: bool) -> None:
        if self._panel and (self._panel.result, self._panel.felt, self._panel.is_ascii) != (result, felt, is_ascii):
            self._panel.display = False
            self._panel.remove()
            self._panel = None
        if result and not self._panel:
            self._panel = ResultPanel(result, felt, is_ascii)
            self._screen.mount(self._panel)
            self._screen.draw_once_settled()
        if self._panel and self._opens_at_end:
            self._opens_at_end = False
            self._panel.anchor()

    def reveal_share_line(self, presenter: TablePresenter) -> None:
        """The player may have to select the line by hand. It is the last in the panel."""
        presenter.wants_panel |= not self._shows_share_line
        self._opens_at_end = presenter.wants_panel

    def scroll(self, key: str) -> bool:
        """Scroll the panel if this key or action does that. Returns whether it has."""
        if not (self._panel and self._panel.max_scroll_y and key in _SCROLLING):
            return False
        self._panel.scroll_relative(y=_SCROLLING[key], animate=False)
        return True
