"""The server's process: its environment, log, signals and workers."""

from __future__ import annotations

import asyncio
import logging
import multiprocessing
import os
import pkgutil
import signal
import socket
import sys
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

import filelock

from cardtui import games
from cardtui.cli import host_socket
from cardtui.cli.collector import Collector
from cardtui.cli.listening import ServerOptions, announce, listen, password_line
from cardtui.cli.output import Output
from cardtui.cli.process_pool import prepare_worker
from cardtui.engine import Unreadable
from cardtui.files.records import file_label
from cardtui.terminal import caches
from cardtui.terminal.local import server_folder

if TYPE_CHECKING:
    from cardtui.server.ssh.workers import Workers

_MOST_WORKERS = 4
_SCREENS_IN_CACHES = 16
_NOT_SAVED = 1
_MACOS_OPEN_FILES = 10_240


def serve_until_stopped(options: ServerOptions, out: Output) -> int:
    home = _absolute(server_folder())
    options = options._replace(keys=options.keys and _absolute(options.keys))
    with _lock_folder(home):
        # A worker starts in the working folder, and fails if that has been deleted or cannot be entered.
        os.chdir(home.anchor)
        _prepare_for_many_apps()
        _open_log()
        _load_everything()
        status = asyncio.run(_run(options, home, _host_socket(home), out))
    for worker in multiprocessing.active_children():
        worker.kill()
    return status


def _absolute(path: Path) -> Path:
    try:
        return path.absolute()
    except OSError:
        raise Unreadable(f"{file_label(path)}: it lies in the working folder, which no longer exists") from None


async def _run(options: ServerOptions, home: Path, control: socket.socket | None, out: Output) -> int:
    from cardtui.cli.visitor_commands import read_command
    from cardtui.server.club.database import ClubDatabase, club_file
    from cardtui.server.ssh import keys
    from cardtui.server.ssh.auth import Authenticator
    from cardtui.server.ssh.server import Server
    from cardtui.server.ssh.workers import WorkerCoaches

    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    loop.set_exception_handler(_log_stray_fault)
    for name in ("SIGTERM", "SIGINT", "SIGHUP"):
        # Under nohup, a hang-up is to be ignored.
        if (number := getattr(signal, name, None)) and (name != "SIGHUP" or signal.getsignal(number) != signal.SIG_IGN):
            signal.signal(number, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(stop.set))
    listed = keys.AuthorizedKeys(options.keys) if options.keys else None
    password = keys.password(home / "password") if options.with_password else ""
    auth = Authenticator(listed, password, options.limits, ClubDatabase(club_file(home)))
    quick = _workers(max(1, min(_MOST_WORKERS, (os.cpu_count() or 1) - 1)))
    slow, collector = _workers(1), Collector()
    server = Server(home, auth, read_command, partial(WorkerCoaches, quick, slow), collector.visitor_left)
    port = await listen(server, options)
    if control:
        await server.listen_to_host(control)
    announce(server, options, port, password_line(auth.password, home / "password"), out)
    collector.begin(lambda: len(server.state.sessions))
    await stop.wait()
    losses = await server.stop()
    quick.close()
    slow.close()
    for loss in losses:
        out.error(loss)
    return _NOT_SAVED if losses else 0


def _host_socket(home: Path) -> socket.socket | None:
    """Friends can play without it, so a file system that has no sockets is only logged."""
    try:
        return host_socket.listening_socket(home) if host_socket.IS_SUPPORTED else None
    except OSError as error:
        logging.getLogger("cardtui").error("'cardtui club' cannot reach this server: %s", error.strerror)
        return None


def _workers(most: int) -> Workers:
    from cardtui.server.ssh.workers import Workers

    try:
        return Workers(most, _prepare_worker)
    except OSError as error:
        cause = (error.strerror or "they cannot be set up").lower()
        raise Unreadable(f"cannot start worker processes: {cause}; on Linux they need to write in /dev/shm") from None


def _lock_folder(home: Path) -> AbstractContextManager[object]:
    """Lock the server's folder, because two servers with one folder would overwrite each other's tables."""
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        return filelock.FileLock(home / "lock", mode=0o600).acquire(blocking=False)
    except filelock.Timeout:
        raise Unreadable(f"another server is using {file_label(home)}: give this one its own CARDTUI_HOME") from None
    except OSError as error:
        raise Unreadable(f"{file_label(home)}: {(error.strerror or 'it cannot be made').lower()}") from None


def _prepare_for_many_apps() -> None:
    """Prepare the process for many apps. Textual assumes that one app has the process to itself."""
    for name in [name for name in os.environ if name.startswith("TEXTUAL") or name in ("NO_COLOR", "COLUMNS", "LINES")]:
        del os.environ[name]
    os.environ["TEXTUAL_FPS"] = "1000"
    caches.screens = _SCREENS_IN_CACHES
    import textual.app

    from cardtui.server.ssh.app import avoid_strip_cycles

    avoid_strip_cycles()
    # Each app would take the standard streams from the one before it, and so keep that one alive.
    for redirect in ("redirect_stdout", "redirect_stderr"):
        setattr(textual.app, redirect, nullcontext)
    _allow_many_open_files()


def _allow_many_open_files() -> None:
    """Raise the limit on open files.

    Each visitor takes a socket and a database, and the usual limit is 256 or 1,024.
    """
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS reports an infinite hard limit, but rejects an infinite soft one.
        wanted = max(soft, _MACOS_OPEN_FILES) if hard == resource.RLIM_INFINITY else hard
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _load_everything() -> None:
    """Import every screen and game now, so that one visitor's first use of them does not hold up the others."""
    import cardtui.ui

    for module in pkgutil.walk_packages(cardtui.ui.__path__, "cardtui.ui."):
        import_module(module.name)
    for game in games.load_all(logging.getLogger("cardtui").warning):
        game.layout(game.rules())
        game.achievements()
        game.tutorial()


def _open_log() -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%Y-%m-%d %H:%M:%S"))
    log = logging.getLogger("cardtui")
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    # A log that cannot be written must not stop play. The libraries' logs reveal too much, so they are dropped.
    logging.raiseExceptions = False
    logging.lastResort = None


def _log_stray_fault(_: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    from cardtui.server.ssh.session import log_fault

    if error := context.get("exception"):
        log_fault("the server", error)


def _prepare_worker() -> None:
    """A worker has a lower priority than the server."""
    prepare_worker()
    if sys.platform != "win32":
        os.nice(10)
