"""The app of one visitor among many."""

from __future__ import annotations

from collections.abc import Callable

from textual.driver import Driver

from cardtui.ui.app import CardApp


class VisitorApp(CardApp):
    new_driver: Callable[[CardApp], Driver]
    on_fault: Callable[[Exception], object]

    def _build_driver(self, *_: object, **__: object) -> Driver:
        return self.new_driver(self)

    def _handle_exception(self, error: Exception) -> None:
        # Textual would print a traceback with every variable in it, hidden cards included.
        self.on_fault(error)
        self.panic()
