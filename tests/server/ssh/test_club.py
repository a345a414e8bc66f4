"""The club through the real server and OpenSSH: who is let in, and the host's commands."""

import json
import stat

from tests.server.ssh.host import code_on, last_words
from tests.terminal.waiting import exit_code, see, type_in

BATCH = ["-oBatchMode=yes"]


def public_key(host, name):
    return host.key(name).with_suffix(".key.pub").read_text()


def test_the_host_lists_announces_closes_invites_and_removes(host):
    assert "no server is running" in host.club("visitors").stderr
    (keys := host.folder / "friends").write_text(public_key(host, "Ann") + public_key(host, "Di"))
    host.start("--keys", str(keys))
    assert stat.S_IMODE((host.home / "server/control").stat().st_mode) == 0o600

    invited = host.club("invite").stdout.splitlines()[1].split()[-1].removesuffix("@127.0.0.1").replace("NAME", "Ben")
    assert host.run("Ben", "help").returncode == 255
    ann, di = host.visit("Ann", "table shithead", ready="Waiting for 1"), host.visit("Di", "kings")
    ben = host.visit(invited, f"join {code_on(ann)}", key="Ben")
    assert "wrong, used or out of date" in host.run(invited, "help", key="Cy").stderr
    assert [host.run(name, "help", key="Ben").returncode for name in (invited, "Ben")] == [0, 0]
    visitors = json.loads(host.club("visitors", "--json").stdout)
    assert [(each["name"], each["playing"]) for each in visitors] == [("Ann", None), ("Di", "kings"), ("Ben", None)]
    assert "Ann, Ben" in host.club("tables").stdout

    assert host.club("announce", "[b]Supper[/b]\x1b[31m at 8").stdout == "Told 3 visitors.\n"
    for term in (ann, di):
        see(term, "The host: [b]Supper[/b][31m at 8")
    assert "too long" in host.club("announce", "x" * 67).stderr
    keys.write_text(public_key(host, "Ann"))
    assert host.club("remove", "ben").returncode == 0
    assert last_words(ben)[0] == 1 and "The host has removed you" in last_words(ben)[1]
    assert host.run("Ben", "help").returncode == 255 and "no member or visitor" in host.club("remove", "Ben").stderr
    host.club("close", json.loads(host.club("tables", "--json").stdout)[0]["code"])
    see(ann, "The host has closed table")
    assert "The host has removed your key" in last_words(di)[1] and ann.alive()
    assert invited.partition("+")[2] not in host.log and "fault" not in host.log


def test_a_password_is_asked_once_until_it_changes_and_a_linked_key_takes_the_seat(host):
    host.start("--password")
    password = (path := host.home / "server/password").read_text().strip()
    terms = [
        host.visit("Ann", "table shithead", ready="Password:"),
        host.visit("Ann", "help", key="Laptop", ready="Password:"),
    ]
    for term in terms:
        type_in(term, f"{password}\r")
    ann, laptop = terms
    see(ann, "Waiting for 1")
    assert exit_code(laptop) == 0
    code = host.run("Ann", "link", flags=BATCH).stdout.split()[-1]
    assert "now Ann's too" in host.run("Ann", "link", code, key="Laptop", flags=BATCH).stdout
    assert host.run("Ann", "link", code, key="Laptop", flags=BATCH).returncode == 1
    assert "1  Ann " in host.visit("Ann", key="Laptop", ready="Waiting for 1").text
    assert "taken over by a newer connection" in last_words(ann)[1] and code not in host.log
    host.stop()
    path.write_text("another")
    assert "Permission denied" in host.start("--password").run("Ann", "help", flags=BATCH).stderr
