"""Finding a link that has gone silent, at no cost to an idle server."""

from __future__ import annotations

import asyncio
import contextvars
import socket
from contextlib import suppress

import asyncssh

_ASK_EVERY, _UNANSWERED = 10, 3
_ASK_FOR = 60
"""Seconds after the last output."""
# macOS has TCP_KEEPALIVE in place of TCP_KEEPIDLE. An option that the system lacks is left out.
_USUAL = {"TCP_KEEPIDLE": 60, "TCP_KEEPALIVE": 60, "TCP_KEEPINTVL": 20, "TCP_KEEPCNT": 3, "TCP_USER_TIMEOUT": 0}
_SEATED = {"TCP_KEEPIDLE": 10, "TCP_KEEPALIVE": 10, "TCP_KEEPINTVL": 10, "TCP_KEEPCNT": 3, "TCP_USER_TIMEOUT": 40_000}


class LinkWatch:
    """The kernel watches every link, and more closely where others wait for the visitor.

    It cannot see through a tunnel. So while anything happens at a seated visitor's table, SSH asks their client too.
    """

    def __init__(self, conn: asyncssh.SSHServerConnection) -> None:
        self._conn, self._loop = conn, asyncio.get_running_loop()
        self._asking, self._output_at = False, 0.0
        self._timer: asyncio.TimerHandle | None = None
        self.set_seated(False)

    def stop(self) -> None:
        """A timer that is left running would keep the connection in memory."""
        if self._timer:
            self._timer.cancel()

    def set_seated(self, is_seated: bool) -> None:
        self._is_seated = is_seated
        for option, value in (_SEATED if is_seated else _USUAL).items():
            with suppress(AttributeError, OSError):
                self._conn.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, getattr(socket, option), value)

    def note_output(self) -> None:
        if self._is_seated:
            self._output_at = self._loop.time()
            if not self._asking:
                # A timer keeps the context that set it until it is due, even if cancelled, and this one holds the app.
                contextvars.Context().run(self._start_asking)

    def _start_asking(self) -> None:
        self._ask(True)
        self._stop_when_quiet()

    def _stop_when_quiet(self) -> None:
        if (due := self._output_at + _ASK_FOR) > self._loop.time():
            self._timer = self._loop.call_at(due, self._stop_when_quiet)
        else:
            self._ask(False)

    def _ask(self, asking: bool) -> None:
        self._asking = asking
        if not self._conn.is_closed():
            self._conn.set_keepalive(_ASK_EVERY if asking else 0, _UNANSWERED)
