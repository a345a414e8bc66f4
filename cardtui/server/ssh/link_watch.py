"""Detecting a connection that has gone silent, at no cost to an idle server."""

from __future__ import annotations

import asyncio
import contextvars
import socket
from contextlib import suppress

import asyncssh

_KEEPALIVE_INTERVAL, _UNANSWERED = 10, 3
_KEEPALIVE_SECONDS = 60
"""SSH keepalives go on for this many seconds after the last output."""
# macOS has TCP_KEEPALIVE in place of TCP_KEEPIDLE. An option that the system lacks is left out.
_USUAL = {"TCP_KEEPIDLE": 60, "TCP_KEEPALIVE": 60, "TCP_KEEPINTVL": 20, "TCP_KEEPCNT": 3, "TCP_USER_TIMEOUT": 0}
_SEATED = {"TCP_KEEPIDLE": 10, "TCP_KEEPALIVE": 10, "TCP_KEEPINTVL": 10, "TCP_KEEPCNT": 3, "TCP_USER_TIMEOUT": 40_000}


class LinkWatch:
    """Uses TCP keepalives on every connection, and more frequent ones while the visitor has a seat at a table.

    TCP cannot see through a tunnel. So while anything happens at a seated visitor's table, SSH keepalives are sent too.
    """

    def __init__(self, conn: asyncssh.SSHServerConnection) -> None:
        self._conn, self._loop = conn, asyncio.get_running_loop()
        self._keepalives_on, self._output_at = False, 0.0
        self._timer: asyncio.TimerHandle | None = None
        self.set_seated(False)

    def stop(self) -> None:
        """Cancel the timer, which would otherwise keep the connection in memory."""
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
            if not self._keepalives_on:
                # A timer holds the context that set it until it is due, even if it is cancelled. The current context
                # holds the app, so an empty one is used.
                contextvars.Context().run(self._start_keepalives)

    def _start_keepalives(self) -> None:
        self._set_keepalives(True)
        self._stop_when_quiet()

    def _stop_when_quiet(self) -> None:
        if (due := self._output_at + _KEEPALIVE_SECONDS) > self._loop.time():
            self._timer = self._loop.call_at(due, self._stop_when_quiet)
        else:
            self._set_keepalives(False)

    def _set_keepalives(self, on: bool) -> None:
        self._keepalives_on = on
        if not self._conn.is_closed():
            self._conn.set_keepalive(_KEEPALIVE_INTERVAL if on else 0, _UNANSWERED)
