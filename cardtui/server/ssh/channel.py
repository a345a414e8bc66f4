"""An SSH channel, used as a visitor's terminal."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from contextlib import suppress

import asyncssh

from cardtui.server.lobby.limits import Limits
from cardtui.server.ssh.link_watch import LinkWatch
from cardtui.terminal.link import ENTER, LEAVE

VARIABLES = ("LANG", "LC_ALL", "LC_CTYPE", "COLORTERM", "NO_COLOR")
"""The only environment variables that a visitor may set. They describe the terminal, and reach no process."""
_FIRST_POLL, _SLOWEST_POLL = 0.05, 5.0
_TIME_TO_CLOSE = 3.0


class Channel:
    def __init__(self, chan: asyncssh.SSHServerChannel[bytes], limits: Limits, on_clear: Callable[[], object]) -> None:
        """`on_clear` is called when all delayed output has been sent."""
        self._chan, self._limits, self._on_clear = chan, limits, on_clear
        self._conn: asyncssh.SSHServerConnection = chan.get_extra_info("connection")
        self._loop = asyncio.get_running_loop()
        self._has_screen = self._polling = False
        self.watch = LinkWatch(self._conn)

    @property
    def command(self) -> str:
        return self._chan.get_command() or ""

    @property
    def environment(self) -> dict[str, str]:
        """The visitor's environment variables. TERM is among them only if they have a terminal."""
        given = self._chan.get_environment_bytes()
        environment = {name.decode(): value[:64].decode("ascii", "ignore") for name, value in given.items()}
        if (term := self._chan.get_terminal_type()) is not None:
            environment["TERM"] = term[:64].lower()
        return environment

    @property
    def size(self) -> tuple[int, int]:
        columns, rows, *_ = self._chan.get_terminal_size()
        return min(columns or 80, self._limits.columns), min(rows or 24, self._limits.rows)

    @property
    def is_too_large(self) -> bool:
        columns, rows, *_ = self._chan.get_terminal_size()
        return columns > self._limits.columns or rows > self._limits.rows

    @property
    def backlog(self) -> int:
        # asyncssh counts only what the client's window holds back, and a client may claim any window.
        transport = self._conn._transport
        return self._chan.get_write_buffer_size() + (transport.get_write_buffer_size() if transport else 0)

    def take_screen(self) -> None:
        self._has_screen = True
        self.write(ENTER)

    def give_screen_back(self) -> None:
        self.write(LEAVE)
        self._has_screen = False

    def write(self, data: bytes) -> None:
        """Send the app's output. It is dropped once the screen has been given back."""
        if data and self._has_screen:
            with suppress(OSError):
                self._chan.write(data)
            self.watch.note_output()
            if self.backlog and not self._polling:
                self._poll_backlog(_FIRST_POLL)

    def _poll_backlog(self, pause: float) -> None:
        self._polling = self._has_screen and bool(self.backlog)
        if self._polling:
            self._loop.call_later(pause, self._poll_backlog, min(_SLOWEST_POLL, 1.5 * pause))
        else:
            self._on_clear()

    def print(self, text: str, to_errors: bool = False) -> None:
        has_terminal = self._chan.get_terminal_type() is not None
        data = f"{text}\n".replace("\n", "\r\n" if has_terminal else "\n").encode(errors="replace")
        with suppress(OSError):
            # On a terminal everything goes to one stream, or the text might arrive before the screen is cleared.
            self._chan.write(data, asyncssh.EXTENDED_DATA_STDERR if to_errors and not has_terminal else None)

    def close(self, status: int) -> None:
        """Send the exit status. The client then closes the connection, and one that has stalled is cut off."""
        self.watch.stop()
        with suppress(OSError):
            self._chan.exit(status)
        if not self._conn.is_closed():
            self._loop.call_later(_TIME_TO_CLOSE, self._conn.abort)
