"""The base class of the pages that show what they read from the player's history."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from cardtui.store.errors import LOCKED, SILENT
from cardtui.ui.screens.panel_page import PanelPage

T = TypeVar("T")

_READING = "Reading the saved games…"
_WAIT_FOR_FIGURES = 0.06
"""If reading takes longer than this many seconds, the page shows without its figures."""


class HistoryPage(PanelPage):
    is_ready = False

    def reload(self) -> None:
        """Call `read_history`. The page keeps what it shows until the answer has come."""
        raise NotImplementedError

    def on_mount(self) -> None:
        self.title_bar.corner = _READING
        self.reload()
        self.context.scheduler.start_background_work()
        self._stop_waiting = self.context.scheduler.later(_WAIT_FOR_FIGURES, self._become_ready)

    def _become_ready(self) -> None:
        self._stop_waiting()
        self.is_ready = True
        self.context.wake_input()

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
            self._become_ready()

        self.read_store(read, done)
