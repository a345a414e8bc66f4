"""The SSH server: listening for visitors, and stopping with everything saved."""

from __future__ import annotations

import asyncio
import logging
import socket
from collections.abc import Callable
from functools import partial
from pathlib import Path

import asyncssh

from cardtui.engine import Unreadable
from cardtui.engine.errors import error_prefix
from cardtui.engine.words import listed
from cardtui.files.records import file_label
from cardtui.play.coaches import Coaches
from cardtui.play.scheduler import Callback, Scheduler
from cardtui.server.club import members
from cardtui.server.club.database import ClubDatabase
from cardtui.server.lobby.archive import Archive
from cardtui.server.lobby.lobby import Lobby
from cardtui.server.ssh.auth import Authenticator, Login
from cardtui.server.ssh.channel import VARIABLES
from cardtui.server.ssh.host_commands import HostCommands
from cardtui.server.ssh.keys import host_key
from cardtui.server.ssh.profiles import Profiles
from cardtui.server.ssh.requests import ReadCommand
from cardtui.server.ssh.revocations import Revocations
from cardtui.server.ssh.session import ServerState, Session, log_fault

log = logging.getLogger("cardtui")
_MOST_KEYS_OFFERED = 20
_TIME_TO_STOP = 10
_HOOKS = ("send_userauth_success", "send_userauth_failure", "_transport")
"""The server needs these names, which asyncssh does not promise to keep.

The first two let a password follow a proved key. The last tells how much output a stalled link holds.
"""
_TESTED_VERSION = "2.26"


class Server:
    def __init__(
        self,
        home: Path,
        auth: Authenticator,
        read_command: ReadCommand,
        new_coaches: Callable[[], Coaches],
        on_departure: Callable[[], object],
    ) -> None:
        """Make the server on the event loop. Raises `Unreadable` if the host key or asyncssh cannot be used."""
        self._auth, limits = auth, auth.limits
        self.key = host_key(home / "host_key")
        require_hooks(self.key)
        profiles = Profiles(home, limits.profiles, limits.profile_mib)
        _open_club(auth.club, profiles)
        lobby = Lobby(Archive(home / "tables"), auth.club, lambda: table_scheduler(new_coaches()), limits)
        refresh_screens = partial(asyncio.get_running_loop().call_soon_threadsafe, lobby.refresh_screens)
        lobby.archive.queue.on_change = auth.club.queue.on_change = refresh_screens
        lobby.needs_password = bool(auth.password)
        self._revocations = asyncio.create_task(Revocations(auth).run())
        self._host_listener: asyncio.Server | None = None
        self.state = ServerState(lobby, profiles, limits, read_command, new_coaches, set(), on_departure)

    async def listen(self, host: str, port: int) -> int:
        """Start listening and return the port. If `port` is 0, the system chooses one."""
        self._listener = await self._new_listener(host, port)
        if not self._listener.get_port():
            # The system has chosen one port for IPv4 and another for IPv6, but an invitation names only one.
            port = self._listener.get_addresses()[0][1]
            self._listener.close()
            self._listener = await self._new_listener(host, port)
        return self._listener.get_port()

    async def listen_to_host(self, listening: socket.socket) -> None:
        self._host_listener = await HostCommands(self.state.lobby, self._auth).listen(listening)

    async def _new_listener(self, host: str, port: int) -> asyncssh.SSHAcceptor:
        limits = self._auth.limits
        return await asyncssh.listen(
            host,
            port,
            server_factory=partial(Login, self._auth, partial(Session, self.state)),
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
            # In asyncssh this cipher is much slower than AES, and OpenSSH would choose it first.
            encryption_algs="-chacha20-poly1305@openssh.com",
            compression_algs=["none"],
            max_sessions=1,
            max_auth_tries=_MOST_KEYS_OFFERED,
            # `Authenticator` has limits of its own, which tell the visitor why. These are for connections that never
            # get so far.
            login_timeout=limits.login_seconds + 1,
            max_startups=limits.visitors + 100,
            per_source_max_startups=limits.per_address + 10,
            per_source_net_block_size="32:64",
        )

    async def stop(self) -> list[str]:
        """End every session, and return a sentence for the host about each thing that could not be saved."""
        self._listener.close()
        self._revocations.cancel()
        if self._host_listener:
            self._host_listener.close()
        self.state.lobby.close()
        sessions = list(self.state.sessions)
        for session in sessions:
            session.end("The server is stopping.")
        if tasks := [session.task for session in sessions if session.task]:
            await asyncio.wait(tasks, timeout=_TIME_TO_STOP)
        failures = await asyncio.to_thread(self.state.lobby.archive.queue.flush)
        losses = [f"the latest changes to table {code} were not saved: {cause}" for code, cause in failures.items()]
        if causes := await asyncio.to_thread(self._auth.club.queue.flush):
            losses.append(f"the latest changes to the club were not saved: {next(iter(causes.values()))}")
        losses += [session.loss for session in sessions if session.loss]
        log.info("stopped")
        return losses


def _open_club(club: ClubDatabase, profiles: Profiles) -> None:
    """In a new club, the names that visitors have already chosen stay theirs. Raises `Unreadable`."""
    with error_prefix(file_label(club.path)):
        has_members = club.read(members.are_there_any)
    if not has_members and (names := [(id, name) for id, name in profiles.chosen_names() if name]):
        club.write_later("chosen names", lambda sql: [members.take_name(id, name, sql) for id, name in names])


def table_scheduler(coaches: Coaches) -> Scheduler:
    """Make a table's scheduler. A fault there is logged and told to its players, and the other tables play on."""

    def run(callback: Callback) -> None:
        try:
            callback()
        except Exception as error:
            log_fault("a shared table", error)
            scheduler.on_trouble("The server has met a fault here. If play is stuck, tell the host.")

    scheduler = Scheduler(run, coaches=coaches)
    return scheduler


def require_hooks(host_key: asyncssh.SSHKey) -> None:
    """Raise `Unreadable` if the installed asyncssh lacks one of `_HOOKS`. Call this on the event loop."""
    options = asyncssh.SSHServerConnectionOptions(
        server_host_keys=[host_key], config=None, gss_host=None, x509_trusted_certs=None, login_timeout=0
    )
    try:
        # This connection has no socket. It is made because only an instance has `_transport`.
        connection = asyncssh.SSHServerConnection(asyncio.get_running_loop(), options)
    except TypeError:
        missing = ["SSHServerConnection(loop, options)"]
    else:
        missing = [name for name in _HOOKS if not hasattr(connection, name)]
    if missing:
        raise Unreadable(
            f"asyncssh {asyncssh.__version__} lacks {listed(missing)}, which the server needs: "
            f"upgrade cardtui, or install asyncssh {_TESTED_VERSION}"
        )
