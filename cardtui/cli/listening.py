"""Where a server listens, and what it tells its host once it does."""

from __future__ import annotations

import errno
import os
import socket
import sys
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from cardtui.cli.output import Output
from cardtui.engine import Unreadable
from cardtui.engine.errors import printable, quoted
from cardtui.files.records import file_label
from cardtui.server.lobby.limits import Limits

if TYPE_CHECKING:
    from cardtui.server.ssh.server import Server

_ALL = "all"
_ONE_FAMILY = {"0.0.0.0": "IPv4", "::": "IPv6"}
_WINDOWS_EACCES = 10013
# Python has no words for the numbers that Windows gives these errors.
_LISTEN_ERRORS = {
    errno.EADDRINUSE: "address already in use",
    errno.EADDRNOTAVAIL: "this machine has no such address",
    errno.EACCES: "permission denied",
    _WINDOWS_EACCES: "permission denied",
}


class ServerOptions(NamedTuple):
    host: str
    port: int
    keys: Path | None
    with_password: bool
    name: str | None
    limits: Limits
    is_loopback: bool


async def listen(server: Server, options: ServerOptions) -> int:
    try:
        return await server.listen("" if options.host.lower() == _ALL else options.host, options.port)
    except (socket.gaierror, UnicodeError):
        # The resolver has error numbers of its own, which on macOS overlap the system's.
        cause = "no such address is known"
    except OSError as error:
        number = error.errno or errno.EADDRNOTAVAIL
        cause = _LISTEN_ERRORS.get(number) or os.strerror(number).lower()
    raise Unreadable(f"cannot listen on {quoted(options.host)}, port {options.port}: {cause}")


def password_line(password: str, path: Path) -> str:
    """The line about the password. It holds the password only on a terminal, as other output is often kept in a log."""
    if not password:
        return ""
    if sys.stdout and sys.stdout.isatty():
        return f"Password: {printable(password)}"
    return f"The password is kept in {file_label(path)}"


def announce(server: Server, options: ServerOptions, port: int, about_password: str, out: Output) -> None:
    is_everywhere = options.host.lower() in ("", _ALL)
    has_no_name = is_everywhere or options.host in _ONE_FAMILY
    name = printable(options.name or (socket.gethostname() if has_no_name else options.host))
    address = f"NAME@{name}" if port == 22 else f"-p {port} NAME@{name}"
    server.state.lobby.ssh_command = f"ssh -t {address}"
    where = "all addresses" if is_everywhere else printable(options.host)
    said = [
        f"Listening on {where}, port {port}. Ctrl+C stops the server.",
        f"Host key: {server.key.get_fingerprint()} (ED25519)",
        about_password,
        f"Send a friend this line, for them to put their own name in: ssh {address}",
    ]
    if options.is_loopback:
        said.append("Only this machine can connect. For others, add: --host all --password")
    elif family := _ONE_FAMILY.get(options.host):
        said.append(f"Friends can connect only over {family}. For both IPv4 and IPv6, use: --host all")
    out.write("".join(f"{line}\n" for line in said if line))
