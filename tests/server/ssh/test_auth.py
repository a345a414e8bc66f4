"""Who is let in, as whom, and to do what."""

import asyncio
import shutil
import stat
import subprocess

import asyncssh
import pytest

from tests.server.ssh.host import last_words, wait_until
from tests.terminal.waiting import exit_code, see, type_in, until

MENU = "Open a table"
BATCH = ["-oBatchMode=yes"]


def test_it_makes_a_host_key_and_keeps_it(host):
    said = host.start().said
    path = host.home / "server/host_key"
    listed = subprocess.run(["ssh-keygen", "-lf", path], capture_output=True, text=True, check=True).stdout
    assert "(ED25519)" in listed and listed.split()[1] in said and stat.S_IMODE(path.stat().st_mode) == 0o600
    assert "Listening on 127.0.0.1" in said and f"ssh -p {host.port} NAME@127.0.0.1" in said
    host.stop()
    assert host.start().said == said


def test_a_proved_key_has_its_own_saves_and_one_that_is_only_named_gets_none_of_them(host):
    ann = host.start().visit("Ann", "kings --deal 7")
    type_in(ann, "d\x03")
    assert exit_code(ann) == 0
    assert "deal 7 " in host.visit("Renamed", "kings", key="Ann").text
    assert "deal 7 " not in host.visit("Ann", "kings", key="Ben").text
    # With no private half beside it, the client offers the key, fails to sign, and goes on to the next method.
    public = shutil.copy(f"{host.key('Ann')}.pub", host.folder / "stolen.pub")
    named = host.visit("Ann", "", "-v", key=host.folder / "stolen.pub", ready=MENU)
    assert b"Server accepts key" in named.output and str(public).encode() in named.output
    assert "Ann 3, a guest" in named.text and "In progress" not in named.text


def test_a_wrong_signature_and_an_empty_user_name_get_nothing_either(host):
    host.start(visitors=1)
    forged = asyncssh.load_keypairs([host.key("Ben")])[0]
    forged.public_data = forged.key_public_data = asyncssh.read_public_key(f"{host.key('Ann')}.pub").public_data

    async def connect(key, name):
        options = {"known_hosts": None, "config": None, "agent_path": None, "preferred_auth": "publickey"}
        return await asyncssh.connect("127.0.0.1", int(host.port), username=name, client_keys=[key], **options)

    async def attempts():
        with pytest.raises(asyncssh.PermissionDenied):
            await connect(forged, "Ann")
        async with await connect(host.key("Cy"), ""):
            with pytest.raises(asyncssh.DisconnectError):
                await connect(host.key("Di"), "")

    asyncio.run(attempts())
    assert "Ann arrives" not in host.log and "This server is full" in host.log


def test_with_keys_only_those_listed_come_in_and_the_file_is_read_again(host):
    ann, ben = ((host.folder / f"{host.key(name).name}.pub").read_text() for name in ("Ann", "Ben"))
    keys = host.folder / "friends"
    keys.write_bytes(f'# Friends\r\nnonsense\r\n{ann.strip()}\r\nfrom="192.0.2.1" {ben}'.encode("utf-8-sig"))
    host.start("--keys", str(keys))
    assert "line 2 is no public key" in host.log and host.run("Ann", "help").returncode == 0
    for refused in (host.run("Ben", "help"), host.run("Cy", "help", key=False)):
        assert refused.returncode == 255 and "Permission denied" in refused.stderr
    assert f"offered the key {host.fingerprint('Ben')}, which the keys file does not let in" in host.log
    wait_until(lambda: "is not let in: it proved no key" in host.log)
    keys.write_text(ben)
    assert [host.run(name, "help").returncode for name in ("Ann", "Ben")] == [255, 0]


def test_with_a_password_a_key_alone_is_not_enough_but_still_says_who_it_is(host):
    (host.folder / "friends").write_text((host.folder / f"{host.key('Cy').name}.pub").read_text())
    host.start("--password", "--keys", str(host.folder / "friends"))
    password = (path := host.home / "server/password").read_text().strip()
    assert "Permission denied" in host.run("Ann", "help", flags=BATCH).stderr
    assert host.run("Cy", "help", flags=BATCH).returncode == 0
    for key, corner in ((True, "Ann"), (False, "Ann 2, a guest")):
        term = host.visit("Ann", key=key, ready="Password:")
        type_in(term, f"{password}\r")
        see(term, MENU)
        assert term.text.splitlines()[0].split("   ")[-1].strip() == corner
    host.stop()
    assert f"The password is kept in {path}" in host.start("--password").said and password in path.read_text()
    assert password not in host.said + host.log


def test_wrong_passwords_are_limited_and_never_logged(host):
    term = host.start("--password", guesses_a_minute=2).visit("Ann", ready="Password:")
    for asked in (1, 2):
        until(term, lambda asked=asked: term.text.count("Password:") == asked)
        type_in(term, "hunter2\r")
    status, said = last_words(term)
    assert status == 255 and "Too many wrong passwords. Try again in" in said
    assert "That password is wrong." in said and f"{host.fingerprint('Ann')} gave a wrong password" in host.log
    assert "Too many wrong passwords" in host.refusal("Ben")[1] and "hunter2" not in host.log


def test_there_is_no_shell_no_file_and_no_forwarding(host):
    host.start()
    secret = host.home / "server/host_key"
    for command in ("sh", f"cat {secret}", f"open {secret}", f"scp -f {secret}", "export kings", "serve"):
        status, said = host.refusal("Ann", command)
        assert status == 2 and "there is no game or command called" in said
    own_port = f"127.0.0.1:{host.port}"
    for flags, cause in (
        (["-s"], "subsystem request failed"),
        (["-W", own_port], "open failed"),
        (["-oExitOnForwardFailure=yes", "-R", f"127.0.0.1:0:{own_port}"], "remote port forwarding failed"),
    ):
        done = host.run("Ann", *["sftp"] * (flags == ["-s"]), flags=flags)
        assert done.returncode == 255 and cause in done.stderr and not done.stdout


def test_without_a_terminal_a_visitor_is_told_to_add_t_and_no_table_is_opened(host):
    done = host.start().run("Ann", "table", "shithead")
    assert done.returncode == 2 and f"Add -t, as in: ssh -t -p {host.port} NAME@127.0.0.1 table shithead" in done.stderr
    assert "opens it" not in host.log


def test_a_refusal_is_logged_with_its_cause_and_fingerprint_but_without_the_code_that_was_typed(host):
    host.start().run("Ann", "join", "JKMNPQRS")
    host.run("Ann", "JKMNPQRS")
    host.refusal("Ann", "join JKMNPQRS")
    for cause in ("Playing needs a terminal", "Its command is unknown", "No table or seat has the code"):
        assert f"Ann (127.0.0.1, {host.fingerprint('Ann')}) is told: {cause}" in host.log
    assert "JKMNPQRS" not in host.log
