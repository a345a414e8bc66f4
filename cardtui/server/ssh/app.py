"""The app of one visitor among many."""

from __future__ import annotations

from collections.abc import Callable

from cardtui.ui.app import CardApp


class VisitorApp(CardApp):
    on_fault: Callable[[Exception], object]

    def _handle_exception(self, error: Exception) -> None:
        # Textual would print a traceback with every variable in it, hidden cards included.
        self.on_fault(error)
        self.panic()
