"""The process of a server: its environment, log, signals and workers."""

from __future__ import annotations

import asyncio
import logging
import multiprocessing
import os
import pkgutil
import signal
import socket
import sys
import threading
from contextlib import nullcontext, suppress
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from cardtui import games
from cardtui.cli.collector import Collector
from cardtui.cli.output import Output
from cardtui.engine import Unreadable
from cardtui.engine.errors import printable, quoted
from cardtui.lobby.limits import Limits
from cardtui.store.files import file_label
from cardtui.terminal.local import data_folder

if TYPE_CHECKING:
    from cardtui.serve.server import Server

_MOST_WORKERS = 4
_EVERY_ADDRESS = ("", "0.0.0.0", "::")


class Hosting(NamedTuple):
    host: str
    port: int
    keys: Path | None
    with_password: bool
    name: str | None
    limits: Limits
    is_loopback: bool


def host_until_stopped(hosting: Hosting, out: Output) -> int:
    home = data_folder() / "server"
    _claim(home)
    _share_the_process()
    _open_log()
    _load_everything()
    asyncio.run(_run(hosting, home, out))
    for worker in multiprocessing.active_children():
        worker.kill()
    return 0


async def _run(hosting: Hosting, home: Path, out: Output) -> None:
    from cardtui.cli.visiting import read_command
    from cardtui.serve import keys
    from cardtui.serve.door import Door
    from cardtui.serve.server import Server
    from cardtui.serve.workers import WorkerCoaches, Workers

    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    loop.set_exception_handler(_log_stray_fault)
    for name in ("SIGTERM", "SIGINT", "SIGHUP"):
        # Under nohup, a hang-up is to be ignored.
        if (number := getattr(signal, name, None)) and (name != "SIGHUP" or signal.getsignal(number) != signal.SIG_IGN):
            signal.signal(number, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(stop.set))
    listed = keys.AuthorizedKeys(hosting.keys) if hosting.keys else None
    door = Door(listed, keys.password(home / "password") if hosting.with_password else "", hosting.limits)
    quick = Workers(max(1, min(_MOST_WORKERS, (os.cpu_count() or 1) - 1)), _prepare_worker)
    slow, collector = Workers(1, _prepare_worker), Collector()
    server = Server(home, door, read_command, partial(WorkerCoaches, quick, slow), collector.visitor_left)
    await _listen(server, hosting, door.password, out)
    collector.begin(lambda: len(server.house.sessions))
    await stop.wait()
    await server.stop()
    quick.close()
    slow.close()


async def _listen(server: Server, hosting: Hosting, password: str, out: Output) -> None:
    try:
        port = await server.listen(hosting.host, hosting.port)
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None) or 0
        cause = os.strerror(number).lower() if number > 0 else "no such address is known"
        raise Unreadable(f"cannot listen on {quoted(hosting.host)}, port {hosting.port}: {cause}") from None
    name = printable(hosting.name or (socket.gethostname() if hosting.host in _EVERY_ADDRESS else hosting.host))
    address = f"NAME@{name}" if port == 22 else f"-p {port} NAME@{name}"
    server.house.lobby.way_in = f"ssh -t {address}"
    said = [
        f"Listening on {printable(hosting.host)}, port {port}. Ctrl+C stops the server.",
        f"Host key: {server.key.get_fingerprint()} (ED25519)",
        *([f"Password: {printable(password)}"] if password else []),
        f"Send a friend this line, for them to put their own name in: ssh {address}",
    ]
    if hosting.is_loopback:
        said.append("Only this machine can connect. For others, add: --host 0.0.0.0 --password")
    out.write("".join(f"{line}\n" for line in said))


def _claim(home: Path) -> None:
    """Two servers with one folder would write over each other's tables."""
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        if sys.platform != "win32":
            import fcntl

            # It stays open, and so locked, for as long as the process lives.
            fcntl.flock(os.open(home / "lock", os.O_WRONLY | os.O_CREAT, 0o600), fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        raise Unreadable(f"another server is using {file_label(home)}: give this one its own CARDTUI_HOME") from None
    except OSError as error:
        raise Unreadable(f"{file_label(home)}: {(error.strerror or 'it cannot be made').lower()}") from None


def _share_the_process() -> None:
    """Textual takes it for granted that an app has the process to itself."""
    for name in [name for name in os.environ if name.startswith("TEXTUAL") or name in ("NO_COLOR", "COLUMNS", "LINES")]:
        del os.environ[name]
    os.environ["TEXTUAL_FPS"] = "1000"
    import textual.app

    from cardtui.serve.strips import keep_strips_out_of_circles

    keep_strips_out_of_circles()
    # Each app would take the standard streams from the one before it, and so keep that one alive.
    for redirect in ("redirect_stdout", "redirect_stderr"):
        setattr(textual.app, redirect, nullcontext)
    if sys.platform != "win32":
        import resource

        with suppress(OSError, ValueError):
            most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def _load_everything() -> None:
    """Else one visitor's first look at a screen would hold up the others."""
    import cardtui.ui

    for module in pkgutil.walk_packages(cardtui.ui.__path__, "cardtui.ui."):
        import_module(module.name)
    for game in map(games.find, games.names()):
        game.layout(game.rules())
        game.achievements()
        game.tutorial()


def _open_log() -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%Y-%m-%d %H:%M:%S"))
    log = logging.getLogger("cardtui")
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    # A log that cannot be written must not stop play, and the libraries' own would tell more than is safe.
    logging.raiseExceptions = False
    logging.lastResort = None


def _log_stray_fault(_: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    from cardtui.serve.faults import log_fault

    if error := context.get("exception"):
        log_fault("the server", error)


def _prepare_worker() -> None:
    """A worker gives way to the visitors' keys, and ends with the server, even if that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)

    def follow_server() -> None:
        if server := multiprocessing.parent_process():
            server.join()
            os._exit(0)

    threading.Thread(target=follow_server, daemon=True).start()
