"""Names, invitations and linked keys."""

import time
from functools import partial

import pytest

from cardtui.engine import Unreadable
from cardtui.games import find
from cardtui.server.club import codes, members
from cardtui.server.club.database import ClubUnavailable
from cardtui.server.lobby import membership
from cardtui.server.lobby.visitors import LobbyRefusal
from cardtui.server.ssh.profiles import Profiles
from cardtui.store.reset import reset_statistics
from cardtui.store.saves import NAME_FLAG
from cardtui.store.store import Store
from tests.server.lobby.fake_server import FakeServer, play
from tests.store.games import game
from tests.ui.table.positions import FIRST_GOES_OUT, RUMMY


def key(server, id):
    return server.club.read(partial(members.key_with, id))


def test_a_name_belongs_to_the_key_that_first_took_it(server):
    server.member("Ann")
    server = server.restarted()
    other, guest = server.member("ANN", key="other"), server.member("Ａnn", key="guest", guest=True)
    assert (other.visitor.name, guest.visitor.name, server.member("Ann").visitor.name) == ("ANN 2", "Ａnn 3", "Ann")
    assert other.notices == ["The name ANN belongs to another key, so you are ANN 2."]
    assert server.member("Ann", key="other").visitor.name == "ANN 2"
    with pytest.raises(LobbyRefusal, match="belongs to somebody else"):
        membership.rename(server.club, other.visitor, "ann")


def test_a_guest_takes_no_name_and_a_member_keeps_their_latest_five(server):
    server.member("Ann", key="guest", guest=True)
    ann = server.member("Ann")
    for name in ("B", "C", "D", "E"):
        membership.rename(server.club, ann.visitor, name)
    assert server.member("Ann", key="second").visitor.name == "Ann 2"
    membership.rename(server.club, ann.visitor, "F")
    assert server.member("Ann", key="third").visitor.name == "Ann"
    assert server.member("Friend", key=ann.visitor.id).visitor.name == "F"


def test_beyond_the_limit_a_visitor_plays_as_no_member(tmp_path):
    server = FakeServer(tmp_path / "tables", members=1)
    ann, ben = server.club_table(FIRST_GOES_OUT)
    play(ann, "hand1 8H > meld1", "end")
    assert "no room for more members" in ben.notices[0] and list(server.standings()) == ["Ann"]


def test_a_newcomer_is_let_in_while_the_disk_is_full_and_gets_the_name_afterwards(server, monkeypatch):
    def refuse(change):
        raise ClubUnavailable("the disk is full")

    with monkeypatch.context() as full:
        full.setattr(server.club, "write", refuse)
        assert server.member("Ann").visitor.name == "Ann"
    server.club.queue.flush()
    assert server.member("Ann", key="other").visitor.name == "Ann 2"


def test_an_invitation_enrols_one_key_once_and_expires(server, monkeypatch):
    for code in ("FIRST", "SECOND"):
        server.club.write(partial(codes.add_invitation, code, 60))
    for id in ("ann", "ben"):
        server.club.write(partial(codes.enrol, "FIRST", id))
    monkeypatch.setattr(time, "time", partial(sum, (time.time(), 61)))
    server.club.write(partial(codes.enrol, "SECOND", "cy"))
    assert [key(server, id).is_enrolled for id in ("ann", "ben", "cy")] == [True, False, False]
    assert b"SECOND" not in server.club.path.read_bytes()


def test_invitations_are_limited_and_are_no_link_codes_nor_the_reverse(server, monkeypatch):
    monkeypatch.setattr(codes, "MOST_INVITATIONS", 1)
    server.club.write(partial(codes.add_invitation, "FIRST", 60))
    with pytest.raises(Unreadable, match="that is the limit"):
        server.club.write(partial(codes.add_invitation, "SECOND", 60))
    with pytest.raises(Unreadable, match="wrong, used"):
        server.club.write(partial(codes.link, "FIRST", "ben"))
    link_code = membership.link_code(server.club, server.member("Ann").visitor)
    assert [server.club.read(partial(codes.is_invitation, code)) for code in ("SECOND", link_code)] == [False, False]


def link(server, visit, id):
    return server.club.write(partial(codes.link, membership.link_code(server.club, visit.visitor), id))


def test_a_linked_key_brings_its_games_and_its_seat(server):
    for winner in ("Ann", "Laptop"):
        play(server.club_table(FIRST_GOES_OUT, names=(winner, "Ben"))[0], "hand1 8H > meld1", "end")
    laptop, _ = server.club_table(RUMMY, names=("Laptop", "Ben"))
    ann, rating = server.member("Ann"), {row.name: row.rating for row in server.rows()}["Ann"]
    assert link(server, ann, "key of Laptop") == "Ann"
    server.lobby.pass_seats_on("key of Laptop", "key of Ann")
    assert key(server, "key of Laptop").member == "key of Ann" and laptop.room.seat_of(ann.visitor)
    assert server.standings() == {"Ann": (2, 2, 1), "Ben": (2, 0, 2)} and server.rows()[0].rating == rating
    assert len(server.past_games(viewer="key of Ann", only_own=True)) == 2


def test_a_link_code_works_once_and_keys_are_limited(server):
    ann, ben = server.member("Ann"), server.member("Ben")
    code = membership.link_code(server.club, ann.visitor)
    server.club.write(partial(codes.link, code, "second"))
    with pytest.raises(Unreadable, match="wrong, used"):
        server.club.write(partial(codes.link, code, "third"))
    for visit, id, cause in ((ann, "second", "yours already"), (ben, "key of Ann", "linked to others")):
        with pytest.raises(Unreadable, match=cause):
            link(server, visit, id)
    for id in ("third", "fourth", "fifth"):
        link(server, ann, id)
    with pytest.raises(Unreadable, match="5 keys"):
        link(server, ann, "sixth")
    with pytest.raises(LobbyRefusal, match="SSH key"):
        membership.link_code(server.club, server.member("Gus", guest=True).visitor)


def test_removal_shuts_out_every_key_and_an_invitation_brings_the_games_back(server):
    ann, _ = server.club_table(FIRST_GOES_OUT)
    play(ann, "hand1 8H > meld1", "end")
    link(server, ann, "second")
    server.club.write(partial(members.remove, "key of Ann"))
    assert key(server, "second").is_removed and key(server, "key of Ann").is_removed
    assert list(server.standings()) == ["Ben"] and server.member("Ann", key="newcomer").visitor.name == "Ann"
    server.club.write(partial(codes.add_invitation, "CODE", 60))
    server.club.write(partial(codes.enrol, "CODE", "second"))
    assert server.member("Ann").visitor.name == "Ann 2" and server.standings()["Ann 2"] == (1, 1, 1)


def test_the_games_played_alone_are_copied_for_a_link_and_chosen_names_are_found(tmp_path):
    for id in ("first", "second"):
        with Store(tmp_path / "visitors" / id, timeout=30) as store:
            store.save(game(id, result="won"))
            store.earn("kings", [id])
            store.set_flag(NAME_FLAG, id.title())
            assert store.flush(30)
    (tmp_path / "visitors/club.sqlite").touch()
    profiles = Profiles(tmp_path, 10, 20)
    profiles.copy_games("second", "first")
    with Store(tmp_path / "visitors/first", timeout=30) as store:
        assert len(store.results(game().game)) == 2 and store.earned("kings") == {"first", "second"}
    assert dict(profiles.chosen_names()) == {"first": "First", "second": "Second"}


def test_keys_that_have_played_each_other_count_that_game_once_and_keep_one_name(server):
    ann, _ = server.club_table(FIRST_GOES_OUT, names=("Ann", "Laptop"))
    play(ann, "hand1 8H > meld1", "end")
    server.club.queue.flush()
    link(server, ann, "key of Laptop")
    assert server.standings() == {"Ann": (1, 1, 1)} and server.member("laptop", key="key of Ann").visitor.name == "Ann"


def test_results_that_were_reset_do_not_come_back_with_a_link(tmp_path):
    with Store(tmp_path / "visitors/second", timeout=30) as store:
        store.save(game("before", result="lost"))
        assert store.flush(30)
        reset_statistics(store, [find(game().game)])
        store.save(game("after", result="won"))
        assert store.flush(30)
    Profiles(tmp_path, 10, 20).copy_games("second", "first")
    with Store(tmp_path / "visitors/first", timeout=30) as store:
        assert [result.id for result in store.results(game().game)] == ["after"]
