"""Textual's driver for the terminal that this process was started in."""

import os
import signal
import sys
import threading
from typing import Any

from textual.app import App
from textual.driver import Driver

from cardtui.terminal.link import LinkDriver
from cardtui.terminal.local import capabilities, has_other_driver
from cardtui.terminal.suspension import SUSPENSION

FORCED_EXIT_SECONDS = 5.0
"""Seconds after a hang-up or a signal at which a program that is stuck is ended, whether or not it has saved."""


def driver_class() -> type[Driver] | None:
    """The value for `App(driver_class=...)`. None leaves the choice to Textual."""
    return None if sys.platform == "win32" or has_other_driver() else TerminalDriver


class TerminalDriver(LinkDriver):
    """The driver for a POSIX terminal. It also handles the process's signals."""

    def __init__(self, app: App[Any], **options: Any) -> None:
        from cardtui.terminal.tty import Tty  # Windows has no termios.

        self._tty = Tty(on_input=self.receive, on_clear=self.catch_up, on_lost=self._quit)
        super().__init__(app, self._tty, capabilities(), **options)
        self._quitting = False

    def start_application_mode(self) -> None:
        # These stay in place after the app ends, so that a second signal cannot interrupt the save.
        for ending in (signal.SIGHUP, signal.SIGTERM, signal.SIGINT, signal.SIGQUIT):
            signal.signal(ending, lambda *_: self._quit())
        self.loop.add_signal_handler(signal.SIGWINCH, self.redraw)
        signal.signal(signal.SIGCONT, self._continued)
        self.loop.add_signal_handler(signal.SIGTSTP, self._suspend, os.getpid())
        self._tty.enter()
        self._report_size()

    def stop_application_mode(self) -> None:
        for handled in (signal.SIGWINCH, signal.SIGTSTP):
            self.loop.remove_signal_handler(handled)
        signal.signal(signal.SIGCONT, signal.SIG_DFL)
        self.disable_input()
        self._tty.leave()

    def receive(self, data: bytes) -> None:
        SUSPENSION.note_awake()
        super().receive(data)

    def _suspend_asked(self) -> None:
        self.app.call_later(self._suspend, -os.getpgrp())

    def _suspend(self, target: int) -> None:
        self._tty.leave()
        self.loop.remove_signal_handler(signal.SIGTSTP)
        SUSPENSION.note_awake()
        # Unlike SIGSTOP, this does nothing where there is no shell to type `fg` in.
        os.kill(target, signal.SIGTSTP)
        SUSPENSION.note_continued()
        self.loop.add_signal_handler(signal.SIGTSTP, self._suspend, os.getpid())
        self._resume()

    def _continued(self, *_: object) -> None:
        SUSPENSION.note_continued()
        self.loop.call_soon_threadsafe(self._resume)

    def _resume(self) -> None:
        if not self._quitting and not (self._tty.entered and self._tty.is_raw):
            self._tty.enter()
            self.redraw()

    def _quit(self) -> None:
        if self._quitting:
            return
        self._quitting = True
        timer = threading.Timer(FORCED_EXIT_SECONDS, self._force_exit)
        timer.daemon = True
        timer.start()
        if not self.loop.is_closed():
            self.loop.call_soon_threadsafe(self.app.exit)

    def _force_exit(self) -> None:
        self._tty.restore()
        os._exit(1)
