"""A POSIX terminal: its modes, and writing that never waits for a slow link."""

import asyncio
import os
import select
import termios
import time
import tty
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from cardtui.terminal.link import ENTER, LEAVE

_INPUT, _OUTPUT = 0, 1
_LEAVE_WAIT = 0.3


class Tty:
    """Standard input and output, taken over between `enter` and `leave`."""

    def __init__(self, on_input: Callable[[bytes], None], on_clear: Callable[[], None], on_lost: Callable[[], None]):
        """`on_clear` is called when all delayed output has been sent, and `on_lost` when the terminal has gone."""
        self._on_input, self._on_clear, self._on_lost = on_input, on_clear, on_lost
        self._loop = asyncio.get_running_loop()
        self._usual_modes: list[Any] | None = None
        self._waiting = bytearray()
        self.entered = False

    @property
    def size(self) -> tuple[int, int]:
        """The columns and rows. A serial line reports none, and is taken to be 80x24."""
        try:
            columns, rows = os.get_terminal_size(_OUTPUT)
        except OSError:
            columns = rows = 0
        return columns or 80, rows or 24

    @property
    def backlog(self) -> int:
        return len(self._waiting)

    @property
    def is_raw(self) -> bool:
        try:
            return not termios.tcgetattr(_INPUT)[tty.LFLAG] & (termios.ICANON | termios.ISIG)
        except termios.error:
            return False

    def enter(self) -> None:
        try:
            # In a background job this call stops the process until `fg`, so that the shell's modes are not saved as the
            # usual ones.
            termios.tcflow(_INPUT, termios.TCOON)
            modes = termios.tcgetattr(_INPUT)
            self._usual_modes = self._usual_modes or termios.tcgetattr(_INPUT)
            modes[tty.LFLAG] &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN | termios.ISIG)
            modes[tty.IFLAG] &= ~(termios.IXON | termios.IXOFF | termios.ICRNL | termios.INLCR | termios.IGNCR)
            modes[tty.CC][termios.VMIN], modes[tty.CC][termios.VTIME] = 1, 0
            termios.tcsetattr(_INPUT, termios.TCSANOW, modes)
        except termios.error:
            self._on_lost()
            return
        self.entered = True
        self._loop.add_reader(_INPUT, self._read)
        self.write(ENTER)

    def leave(self) -> None:
        if self.entered:
            self._stop_listening()
            self.restore()

    def restore(self) -> None:
        """Put the terminal back as it was. This needs no event loop, and hardly waits."""
        if not self.entered or self._usual_modes is None:
            return
        self.entered = False
        with suppress(OSError, termios.error):
            if not _send_within(LEAVE, _LEAVE_WAIT):
                # The link is choked with frames that nobody needs any more.
                termios.tcflush(_OUTPUT, termios.TCOFLUSH)
                _send_within(LEAVE, _LEAVE_WAIT)
        with suppress(termios.error):
            # Unread mouse reports would land on the shell's prompt.
            termios.tcflush(_INPUT, termios.TCIFLUSH)
            termios.tcsetattr(_INPUT, termios.TCSANOW, self._usual_modes)

    def write(self, data: bytes) -> None:
        if not (self.entered and data):
            return
        was_clear = not self._waiting
        self._waiting += data
        if was_clear:
            self._send_waiting()
            if self._waiting:
                self._loop.add_writer(_OUTPUT, self._catch_up)

    def _catch_up(self) -> None:
        self._send_waiting()
        if not self._waiting:
            self._loop.remove_writer(_OUTPUT)
            self._on_clear()

    def _send_waiting(self) -> None:
        try:
            del self._waiting[: _send(bytes(self._waiting))]
        except OSError:
            self._lose()

    def _read(self) -> None:
        try:
            data = os.read(_INPUT, 1 << 16)
        except BlockingIOError:
            return
        except OSError:
            data = b""
        if data:
            self._on_input(data)
        else:
            self._lose()

    def _lose(self) -> None:
        self.leave()
        self._on_lost()

    def _stop_listening(self) -> None:
        self._loop.remove_reader(_INPUT)
        self._loop.remove_writer(_OUTPUT)
        self._waiting.clear()


def _send(data: bytes) -> int:
    """Write as much as fits now. The shell shares this descriptor, so it is non-blocking only during the write."""
    was_blocking = os.get_blocking(_OUTPUT)
    os.set_blocking(_OUTPUT, False)
    try:
        return os.write(_OUTPUT, data)
    except BlockingIOError:
        return 0
    finally:
        os.set_blocking(_OUTPUT, was_blocking)


def _send_within(data: bytes, seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while (data := data[_send(data) :]) and (left := deadline - time.monotonic()) > 0:
        select.select([], [_OUTPUT], [], left)
    return not data
