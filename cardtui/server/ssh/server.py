"""Listening, and stopping with everything saved."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from pathlib import Path

import asyncssh

from cardtui.play.coaches import Coaches
from cardtui.play.scheduler import Callback, Scheduler
from cardtui.server.lobby.archive import Archive
from cardtui.server.lobby.lobby import Lobby
from cardtui.server.ssh.asyncssh_hooks import require_hooks
from cardtui.server.ssh.auth import Authenticator, Login
from cardtui.server.ssh.channel import VARIABLES
from cardtui.server.ssh.faults import log_fault
from cardtui.server.ssh.keys import host_key
from cardtui.server.ssh.profiles import Profiles
from cardtui.server.ssh.requests import ReadCommand
from cardtui.server.ssh.session import House, Session

log = logging.getLogger("cardtui")
_MOST_KEYS_OFFERED = 20
_TIME_TO_STOP = 10


class Server:
    def __init__(
        self,
        home: Path,
        door: Authenticator,
        read_command: ReadCommand,
        new_coaches: Callable[[], Coaches],
        on_departure: Callable[[], object],
    ) -> None:
        """On the event loop. Raises `Unreadable`."""
        self._door, limits = door, door.limits
        self.key = host_key(home / "host_key")
        require_hooks(self.key)
        lobby = Lobby(Archive(home / "tables"), lambda: table_scheduler(new_coaches()), limits)
        lobby.archive.on_change = partial(asyncio.get_running_loop().call_soon_threadsafe, lobby.refresh_screens)
        lobby.needs_password = bool(door.password)
        profiles = Profiles(home, limits.profiles, limits.profile_mib)
        self.house = House(lobby, profiles, limits, read_command, new_coaches, set(), on_departure)

    async def listen(self, host: str, port: int) -> int:
        """Returns the port, which the system chooses if it is given as 0."""
        self._listener = await self._new_listener(host, port)
        if not self._listener.get_port():
            # The system has chosen one port for IPv4 and another for IPv6, but an invitation names only one.
            port = self._listener.get_addresses()[0][1]
            self._listener.close()
            self._listener = await self._new_listener(host, port)
        return self._listener.get_port()

    async def _new_listener(self, host: str, port: int) -> asyncssh.SSHAcceptor:
        limits = self._door.limits
        return await asyncssh.listen(
            host,
            port,
            server_factory=partial(Login, self._door, partial(Session, self.house)),
            server_host_keys=[self.key],
            server_version="cardtui",
            config=None,
            backlog=limits.visitors,
            encoding=None,
            line_editor=False,
            accept_env=VARIABLES,
            agent_forwarding=False,
            x11_forwarding=False,
            allow_scp=False,
            host_based_auth=False,
            gss_host=None,
            x509_trusted_certs=None,
            compression_algs=["none"],
            max_sessions=1,
            max_auth_tries=_MOST_KEYS_OFFERED,
            # The door has limits of its own, which say why. These are for what never gets so far.
            login_timeout=limits.login_seconds + 1,
            max_startups=limits.visitors + 100,
            per_source_max_startups=limits.per_address + 10,
            per_source_net_block_size="32:64",
        )

    async def stop(self) -> list[str]:
        """Returns a sentence for the host about each thing that could not be saved."""
        self._listener.close()
        self.house.lobby.close()
        sessions = list(self.house.sessions)
        for session in sessions:
            session.end("The server is stopping.")
        if tasks := [session.task for session in sessions if session.task]:
            await asyncio.wait(tasks, timeout=_TIME_TO_STOP)
        failures = await asyncio.to_thread(self.house.lobby.archive.flush)
        losses = [f"the latest changes to table {code} were not saved: {cause}" for code, cause in failures.items()]
        losses += [session.loss for session in sessions if session.loss]
        log.info("stopped")
        return losses


def table_scheduler(coaches: Coaches) -> Scheduler:
    """A fault at one table is logged and told there, and the other tables play on."""

    def run(callback: Callback) -> None:
        try:
            callback()
        except Exception as error:
            log_fault("a shared table", error)
            scheduler.on_trouble("The server has met a fault here. If play is stuck, tell the host.")

    scheduler = Scheduler(run, coaches=coaches)
    return scheduler
