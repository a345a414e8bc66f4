"""The app of a process that has one player."""

from __future__ import annotations

import asyncio
import gc
import os
import selectors
from contextlib import suppress

from cardtui.ui.app import CardApp


def event_loop() -> asyncio.AbstractEventLoop | None:
    """None leaves the choice to Textual. On macOS the usual loop, kqueue's, cannot watch `/dev/tty`."""
    with suppress(OSError):
        if os.stat("/dev/tty").st_rdev in (os.fstat(0).st_rdev, os.fstat(1).st_rdev):
            return asyncio.SelectorEventLoop(selectors.SelectSelector())
    return None


class LocalApp(CardApp):
    failure: Exception | None = None
    """What stopped the app, if a fault did."""

    def after_first_frame(self) -> None:
        super().after_first_frame()
        gc.freeze()
        # Drawing makes thousands of short-lived objects. By default a frame would pause several times to look at them.
        # So collections are rare, and thorough: a screen that has gone is one large circle of references.
        gc.set_threshold(10_000, 1, 1)
        gc.enable()

    def _handle_exception(self, error: Exception) -> None:
        # Textual would print a traceback with every variable in it, hidden cards included.
        self.failure = self.failure or error
        self.panic()
