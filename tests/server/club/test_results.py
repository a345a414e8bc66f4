"""What a shared game leaves in the standings."""

import shutil
import sqlite3
import time
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest
from openskill.models import BradleyTerryFull

from cardtui.server.club import past_games, standings
from cardtui.server.club.database import ClubDatabase, ClubUnavailable
from cardtui.server.club.past_games import FinishedGame, SeatResult
from cardtui.server.club.ratings import record_game
from cardtui.server.lobby import owner, players
from cardtui.server.lobby.visitors import LobbyRefusal
from tests.server.lobby.fake_server import FakeServer, controller_for, finish, play, set_position
from tests.ui.table.positions import FIRST_GOES_OUT, FIRST_OF_THREE_GOES_OUT, RUMMY, shithead

THREE = {"names": ("Ann", "Ben", "Cy"), "players": 3}
WIN = "hand1 8H > meld1", "end"


def marks(server, game="machiavelli"):
    return {seat.name: (seat.place, seat.mark) for seat in server.past_games(game)[0].seats}


def test_a_game_is_counted_once_and_rated_as_openskill_rates_it(server):
    ann, ben, _ = server.club_table(FIRST_OF_THREE_GOES_OUT, **THREE)
    play(ann, *WIN)
    ben.say("well played")
    server = server.restarted()
    server.visit("Ann").join(ann.room.code)
    assert list(server.standings().items()) == [("Ann", (1, 1, 1)), ("Ben", (1, 0, 1)), ("Cy", (1, 0, 1))]
    model = BradleyTerryFull()
    expected = model.rate([[model.rating()] for _ in range(3)], ranks=[1, 2, 3])
    assert [row.rating for row in server.rows()] == pytest.approx([rating.mu for (rating,) in expected])
    [game] = server.past_games()
    assert server.club.read(partial(past_games.match_of, game.id)).state == ann.room.table.match.state


def test_tonights_score_outlasts_a_rematch_and_a_restart_but_not_the_night(server, monkeypatch):
    ann, ben = server.club_table(FIRST_GOES_OUT)
    play(ann, *WIN)
    for visit in (ann, ben):
        players.ask_for_next_deal(visit.room, visit.visitor)
    assert ann.room.table.tags == {1: "1 win"}
    set_position(ann.room, FIRST_GOES_OUT)
    play(ann, *WIN)
    assert "Wins tonight, in 2 games: Ann 2, Ben 0." in controller_for(ben).results.result().notes
    [room] = server.restarted().lobby.rooms.values()
    assert room.tonight.words == "Wins tonight, in 2 games: Ann 2, Ben 0."
    monkeypatch.setattr(time, "time", partial(sum, (time.time(), 7 * 3600)))
    assert room.tonight.words == "" and room.tonight.after(server.past_games()[0])[:2] == (1, {"Ann": 1, "Ben": 0})


def test_a_game_with_hints_is_counted_and_marked_but_not_rated(server):
    ann, _ = server.club_table(FIRST_GOES_OUT, hints=True)
    play(ann, *WIN)
    assert server.standings() == {"Ann": (1, 1, 0), "Ben": (1, 0, 0)} and server.past_games()[0].hints
    assert {row.rating for row in server.rows()} == {25}
    assert "Not rated, because this table allows hints." in controller_for(ann).results.result().notes


def test_guests_and_computers_are_neither_listed_nor_rated(server):
    [ann] = server.club_table(names=["Ann"], game="machiavelli", players=3, computers=1)
    server.member("Gus", guest=True).join(ann.room.code)
    set_position(ann.room, FIRST_OF_THREE_GOES_OUT)
    play(ann, *WIN)
    assert server.standings() == {"Ann": (1, 1, 0)} and list(marks(server)) == ["Ann", "Gus", ""]


def test_whoever_leaves_comes_last_even_if_the_stand_in_wins(server):
    ann, ben, _ = server.club_table(FIRST_OF_THREE_GOES_OUT, **THREE)
    players.give_seat_to_computer(ann.room, ann.visitor)
    ann.leave()
    finish(ben.room)
    assert ben.room.table.match.outcome.winners == (1,)
    assert marks(server) == {"Ann": (3, "left"), "Ben": (1, ""), "Cy": (2, "")}
    assert server.standings()["Ann"] == (1, 0, 1) and server.rows()[-1].name == "Ann" and server.rows()[-1].rating < 25
    result = controller_for(ben).results.result()
    assert result.headline == "You won!" and result.reason == "Ann left, and so comes last."
    assert result.standings == ["1. Ben", "2. Cy", "3. Ann"]


@pytest.mark.parametrize(("seat", "rated"), [(2, {"Ann": 1, "Ben": 0, "Cy": 1}), (3, {"Ann": 1, "Ben": 1, "Cy": 1})])
def test_after_a_stand_in_only_a_last_place_is_rated(server, seat, rated):
    ann, *_ = visits = server.club_table(FIRST_OF_THREE_GOES_OUT, **THREE)
    room, helped = ann.room, visits[seat - 1]
    controller_for(ann).resume()
    players.give_seat_to_computer(room, helped.visitor)
    helped.leave()
    for visit in visits:
        if visit.room:
            play(visit, "end")
        server.clock.wait(5)
    helped.join(room.code)
    set_position(room, FIRST_OF_THREE_GOES_OUT)
    play(ann, *WIN)
    assert marks(server)[helped.visitor.name] == (seat, "stand-in")
    assert {name: games for name, (_, _, games) in server.standings().items()} == rated
    assert ("Not rated for Ben" in room.table.info.notes[0]) == (seat == 2)


def test_whoever_resigns_later_comes_ahead(server):
    ann, ben, _ = server.club_table(FIRST_OF_THREE_GOES_OUT, **THREE)
    for visit in (ann, ben):
        players.resign(visit.room, visit.visitor)
    assert marks(server) == {"Ann": (3, "resigned"), "Ben": (2, "resigned"), "Cy": (1, "")}


def test_a_player_who_was_away_for_the_whole_deal_loses_nothing(server):
    ann, ben = server.club_table(FIRST_GOES_OUT)
    play(ann, *WIN)
    ben.leave(on_purpose=False)
    players.ask_for_next_deal(ann.room, ann.visitor)
    set_position(ann.room, FIRST_GOES_OUT)
    play(ann, *WIN)
    assert server.standings() == {"Ann": (2, 2, 1), "Ben": (1, 0, 1)}


def test_of_two_players_the_one_who_resigns_loses_at_once(server):
    ann, ben = server.club_table(RUMMY)
    room, table = ann.room, ann.room.table
    players.resign(room, ann.visitor)
    assert server.standings() == {"Ben": (1, 1, 1), "Ann": (1, 0, 1)} and marks(server)["Ann"] == (2, "resigned")
    assert room.table is None and table.out_of_turn(1) and room.chat.lines[-1].text == "Ann resigns. Ben wins."
    players.ask_for_next_deal(room, ann.visitor)
    assert room.table is None
    players.ask_for_next_deal(room, ben.visitor)
    assert room.table and not room.participation.resigned


def test_of_three_the_others_play_on_and_no_key_or_restart_takes_a_resignation_back(server):
    ann, *_ = server.club_table(FIRST_OF_THREE_GOES_OUT, **THREE)
    players.resign(ann.room, ann.visitor)
    server = server.restarted()
    again = server.visit("Ann")
    again.join(ann.room.code)
    again.note_input()
    assert again.room.table.stand_ins == {1} and again.room.table.tags[1] == "resigned"
    with pytest.raises(LobbyRefusal, match="not playing"):
        players.resign(again.room, again.visitor)
    finish(again.room)
    assert marks(server)["Ann"] == (3, "resigned") and controller_for(again).results.result().headline == "You lost"


def test_closing_the_table_or_letting_it_expire_dodges_no_loss(server):
    ann, ben = server.club_table(RUMMY)
    play(ann, "end")
    ben.leave()
    owner.close(ann.room, ann.visitor)
    assert server.standings() == {"Ben": (1, 1, 1), "Ann": (1, 0, 1)}
    ann, ben = server.club_table(RUMMY)
    play(ann, "end")
    room = ann.room
    ann.leave(), ben.leave()
    room.last_used = 0
    assert server.lobby.kept_for(ann.visitor) == []
    assert server.standings() == {"Ben": (2, 1, 2), "Ann": (2, 0, 2)} and marks(server)["Ben"] == (1, "left")


@pytest.mark.parametrize("resigns", [False, True])
def test_an_owner_gains_no_rating_by_removing_a_player_and_dodges_no_loss(server, resigns):
    ann, _ = server.club_table(RUMMY)
    owner.remove(ann.room, ann.visitor, owner.removable(ann.room, ann.visitor)[0])
    controller_for(ann).resume()
    play(ann, "end")
    server.clock.wait(5)
    if resigns:
        players.resign(ann.room, ann.visitor)
    else:
        set_position(ann.room, FIRST_GOES_OUT)
        play(ann, *WIN)
    assert marks(server)["Ben"][1] == "removed"
    assert {row.name: round(row.rating) for row in server.rows()}["Ann"] == (22 if resigns else 25)


def test_whoever_takes_a_seat_that_is_out_gets_nothing_for_it(server):
    position = shithead("9H", {"players": 3}, {"out": [3]}, up1="", down1="")
    ann, _ = server.club_table(position, players=3, computers=1)
    (cy := server.member("Cy")).join(ann.room.code)
    play(ann, "hand1 9H > pile")
    assert (
        cy.viewpoint == 0
        and ann.room.tonight.wins == {"Ann": 0, "Ben": 0}
        and list(marks(server, "shithead")) == ["Ann", "Ben", ""]
    )


def test_the_games_of_an_unlisted_table_are_listed_only_for_its_players(server):
    ann, ben = server.club_table(FIRST_GOES_OUT, listed=False)
    play(ann, *WIN)
    assert [len(server.past_games(viewer=id)) for id in (ben.visitor.id, "key of Cy", "")] == [1, 0, 0]


def add_games(server, *games, most_kept=100):
    """Each game is the time at which it ended, and its players, best first."""
    for ended, *names in games:
        seats = [SeatResult(server.member(name).visitor.id, name, "", n, n == 1, "") for n, name in enumerate(names, 1)]
        game = FinishedGame(f"{ended}{names}", "machiavelli", ended, 60, False, True, seats)
        server.club.write(partial(record_game, game, most_kept))


def test_a_month_has_standings_and_head_to_head_records_of_its_own(server):
    now = time.time()
    add_games(server, (1e9, "Ann", "Ben"), (1e9 + 1, "Ann", "Cy", "Ben"), (now, "Ben", "Ann"))
    month = standings.month_of(now)
    assert server.standings(period=month) == {"Ben": (1, 1, 1), "Ann": (1, 0, 1)}
    assert server.standings() == {"Ann": (3, 2, 3), "Ben": (3, 1, 3), "Cy": (1, 0, 1)}
    against = partial(standings.head_to_head, "machiavelli")
    assert server.club.read(partial(against, "", "key of Ann")) == [("Ben", 2, 0, 1), ("Cy", 1, 0, 0)]
    assert server.club.read(partial(against, month, "key of Ann")) == [("Ben", 0, 0, 1)]
    assert len(server.past_games(viewer="key of Cy", only_own=True)) == 1


def test_beyond_the_limit_the_oldest_games_go_and_the_standings_stay(server):
    add_games(server, *((ended, "Ann", "Ben") for ended in (1, 2, 3)), most_kept=2)
    assert [game.ended for game in server.past_games()] == [3, 2] and server.standings()["Ann"] == (3, 3, 3)


def fill_the_disk(server, monkeypatch):
    """SQLite reports a full disk when the file may have no further page."""
    connect = sqlite3.connect

    def limited(*arguments, **options):
        sql = connect(*arguments, **options)
        if options.get("uri"):
            sql.execute("PRAGMA max_page_count = 1")
        return sql

    monkeypatch.setattr(sqlite3, "connect", limited)
    monkeypatch.setattr(past_games, "packed", lambda record: bytes(100_000))


def test_on_a_full_disk_a_result_waits_and_is_written_once_there_is_room(server, monkeypatch):
    ann, _ = server.club_table(FIRST_GOES_OUT)
    with monkeypatch.context() as full:
        fill_the_disk(server, full)
        play(ann, *WIN)
        assert set(server.club.queue.flush().values()) == {"the disk is full"} and server.standings() == {}
    assert server.club.queue.flush() == {} and server.standings()["Ann"] == (1, 1, 1)
    ann.say("saved")
    assert ann.room.unrecorded == []


def test_a_result_that_the_club_could_not_take_survives_a_rematch_and_a_kill(server, monkeypatch):
    ann, ben = server.club_table(FIRST_GOES_OUT)

    def refuse(change):
        raise ClubUnavailable("the disk is full")

    server.club.write = refuse
    play(ann, *WIN)
    for visit in (ann, ben):
        players.ask_for_next_deal(visit.room, visit.visitor)
    assert ann.room.game_in_play and server.standings() == {}
    assert server.killed().restarted().standings()["Ann"] == (1, 1, 1)


def test_two_servers_with_one_file_add_to_the_same_standings(server, tmp_path):
    other = FakeServer(tmp_path / "other")
    other.club.path = server.club.path
    tables = [each.club_table(FIRST_GOES_OUT) for each in (server, other) * 3]
    for ann, _ in tables:
        play(ann, *WIN)
    assert other.club.queue.flush() == {} and server.standings() == {"Ann": (6, 6, 6), "Ben": (6, 0, 6)}


def test_a_damaged_or_newer_file_is_refused_in_plain_words_and_left_alone(tmp_path):
    path = tmp_path / "club.sqlite"
    with closing(sqlite3.connect(path)) as sql:
        sql.execute("PRAGMA user_version = 99")
    for content, cause in ((path.read_bytes(), "from a newer cardtui"), (b"nonsense" * 100, "is damaged")):
        path.write_bytes(content)
        for use in (ClubDatabase.read, ClubDatabase.write):
            with pytest.raises(ClubUnavailable, match=cause):
                use(ClubDatabase(path), partial(standings.standings, ""))
        assert path.read_bytes() == content


def test_the_sample_of_format_1_opens_whole(server):
    shutil.copy(Path(__file__).parents[2] / "data/formats/club-1.sqlite", server.club.path)
    assert server.standings() == {"Ann": (1, 1, 1), "Ben": (1, 0, 1)}
    assert server.club.read(partial(past_games.match_of, server.past_games()[0].id)).outcome.winners == (1,)
    assert server.member("ann", key="another").visitor.name == "ann 2"
