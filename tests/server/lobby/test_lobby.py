"""Finding tables, the limits on them, and what may be said."""

import time

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from cardtui.engine import Unreadable
from cardtui.server.lobby.chat import LONGEST_LINE, as_a_line
from cardtui.server.lobby.limits import Limits
from cardtui.server.lobby.lobby import KEPT_IN_PLAY, KEPT_OTHERWISE
from cardtui.server.lobby.visitors import LobbyRefusal
from cardtui.settings.names import LONGEST_NAME, name_from, read_name
from tests.server.lobby.fake_server import FakeServer, table_options


def test_an_unlisted_table_is_found_only_by_its_code_or_by_those_who_sit_there(server):
    ann, ben, cy = map(server.visit, ("Ann", "Ben", "Cy"))
    ann.open(table_options(listed=False))
    ben.open(table_options())
    assert server.lobby.listed_for(cy.visitor) == [ben.room]
    assert server.lobby.listed_for(ann.visitor) == [ann.room, ben.room]
    cy.watch(f" {ann.room.code[:3]}-{ann.room.code[3:].lower()} ")
    assert cy.room is ann.room


def test_after_five_wrong_codes_even_the_right_one_must_wait_but_only_at_that_address(server):
    ann, ben = server.visit("Ann"), server.visit("Ben")
    ann.open(table_options(listed=False))
    for _ in range(5):
        with pytest.raises(LobbyRefusal, match="No table or seat has the code"):
            ben.join("AAAAAA")
    with pytest.raises(LobbyRefusal, match="Try again in 12 seconds"):
        ben.watch(ann.room.code)
    server.visit("Cy", address="192.0.2.2").watch(ann.room.code)
    server.clock.wait(12.1)
    ben.join(ann.room.code)
    assert ben.seat_number == 2


def test_tables_are_limited_for_each_address_and_in_all(tmp_path):
    server = FakeServer(tmp_path, tables=2, per_address=1)
    server.visit("A", address="1").open(table_options())
    with pytest.raises(LobbyRefusal, match="Your address has 1 table open"):
        server.visit("B", address="1").open(table_options())
    server.visit("C", address="2").open(table_options())
    with pytest.raises(LobbyRefusal, match="This server has 2 tables open"):
        server.visit("D", address="3").open(table_options())


def abandoned(server, name, minutes_ago, address="1"):
    """A game in progress with nobody at it."""
    visit = server.visit(name, address=address)
    visit.open(table_options(computers=1))
    room = visit.room
    visit.leave()
    room.last_used -= 60 * minutes_ago
    return room


def test_of_an_addresss_abandoned_games_the_oldest_gives_way(tmp_path):
    server = FakeServer(tmp_path, per_address=3)
    elsewhere = abandoned(server, "Z", 500, address="2")
    newer, _, newest = (abandoned(server, name, minutes) for name, minutes in (("A", 2), ("B", 3), ("C", 1)))
    opened = abandoned(server, "D", 0)
    assert set(server.restarted().lobby.rooms) == {room.code for room in (elsewhere, newer, newest, opened)}


@pytest.mark.parametrize(("minutes_ago", "game_is_kept"), [(5, True), (61, False)])
def test_a_game_that_was_left_lately_outlasts_an_empty_waiting_room(tmp_path, minutes_ago, game_is_kept):
    server = FakeServer(tmp_path, per_address=2)
    game, ben = abandoned(server, "Ann", minutes_ago), server.visit("Ben", address="1")
    ben.open(table_options())
    ben.open(table_options())
    assert (game.code in server.lobby.rooms) == game_is_kept and len(server.lobby.rooms) == 2


def test_on_a_full_server_another_addresss_game_gives_way_only_after_an_hour(tmp_path):
    server = FakeServer(tmp_path, tables=1)
    room, ben = abandoned(server, "Ann", 59), server.visit("Ben", address="2")
    with pytest.raises(LobbyRefusal, match="This server has 1 table open"):
        ben.open(table_options())
    room.last_used -= 120
    ben.open(table_options())
    assert list(server.lobby.rooms.values()) == [ben.room]


@pytest.mark.parametrize(("names", "kept"), [(["Ann"], KEPT_OTHERWISE), (["Ann", "Ben"], KEPT_IN_PLAY)])
def test_a_table_that_nobody_comes_back_to_is_cleared_away(server, names, kept):
    visits = server.table(names=names)
    room = visits[0].room
    for visit in visits:
        visit.leave(on_purpose=False)
    room.last_used = time.time() - kept + 60
    assert server.lobby.kept_for(visits[0].visitor) == [room]
    room.last_used -= 120
    assert server.lobby.kept_for(visits[0].visitor) == [] and not server.restarted().lobby.rooms


def test_chat_is_limited_and_a_watcher_cannot_pass_for_a_player(server):
    ann, _ = server.table()
    watcher = server.visit("Ann", key="another")
    watcher.watch(ann.room.code)
    for _ in range(5):
        watcher.say("I give up")
    with pytest.raises(LobbyRefusal, match="too much chat"):
        watcher.say("really")
    assert ann.room.chat.lines[-1][:2] == ("(Ann)", "I give up")


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("\x1b[2Jhi\x07", "[2Jhi"),
        ("[bold]Zoe\u0308[/] 你好", "[bold]Zoë[/] 你好"),
        ("a\r\nb\u202ec", "a bc"),
        ("你" * 50, "你" * 33),
        ("x" + "\u0316" * 30, "x\u0316\u0316"),
    ],
)
def test_a_line_of_chat_stays_text(typed, shown):
    assert as_a_line(typed) == shown


@given(st.text(max_size=200))
def test_any_text_makes_a_line_and_a_name_that_fit(text):
    line, name = as_a_line(text), name_from(text)
    assert line.isprintable() and cell_len(line) <= LONGEST_LINE
    assert name.isprintable() and cell_len(name) <= LONGEST_NAME and read_name(name) == name


@pytest.mark.parametrize(
    ("user", "name"),
    [("josé", "josé"), ("李小龍李小龍", "李小龍李小"), ("[red]{x}", "redx"), ("you", ""), ("\x1b", "")],
)
def test_a_name_is_made_of_the_ssh_user_name(user, name):
    assert name_from(user) == name


def test_limits_are_changed_by_name():
    assert Limits().changed_by(["Per-Address=3", "profiles=0", "profile-mib=5"])[1:5] == (3, 100, 0, 5)
    for bad, cause in (("visitors", "NAME=NUMBER"), ("cats=1", "per-address"), ("columns=79", "80")):
        with pytest.raises(Unreadable, match=cause):
            Limits().changed_by([bad])
