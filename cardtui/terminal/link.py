"""Textual's driver for any terminal that is bytes in and bytes out: a local one, or one behind an SSH channel."""

import asyncio
from collections import deque
from typing import Any, Protocol

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.geometry import Size

from cardtui.terminal.capabilities import Capabilities
from cardtui.terminal.keys import Pasted, key_events
from cardtui.terminal.painter import Painter
from cardtui.terminal.reports import MouseReport, Paste, Report, Splitter, is_move

_BATCH = 16
_MOST_TYPED_AHEAD = 4096
_LARGEST_BACKLOG = 1 << 14
_QUIT, _SUSPEND, _REDRAW = "\x03", "\x1a", "\x0c"
_BUTTON_EVENTS = {"press": events.MouseDown, "release": events.MouseUp, "move": events.MouseMove}
_WHEEL_EVENTS = (events.MouseScrollUp, events.MouseScrollDown, events.MouseScrollLeft, events.MouseScrollRight)

# A terminal keeps the last of these mouse modes that it knows: presses, then drags, then every move.
_MOUSE_MODES = (1000, 1002, 1003, 1006)
# ENTER switches to the alternate screen, hides the cursor, turns wrapping off, and asks for marked pastes and the
# mouse.
ENTER = b"\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h" + b"".join(b"\x1b[?%dh" % mode for mode in _MOUSE_MODES)
# LEAVE undoes all that. It also clears the screen, for terminals that have no alternate one.
LEAVE = (
    b"".join(b"\x1b[?%dl" % mode for mode in reversed(_MOUSE_MODES))
    + b"\x1b[?2004l\x1b[?7h\x1b[0m\x1b[H\x1b[J\x1b[?1049l\x1b[?25h"
)


class Link(Protocol):
    @property
    def size(self) -> tuple[int, int]: ...

    @property
    def backlog(self) -> int:
        """The number of bytes that are waiting to be sent."""

    def write(self, data: bytes) -> None: ...


class LinkDriver(Driver):
    """A driver that runs on the event loop, with no threads and no polling. The app must exit on the key "ctrl+c"."""

    def __init__(self, app: App[Any], link: Link, capabilities: Capabilities, **options: Any) -> None:
        options["size"] = link.size
        super().__init__(app, **options)
        self.app, self.loop = app, asyncio.get_running_loop()
        self._link, self._capabilities = link, capabilities
        self._painter = Painter(*link.size, capabilities.erases_in_colour)
        self._splitter = Splitter(capabilities.is_linux_console)
        self._flush_timer: asyncio.TimerHandle | None = None
        self._reports: deque[Report] = deque()
        self._pointer = 0, 0
        self._frames_skipped = False

    def disable_input(self) -> None:
        self._reports.clear()
        if self._flush_timer:
            self._flush_timer.cancel()

    # Output.

    def write(self, data: str) -> None:
        if self._link.backlog > _LARGEST_BACKLOG:
            self._frames_skipped = True
        else:
            self._link.write(self._painter.paint(data).encode(errors="replace"))

    def catch_up(self) -> None:
        """Call this when the backlog has been sent. It redraws the screen if any frames were skipped meanwhile."""
        if self._frames_skipped:
            self._frames_skipped = False
            self.app.refresh()

    def _report_size(self) -> None:
        size = Size(*self._link.size)
        self._painter = Painter(*size, self._capabilities.erases_in_colour)
        self.app.post_message(events.Resize(size, size))

    def redraw(self) -> None:
        self._report_size()
        self.app.call_later(self.app.refresh)

    # Input.

    def receive(self, data: bytes) -> None:
        if self._flush_timer:
            self._flush_timer.cancel()
        self._enqueue(self._splitter.feed(data))
        if timeout := self._splitter.timeout:
            self._flush_timer = self.loop.call_later(timeout, lambda: self._enqueue(self._splitter.flush()))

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
        """Pass input to the app in small batches, so that a hang-up need not queue behind a whole burst."""
        for _ in range(min(_BATCH, len(self._reports))):
            if pause := self._pause():
                self.loop.call_later(pause, self.app.call_later, self._deliver)
                return
            self._pass_on(self._reports.popleft())
        if self._reports:
            # Going through the loop first lets it handle signals and input. Then the batch waits in the app's queue.
            self.loop.call_soon(self.app.call_later, self._deliver)

    def _pause(self) -> float:
        """The seconds to wait before the next report may be passed on."""
        return 0

    def _pass_on(self, report: Report) -> None:
        if isinstance(report, MouseReport):
            self.app.post_message(self._mouse_event(report))
        elif isinstance(report, Paste):
            self.app.post_message(Pasted(*report))
        elif report == _SUSPEND:
            self._suspend_asked()
        else:
            if report == _REDRAW:
                self.redraw()
            for event in key_events(report, self._capabilities.is_linux_console):
                self.app.post_message(event)

    def _suspend_asked(self) -> None:
        """Handle Ctrl+Z. It does nothing here, because only a program at its own terminal can be suspended."""

    def _mouse_event(self, mouse: MouseReport) -> events.MouseEvent:
        action, button, x, y, shift, meta, ctrl = mouse
        (last_x, last_y), self._pointer = self._pointer, (x, y)
        kind, button = (_WHEEL_EVENTS[button], 0) if action == "wheel" else (_BUTTON_EVENTS[action], button)
        return kind(None, x, y, x - last_x, y - last_y, button, shift, meta, ctrl)
