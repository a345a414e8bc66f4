"""How the server's process starts, and what it says when it cannot."""

import asyncio
import errno
import socket
import sys
from types import SimpleNamespace
from unittest.mock import AsyncMock, MagicMock

import asyncssh
import pytest

from cardtui.cli import listening, server_process
from cardtui.engine import Unreadable
from cardtui.server.club.database import ClubDatabase, club_file
from cardtui.server.lobby.limits import Limits
from cardtui.server.ssh.auth import Authenticator
from cardtui.server.ssh.keys import AuthorizedKeys
from cardtui.server.ssh.server import Server


def on(host):
    return listening.ServerOptions(host, 2222, None, True, "cards.example.org", Limits(), is_loopback=False)


def new_server(home):
    return Server(
        home, Authenticator(None, "", Limits(), ClubDatabase(club_file(home))), None, lambda: None, lambda: None
    )


def test_the_server_refuses_to_start_if_asyncssh_lacks_a_hook(home, monkeypatch):
    async def start():
        new_server(home)

    asyncio.run(start())
    monkeypatch.delattr(asyncssh.connection.SSHConnection, "send_userauth_success")
    with pytest.raises(Unreadable, match="lacks send_userauth_success, which the server needs"):
        asyncio.run(start())


def test_a_folder_has_only_one_server(home, process):
    with server_process._lock_folder(home / "server"):
        assert "another server is using" in process("serve", "--port", "0").complaint


def test_all_stands_for_the_addresses_of_both_families_and_one_family_is_warned_of():
    server, out = MagicMock(listen=AsyncMock()), MagicMock()
    asyncio.run(listening.listen(server, on("all")))
    server.listen.assert_awaited_once_with("", 2222)
    for host, is_warned in (("all", False), ("0.0.0.0", True), ("::", True)):
        listening.announce(server, on(host), 2222, "", out)
        assert ("use: --host all" in out.write.call_args.args[0]) == is_warned


def test_a_free_port_is_the_same_one_for_ipv4_and_ipv6(home, monkeypatch):
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("needs IPv6 on loopback")
    resolve = socket.getaddrinfo

    def resolve_both(host, *rest, **options):
        addresses = ("127.0.0.1", "::1") if host == "localhost" else (host,)
        return [found for address in addresses for found in resolve(address, *rest, **options)]

    monkeypatch.setattr(socket, "getaddrinfo", resolve_both)

    async def listen():
        server = new_server(home)
        port = await server.listen("localhost", 0)
        for address in ("127.0.0.1", "::1"):
            socket.create_connection((address, port)).close()
        return await server.stop()

    assert asyncio.run(listen()) == []


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        (socket.gaierror(8, "nodename nor servname provided, or not known"), "no such address is known"),
        (socket.gaierror(-2, "Name or service not known"), "no such address is known"),
        (OSError(errno.EADDRINUSE, "error while attempting to bind"), "address already in use"),
        (OSError(10013, "error while attempting to bind"), "permission denied"),
    ],
)
def test_each_systems_errors_are_put_in_words(error, cause):
    with pytest.raises(Unreadable, match=f"port 2222: {cause}$"):
        asyncio.run(listening.listen(MagicMock(listen=AsyncMock(side_effect=error)), on("example.invalid")))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such limit")
@pytest.mark.parametrize(("hard", "wanted"), [(2**63 - 1, 10_240), (4096, 4096)], ids=["infinite", "finite"])
def test_the_limit_on_open_files_is_raised_but_never_to_infinity(monkeypatch, hard, wanted):
    resource = MagicMock(RLIM_INFINITY=2**63 - 1, getrlimit=lambda _: (256, hard))
    monkeypatch.setitem(sys.modules, "resource", resource)
    server_process._allow_many_open_files()
    assert resource.setrlimit.call_args.args[1] == (wanted, hard)


def test_shared_memory_that_is_read_only_is_named(monkeypatch):
    refusal = OSError(errno.EROFS, "Read-only file system")
    monkeypatch.setattr("_multiprocessing.SemLock", MagicMock(side_effect=refusal, SEM_VALUE_MAX=2**31 - 1))
    with pytest.raises(Unreadable, match=r"cannot start worker processes: read-only file system.*/dev/shm"):
        server_process._workers(1)


@pytest.mark.parametrize(("is_terminal", "said"), [(True, "Password: secret"), (False, "The password is kept in ")])
def test_the_password_is_printed_only_to_a_terminal(home, monkeypatch, is_terminal, said):
    monkeypatch.setattr(listening, "sys", SimpleNamespace(stdout=SimpleNamespace(isatty=lambda: is_terminal)))
    line = listening.password_line("secret", home / "password")
    assert line.startswith(said) and ("secret" in line) == is_terminal


@pytest.mark.parametrize("options", ["cert-authority", 'from="a b",Cert-Authority,principals="x"', "@cert-authority *"])
def test_a_certificate_authority_is_not_counted_as_a_key(home, caplog, options):
    key = asyncssh.generate_private_key("ssh-ed25519")
    line, path = key.export_public_key().decode().strip(), home / "friends"
    path.write_text(f"{options} {line}\n")
    with pytest.raises(Unreadable, match="holds no public key"):
        AuthorizedKeys(path)
    assert "line 1 is a cert-authority" in caplog.text
    path.write_text(f"{line} not a,cert-authority at all\n")
    assert AuthorizedKeys(path).admits(key.convert_to_public(), "127.0.0.1")
