"""What visitors and the host are told about their games when a visit or the server ends."""

import shutil

from tests.server.ssh.host import code_on, last_words
from tests.terminal.waiting import see, type_in


def draw_and_quit(term):
    type_in(term, "d\x03")
    status, said = last_words(term)
    assert status == 0
    return said.removesuffix(" Connection to 127.0.0.1 closed.")


def test_on_ctrl_c_each_visitor_hears_what_became_of_their_games(host):
    host.start(profiles=1)
    assert draw_and_quit(host.visit("Ann", "kings")) == "Your games are saved."
    assert list(host.home.glob("server/visitors/*/games.sqlite"))
    not_kept = "The games that you played alone are not kept."
    assert draw_and_quit(host.visit("Ben", "kings", key=False)) == f"{not_kept} You came without an SSH key."
    assert draw_and_quit(host.visit("Cy", "kings")) == f"{not_kept} This server has no room for them."
    host.stop()
    assert "not saved" not in host.log


def test_when_the_disk_fails_neither_visitors_nor_the_host_hear_that_all_is_saved(host):
    host.start()
    for folder in ("visitors", "tables"):
        (host.home / "server" / folder).write_text("in the way")
    ann, ben = host.visit("Ann", "kings"), host.visit("Ben", "table shithead", ready="is not being saved")
    code = code_on(ben)
    type_in(ann, "d")
    see(ann, "You draw")
    host.stop(status=1)
    assert last_words(ann)[1].startswith("cardtui: The server is stopping. The latest changes to your games were not")
    assert "Your table's latest changes were not saved" in last_words(ben)[1] and "is kept" not in last_words(ben)[1]
    assert f"changes to table {code} were not saved" in host.log and "Ann's games were not saved" in host.log


def test_the_host_hears_of_settings_that_were_not_saved(host):
    host.start()
    (host.home / "server/visitors").write_text("in the way")
    ann = host.visit("Ann", ready="Kill the Kings")
    type_in(ann, "o")
    see(ann, "Colours")
    type_in(ann, "\x1b[C")
    see(ann, "Settings not saved")
    host.stop(status=1)
    assert "Ann's profile: Settings not saved: settings.toml: " in host.log


def test_the_server_needs_no_working_folder(host, monkeypatch):
    (folder := host.folder / "deleted").mkdir()
    monkeypatch.chdir(folder)
    host.start()
    monkeypatch.chdir(host.folder)
    shutil.rmtree(folder)
    see(host.visit("Ann", "zodiac --deal 4"), "still winnable")
