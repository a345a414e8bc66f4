"""The app of a process that has one player."""

from __future__ import annotations

import asyncio
import gc
import os
import selectors
from contextlib import suppress

from cardtui.ui.app import CardApp


def event_loop() -> asyncio.AbstractEventLoop | None:
    """An event loop that can watch `/dev/tty`, if that is needed, as kqueue on macOS cannot.

    None lets Textual choose.
    """
    with suppress(OSError):
        if os.stat("/dev/tty").st_rdev in (os.fstat(0).st_rdev, os.fstat(1).st_rdev):
            return asyncio.SelectorEventLoop(selectors.SelectSelector())
    return None


class LocalApp(CardApp):
    failure: Exception | None = None
    """The exception that stopped the app, if any."""

    def after_first_frame(self) -> None:
        super().after_first_frame()
        gc.freeze()
        # Drawing makes thousands of short-lived objects. By default a frame would pause several times to look at them.
        # So collections are made rare but full, because a closed screen is one large reference cycle.
        gc.set_threshold(10_000, 1, 1)
        gc.enable()
        self.run_worker(self.preload, "preload")  # type: ignore[arg-type]

    async def preload(self) -> None:
        await super().preload()
        # What has been loaded stays for good, so later collections need not look at it.
        gc.collect()
        gc.freeze()

    def _handle_exception(self, error: Exception) -> None:
        # Textual would print a traceback with every variable in it, hidden cards included.
        self.failure = self.failure or error
        self.panic()
