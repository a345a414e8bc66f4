"""The base class of the pages that show what they read from the player's history."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeVar

from textual.binding import Binding
from textual.widget import Widget

from cardtui.store.errors import LOCKED, SILENT
from cardtui.ui.context import Context
from cardtui.ui.input.bindings import bound
from cardtui.ui.input.first_frame import FirstFrameWait
from cardtui.ui.screens.panel_page import PanelPage
from cardtui.ui.screens.tabbed import TabbedPage
from cardtui.ui.widgets.bars import BarKey, TitleBar
from cardtui.ui.window import size_classes

T = TypeVar("T")

_READING = "Reading the saved games…"
STEP_GAME_BINDINGS = [
    Binding("left", "step_game(-1)", priority=True),
    Binding("right", "step_game(1)", priority=True),
    bound("left", "step_game(-1)"),
    bound("right", "step_game(1)"),
]
"""For a page on which left and right go from game to game. It needs an `action_step_game`."""


class HistoryPage(PanelPage):
    def __init__(self, context: Context, title_bar: TitleBar, has_status: bool = False) -> None:
        super().__init__(context, title_bar, has_status)
        self._first_frame = FirstFrameWait(self, context)

    def reload(self) -> None:
        """Call `read_history`. The page keeps what it shows until the answer has come."""
        raise NotImplementedError

    def on_mount(self) -> None:
        self.title_bar.corner = _READING
        self.reload()
        self._first_frame.begin()

    def step_game_keys(self) -> list[BarKey]:
        return [self.bar_key("left", "previous game", "step_game(-1)"), self.bar_key("right", "next", "step_game(1)")]

    def store_changed(self) -> None:
        self.reload()

    def read_history(self, read: Callable[[], T], show: Callable[[T], object], news: str = "") -> None:
        """Read on another thread, and then show the answer, with any news in the corner."""

        def done(answer: T) -> None:
            store = self.context.store
            is_waiting = not store.is_answering and store.cause in (LOCKED, SILENT)
            self.title_bar.corner = _READING if is_waiting else news
            self.draw_once_settled()
            show(answer)
            self.show()
            self._first_frame.end()

        self.read_store(read, done)


class TabbedHistoryPage(HistoryPage, TabbedPage):
    """Its panels are tabs, unless the window is both wide and tall."""

    def fit_panels(self) -> None:
        """Lay each panel out for its width."""
        raise NotImplementedError

    def on_mount(self) -> None:
        # Textual sends no `Resize` to a tab that comes forward after another has been scrolled.
        self.screen_layout_refresh_signal.subscribe(self, lambda _: self.fit_panels(), immediate=True)

    def tabs(self) -> Sequence[Widget]:
        return () if size_classes(self.window) == ("-wide", "-tall") else self.panels()
