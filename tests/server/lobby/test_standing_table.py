"""A table that a group keeps: changing it, latecomers, removals, and calling people to it."""

import json
import time
from pathlib import Path

import pytest

from cardtui.games import find
from cardtui.play.setup import Setup
from cardtui.server.lobby import owner, players
from cardtui.server.lobby.visitors import LobbyRefusal
from tests.server.lobby.fake_server import FakeServer, controller_for, finish, play, table_options
from tests.ui.table.positions import FIRST_GOES_OUT, FIRST_OF_THREE_GOES_OUT, RUMMY

WIN = "hand1 8H > meld1", "end"
DAY = 24 * 3600


def names(room):
    return [seat.name or seat.level for seat in room.seats]


def test_between_games_the_owner_changes_everything_but_the_code_the_chat_and_the_score(server):
    ann, ben = server.table(FIRST_GOES_OUT, rounds=3)
    room, hearts = ann.room, table_options("hearts", computers=2, turn_limit=30)
    ben.say("hello")
    with pytest.raises(LobbyRefusal, match="once this game is over"):
        owner.change(room, ann.visitor, hearts)
    play(ann, *WIN)
    with pytest.raises(LobbyRefusal, match="Only the table's owner"):
        owner.change(room, ben.visitor, hearts)
    owner.change(room, ann.visitor, hearts)
    server = server.restarted()
    ann, ben = server.visit("Ann"), server.visit("Ben")
    assert ann.come_back() and ben.come_back()
    again = ann.room
    assert again.code == room.code and again.table is None
    for visit in (ann, ben):
        players.ask_for_next_deal(again, visit.visitor)
    assert again.table.game.name == "hearts" and names(again) == ["Ann", "Ben", "normal", "normal"]
    assert again.turn_limit.left == 30 and again.tonight.wins == {"Ann": 1, "Ben": 0}
    assert ("Ben", "hello") in [line[:2] for line in again.chat.lines]


def test_a_change_never_unseats_anybody(server):
    ann, *_ = server.table(names=("Ann", "Ben", "Cy"), players=5, computers=1)
    with pytest.raises(LobbyRefusal, match="3 people are seated"):
        owner.change(ann.room, ann.visitor, table_options(players=2))
    owner.change(ann.room, ann.visitor, table_options(players=4, computers=3))
    assert names(ann.room) == ["Ann", "Ben", "Cy", "normal"]


@pytest.mark.parametrize(("game", "seats", "computers"), [("hearts", 4, 2), ("shithead", 2, 0), ("machiavelli", 2, 0)])
def test_the_proposed_change_has_a_seat_for_everybody_and_none_free(server, game, seats, computers):
    ann, _ = server.table(RUMMY, turn_limit=60)
    options = owner.options_for(ann.room, find(game), Setup({}, "easy"))
    assert (options.rules.seats, options.computers, options.turn_limit) == (seats, computers, 60)


def test_a_watcher_takes_the_computers_seat_in_mid_game(server):
    ann, ben = server.club_table(FIRST_OF_THREE_GOES_OUT, players=3, computers=1)
    room, old, cy = ann.room, ann.room.table, server.member("Cy")
    play(ann, "end")
    play(ben, "end")
    controller_for(ann).resume()
    cy.watch(room.code)
    cy.join(room.code)
    server.clock.wait(10)
    assert room.watchers == [] and names(room) == ["Ann", "Ben", "Cy"] and old.match.at == room.table.match.at == 2
    assert controller_for(cy).view()["hand1"] == room.table.match.state["hand3"] and room.table.person_to_move == 3
    finish(room)
    assert server.standings()["Cy"][::2] == (1, 1)


def test_a_latecomer_after_the_end_is_not_given_the_computers_result(server):
    ann, ben = server.club_table(FIRST_OF_THREE_GOES_OUT, players=3, computers=1)
    play(ann, *WIN)
    (cy := server.member("Cy")).join(ann.room.code)
    assert (cy.seat_number, cy.viewpoint) == (3, 0) and "Cy" not in server.standings()
    for visit in (ann, ben):
        players.ask_for_next_deal(ann.room, visit.visitor)
    assert cy.viewpoint == 3 and ann.room.game_in_play


def test_a_removed_player_stays_out_until_the_owner_invites_them(server):
    ann, ben, cy = server.club_table(FIRST_OF_THREE_GOES_OUT, names=("Ann", "Ben", "Cy"), players=3)
    room = ann.room
    assert owner.removable(room, ben.visitor) == []
    owner.remove(room, ann.visitor, owner.Removable("key of Ben", "Ben"))
    ben.leave()
    assert room.table.stand_ins == {2} and server.lobby.kept_for(ben.visitor) == []
    for attempt in (ben.join, ben.watch, server.restarted().visit("Ben").join):
        with pytest.raises(LobbyRefusal, match="You were removed"):
            attempt(room.code)
    with pytest.raises(LobbyRefusal, match="Only the owner"):
        cy.invite(ben.visitor)
    ann.invite(ben.visitor)
    ben.join(room.code)
    assert ben.seat_number == 2 and not room.table.stand_ins


def test_the_first_player_cannot_be_removed_while_they_are_away(server):
    ann, ben = server.table(RUMMY)
    server.visit("Cy").watch(ann.room.code)
    ann.leave(on_purpose=False)
    assert [person.name for person in owner.removable(ben.room, ben.visitor)] == ["Cy"]


def test_a_seat_moves_by_its_code_once_and_the_result_stays_the_members(server):
    ann, _ = server.club_table(FIRST_GOES_OUT)
    code, elsewhere = players.code_for_moving(ann.room, ann.visitor), server.member("Zed")
    elsewhere.join(code)
    with pytest.raises(LobbyRefusal, match="No table or seat"):
        server.visit("Eve").join(code)
    play(elsewhere, *WIN)
    assert list(server.standings()) == ["Ann", "Ben"] and server.lobby.kept_for(ann.visitor)


def test_a_group_finds_its_table_a_week_later_and_nobody_is_dealt_in_unasked(server):
    ann, ben = server.club_table(FIRST_GOES_OUT, listed=False)
    play(ann, *WIN)
    room = ann.room
    ann.leave(on_purpose=False), ben.leave(on_purpose=False)
    room.last_used -= 7 * DAY
    assert not ann.come_back()
    ben.join(room.code)
    players.ask_for_next_deal(room, ben.visitor)
    assert names(room) == ["Ben", ""] and server.lobby.listed_for(ann.visitor) == [room]
    assert ann.notices[-1] == "A friend is waiting at the Machiavelli table."
    ben.leave()
    room.last_used -= 31 * DAY
    assert server.lobby.listed_for(ann.visitor) == []


def test_a_player_who_is_elsewhere_is_called_once_for_each_turn_and_not_as_they_leave(server):
    ann, ben = server.club_table(RUMMY)
    ann.notices.clear(), ben.notices.clear()
    room = ann.room
    ann.leave()
    ann.join(room.code)
    ben.leave()
    play(ann, "end")
    ann.say("your turn")
    assert (ann.notices, ben.notices) == ([], ["It is your turn at the Machiavelli table."])
    assert server.member("Ben").notices == ben.notices[:1] and ben.calling_room() is room


def test_an_invitation_shows_an_unlisted_table_and_both_ends_have_a_limit(server):
    [ann], ben = server.club_table(names=["Ann"], listed=False), server.member("Ben")
    with pytest.raises(LobbyRefusal, match="open a table"):
        ben.invite(ann.visitor)
    assert server.lobby.listed_for(ben.visitor) == []
    for _ in range(10):
        ann.invite(ben.visitor)
    assert ben.notices == ["Ann invites you to Shithead."] * 6 and server.lobby.listed_for(ben.visitor) == [ann.room]
    with pytest.raises(LobbyRefusal, match="10 people a minute"):
        ann.invite(ben.visitor)
    ben.end(on_purpose=True)
    assert server.lobby.presence.others(ann.visitor) == []


def test_the_sample_of_format_2_opens_whole(tmp_path):
    sample = json.loads((Path(__file__).parents[2] / "data/formats/table-2.json").read_text())
    (tmp_path / "tables").mkdir()
    (tmp_path / "tables/BCDFGH.json").write_text(json.dumps(sample | {"last_used": time.time()}))
    server = FakeServer(tmp_path / "tables")
    [room] = server.lobby.rooms.values()
    assert room.tonight[:2] == (1, {"Ann": 1, "Ben": 0, "Cy": 0}) and list(room.banned) == ["key of Di"]
    assert (
        room.participation.resigned == [3] and len(room.table.early_moves.waiting[2]) == 2 and len(room.regulars) == 3
    )
    assert [seat.name for seat in server.past_games()[0].seats] == ["Ann", "Ben", "Cy"]


def test_a_game_of_the_last_release_enters_the_standings_when_it_ends(tmp_path):
    sample = json.loads((Path(__file__).parents[2] / "data/formats/table-1.json").read_text())
    (tmp_path / "tables").mkdir()
    (tmp_path / "tables/BCDFGH.json").write_text(json.dumps(sample | {"last_used": time.time()}))
    server = FakeServer(tmp_path / "tables")
    ann = server.member("Ann", key=sample["places"][0]["holder"])
    ann.join("BCDFGH")
    players.resign(ann.room, ann.visitor)
    finish(ann.room)
    assert server.standings("shithead") == {"Ann": (1, 0, 0)}


def test_a_visitor_whose_connection_ends_before_their_first_screen_is_not_listed(server):
    visit = server.visit("Ann")
    visit.end(on_purpose=False)
    visit.begin()
    assert server.lobby.presence.here == {}
