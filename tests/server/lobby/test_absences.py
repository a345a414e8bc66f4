"""Players who are connected, but have walked away."""

import pytest

from cardtui.server.lobby import owner, players
from cardtui.server.lobby.visitors import LobbyRefusal
from tests.server.lobby.fake_server import controller_for, play
from tests.server.lobby.test_room import LAST_CARD, RUMMY


def nudge(visit):
    players.nudge_or_stand_in(visit.room, visit.visitor)


def test_the_computer_stands_in_only_after_a_wait_a_nudge_and_another_wait(server):
    ann, ben = server.table(RUMMY)
    controller_for(ben).resume()
    server.clock.wait(29)
    with pytest.raises(LobbyRefusal, match="Ann can be nudged after doing nothing for 30 seconds"):
        nudge(ben)
    server.clock.wait(1000)
    nudge(ben)
    server.clock.wait(14)
    with pytest.raises(LobbyRefusal, match="Ann gets 15 seconds to come back"):
        nudge(ben)
    server.clock.wait(1000)
    assert controller_for(ann).to_move
    nudge(ben)
    server.clock.wait(2)
    assert controller_for(ben).to_move and ann.room.table.tags == {1: "stand-in"}
    ann.note_input()
    play(ben, "end")
    server.clock.wait(5)
    assert controller_for(ann).to_move and ann.room.table.tags == {}


def test_a_player_who_answers_a_nudge_gets_the_whole_wait_again(server):
    ann, ben = server.table(RUMMY)
    server.clock.wait(30)
    nudge(ben)
    server.clock.wait(20)
    ann.note_input()
    server.clock.wait(29)
    with pytest.raises(LobbyRefusal, match="Ann can be nudged after"):
        nudge(ben)


def test_time_spent_waiting_for_another_is_not_idle(server):
    ann, _ = server.table(RUMMY)
    server.clock.wait(500)
    play(ann, "end")
    server.clock.wait(29)
    with pytest.raises(LobbyRefusal, match="Ben can be nudged after"):
        nudge(ann)


def test_the_others_are_shown_when_a_player_becomes_idle_and_then_no_timer_runs(server):
    ann, ben = server.table(RUMMY)
    shown = []
    ben.visitor.on_change = lambda: shown.append((server.clock.now(), bool(ben.room.absences.idle)))
    server.clock.wait(10)
    ann.note_input()
    server.clock.wait(10_000)
    assert shown[-1] == (40, True)


def test_another_player_may_begin_once_the_owner_has_not_answered(server):
    ann, ben = server.table(players=3)
    server.clock.wait(30)
    nudge(ben)
    with pytest.raises(LobbyRefusal, match="Only the table's owner"):
        owner.fill_with_computers(ann.room, ben.visitor)
    server.clock.wait(15)
    owner.fill_with_computers(ann.room, ben.visitor)
    assert [seat.name for seat in ann.room.table.seats] == ["Ann", "Ben", ""]


def test_an_idle_player_does_not_hold_up_the_next_round(server):
    ann, ben = server.table(LAST_CARD, rounds=2)
    play(ann, "hand1 8H > meld1", "end")
    players.ask_for_next_deal(ann.room, ann.visitor)
    for seconds in (30, 15):
        server.clock.wait(seconds)
        assert ann.room.table.match.outcome
        nudge(ann)
    assert ann.room.table.info.rounds.number == 2 and ben.seat.stand_in
