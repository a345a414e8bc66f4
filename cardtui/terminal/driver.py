"""The one module that touches Textual's driver. The app must exit on the key "ctrl+c"."""

import asyncio
import os
import signal
import sys
import threading
from collections import deque
from typing import Any

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.geometry import Size

from cardtui.terminal.keys import key_events
from cardtui.terminal.local import has_other_driver, is_linux_console
from cardtui.terminal.painter import Painter
from cardtui.terminal.reports import MouseReport, Report, Splitter, is_move
from cardtui.terminal.suspension import SUSPENSION

LAST_RESORT = 5.0
"""Seconds after a hang-up or a signal at which a program that is stuck is ended, saved or not."""
_BATCH = 16
_MOST_TYPED_AHEAD = 4096
_LARGEST_BACKLOG = 1 << 14
_QUIT, _SUSPEND, _REDRAW = "\x03", "\x1a", "\x0c"
_BUTTON_EVENTS = {"press": events.MouseDown, "release": events.MouseUp, "move": events.MouseMove}
_WHEEL_EVENTS = (events.MouseScrollUp, events.MouseScrollDown, events.MouseScrollLeft, events.MouseScrollRight)


def driver_class() -> type[Driver] | None:
    """The value for `App(driver_class=...)`. None leaves the choice to Textual."""
    return None if sys.platform == "win32" or has_other_driver() else TerminalDriver


class TerminalDriver(Driver):
    """Drives a POSIX terminal from the event loop, with no threads and no polling."""

    def __init__(self, app: App[Any], **options: Any) -> None:
        from cardtui.terminal.tty import Tty  # Windows has no termios.

        super().__init__(app, **options)
        self._tty = Tty(on_input=self._receive, on_clear=self._catch_up, on_lost=self._quit)
        self._size = self._tty.size
        self._painter = Painter(*self._size)
        self._console = is_linux_console()
        self._splitter = Splitter(self._console)
        self._give_up: asyncio.TimerHandle | None = None
        self._reports: deque[Report] = deque()
        self._pointer = 0, 0
        self._frames_skipped = False
        self._quitting = False

    def start_application_mode(self) -> None:
        # These stay in place after the app ends, so that a second signal cannot interrupt the save.
        for ending in (signal.SIGHUP, signal.SIGTERM, signal.SIGINT, signal.SIGQUIT):
            signal.signal(ending, lambda *_: self._quit())
        self._loop.add_signal_handler(signal.SIGWINCH, self._redraw)
        signal.signal(signal.SIGCONT, self._continued)
        self._loop.add_signal_handler(signal.SIGTSTP, self._suspend, os.getpid())
        self._tty.enter()
        self._measure()

    def disable_input(self) -> None:
        self._reports.clear()
        if self._give_up:
            self._give_up.cancel()

    def stop_application_mode(self) -> None:
        for handled in (signal.SIGWINCH, signal.SIGTSTP):
            self._loop.remove_signal_handler(handled)
        signal.signal(signal.SIGCONT, signal.SIG_DFL)
        self.disable_input()
        self._tty.leave()

    def write(self, data: str) -> None:
        if self._tty.backlog > _LARGEST_BACKLOG:
            self._frames_skipped = True
        else:
            self._tty.write(self._painter.paint(data).encode(errors="replace"))

    def _catch_up(self) -> None:
        if self._frames_skipped:
            self._frames_skipped = False
            self._app.refresh()

    def _measure(self) -> None:
        self._size = self._tty.size
        self._painter = Painter(*self._size)
        self._app.post_message(events.Resize(Size(*self._size), Size(*self._size)))

    def _redraw(self) -> None:
        self._measure()
        self._app.call_later(self._app.refresh)

    def _receive(self, data: bytes) -> None:
        SUSPENSION.note_awake()
        if self._give_up:
            self._give_up.cancel()
        self._enqueue(self._splitter.feed(data))
        if patience := self._splitter.patience:
            self._give_up = self._loop.call_later(patience, lambda: self._enqueue(self._splitter.give_up()))

    def _enqueue(self, reports: list[Report]) -> None:
        idle = not self._reports
        for report in reports:
            if self._reports and is_move(report) and is_move(self._reports[-1]):
                self._reports.pop()
            elif report == _QUIT and len(self._reports) > _MOST_TYPED_AHEAD:
                self._reports.clear()  # Nobody typed all that: it is a paste that the terminal did not mark.
            self._reports.append(report)
        if idle:
            self._deliver()

    def _deliver(self) -> None:
        """A burst goes to the app a little at a time, so that a hang-up need not queue behind all of it."""
        for _ in range(min(_BATCH, len(self._reports))):
            report = self._reports.popleft()
            if isinstance(report, MouseReport):
                self._app.post_message(self._mouse_event(report))
            elif report == _SUSPEND:
                self._app.call_later(self._suspend, -os.getpgrp())
            else:
                if report == _REDRAW:
                    self._redraw()
                for event in key_events(report, self._console):
                    self._app.post_message(event)
        if self._reports:
            # By way of the loop, which gets a turn at signals and input, and then of the app's queue.
            self._loop.call_soon(self._app.call_later, self._deliver)

    def _mouse_event(self, mouse: MouseReport) -> events.MouseEvent:
        action, button, x, y, shift, meta, ctrl = mouse
        (last_x, last_y), self._pointer = self._pointer, (x, y)
        kind, button = (_WHEEL_EVENTS[button], 0) if action == "wheel" else (_BUTTON_EVENTS[action], button)
        return kind(None, x, y, x - last_x, y - last_y, button, shift, meta, ctrl)

    def _suspend(self, target: int) -> None:
        self._tty.leave()
        self._loop.remove_signal_handler(signal.SIGTSTP)
        SUSPENSION.note_awake()
        # Unlike SIGSTOP, this does nothing where there is no shell to type `fg` in.
        os.kill(target, signal.SIGTSTP)
        SUSPENSION.note_continued()
        self._loop.add_signal_handler(signal.SIGTSTP, self._suspend, os.getpid())
        self._resume()

    def _continued(self, *_: object) -> None:
        SUSPENSION.note_continued()
        self._loop.call_soon_threadsafe(self._resume)

    def _resume(self) -> None:
        if not self._quitting and not (self._tty.entered and self._tty.is_raw):
            self._tty.enter()
            self._redraw()

    def _quit(self) -> None:
        if self._quitting:
            return
        self._quitting = True
        last_resort = threading.Timer(LAST_RESORT, self._abandon)
        last_resort.daemon = True
        last_resort.start()
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._app.exit)

    def _abandon(self) -> None:
        self._tty.restore()
        os._exit(1)
