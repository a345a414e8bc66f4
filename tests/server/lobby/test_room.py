"""Seats, absence, turn limits and rounds at a shared table."""

import pytest

from cardtui.games.rounds import Rounds
from cardtui.server.lobby import owner, players
from cardtui.server.lobby.visitors import LobbyRefusal
from tests.server.lobby.fake_server import controller_for, play, set_position, table_options
from tests.ui.table.positions import machiavelli

RUMMY = machiavelli("8H 2S", "5H 6H 7H", hand2="9H 4D", reserve="KD QD 3S 3C")
LAST_CARD = machiavelli("8H", "5H 6H 7H")


def names(room):
    return [seat.name or seat.level for seat in room.seats]


def test_play_begins_when_the_seats_are_full(server):
    ann, ben = server.visit("Ann"), server.visit("Ben")
    ann.open(table_options(players=3, computers=1))
    assert ann.room.table is None and ann.room.free_seats == 1
    ben.join(ann.room.code.lower())
    assert [(seat.name, seat.bot) for seat in ann.room.table.seats] == [("Ann", False), ("Ben", False), ("", True)]
    server.visit("Cy").join(ann.room.code)
    with pytest.raises(LobbyRefusal, match="Every seat is taken, but you can: watch"):
        server.visit("Di").join(ann.room.code)


def test_only_the_owner_fills_the_seats_and_the_table_passes_on_when_they_go(server):
    ann, ben, cy = server.table(names=("Ann", "Ben", "Cy"), players=5, computers=1)
    room = ann.room
    with pytest.raises(LobbyRefusal, match="owner"):
        owner.fill_with_computers(room, ben.visitor)
    ann.leave()
    owner.fill_with_computers(room, ben.visitor)
    assert names(room) == ["Ben", "Cy", "normal", "normal", "normal"] and room.table and cy.seat_number == 2


@pytest.mark.parametrize("on_purpose", [True, False])
def test_a_table_and_its_seat_are_kept_when_its_only_player_leaves_before_the_deal(server, on_purpose):
    [ann], ben = server.table(names=["Ann"]), server.visit("Ben")
    code = ann.room.code
    ann.leave(on_purpose)
    ben.join(code)
    ann.join(code)
    assert names(ann.room) == ["Ann", "Ben"] and ann.room.table


def test_a_guest_who_quits_before_the_deal_keeps_the_table_but_not_a_seat_that_they_could_not_take_back(server):
    guest = server.visit("Ann", key="guest 1", guest=True)
    guest.open(table_options())
    code = guest.room.code
    guest.end(on_purpose=True)
    again = server.restarted().visit("Ann", key="guest 2", guest=True)
    again.join(code)
    assert names(again.room) == ["Ann", ""]


def test_only_the_first_player_closes_a_table_and_not_while_others_are_playing(server):
    ann, ben = server.table()
    room = ann.room
    with pytest.raises(LobbyRefusal, match="others are playing at it: Ben"):
        owner.close(room, ann.visitor)
    ann.leave()
    with pytest.raises(LobbyRefusal, match="Only the player in the first seat"):
        owner.close(room, ben.visitor)
    ben.leave(on_purpose=False)
    with pytest.raises(LobbyRefusal, match="others are playing at it: Ben"):
        owner.close(room, ann.visitor)
    server.clock.wait(30)
    owner.close(room, ann.visitor)
    assert not ann.rejoin_command() and not server.restarted().lobby.rooms


def test_two_of_one_name_are_told_apart(server):
    first, second = server.visit("Alexandria", key="1"), server.visit("alexandria", key="2")
    first.open(table_options())
    second.join(first.room.code)
    assert names(first.room) == ["Alexandria", "alexandr 2"]


def test_a_shared_deal_has_no_number_counts_for_nothing_and_is_never_the_same(server):
    tables = [server.table(names=(f"A{n}", f"B{n}"))[0].room.table for n in range(5)]
    assert all(table.match.deal is None and not table.info.counted for table in tables)
    assert len({table.match.state["deck"] for table in tables}) == 5


def test_one_person_with_the_computer_cannot_undo_a_finished_turn_either(server):
    [ann] = server.table(RUMMY, names=["Ann"], computers=1)
    controller_for(ann).resume()
    play(ann, "end")
    server.clock.wait(5)
    assert controller_for(ann).to_move and "own unfinished turn" in ann.room.table.go_to(1, 0).reason


def test_coming_back_takes_the_seat_over_from_a_stale_connection(server):
    ann, _ = server.table()
    replaced, again = [], server.visit("Other name", key=ann.visitor.id)
    ann.visitor.on_replaced = lambda: replaced.append(ann.leave(on_purpose=False))
    assert again.come_back()
    assert replaced and again.seat_number == 1 and names(again.room)[0] == "Ann" and not again.seat.is_away


def test_one_who_left_on_purpose_is_not_taken_back_unasked_but_keeps_the_seat(server):
    ann, _ = server.table()
    code = ann.room.code
    ann.leave()
    again = server.visit("Ann")
    assert not again.come_back() and again.rejoin_command().endswith(f"join {code}")
    again.join(code)
    assert again.seat_number == 1


def test_a_guest_needs_the_seats_code_and_a_name_is_not_enough(server):
    ann, guest = server.visit("Ann"), server.visit("Ben", key="guest 1", guest=True)
    ann.open(table_options())
    guest.join(ann.room.code)
    guest.leave(on_purpose=False)
    again = server.visit("Ben", key="guest 2", guest=True)
    with pytest.raises(LobbyRefusal, match="join with the seat's code"):
        again.join(ann.room.code)
    again.join(guest.rejoin_command().split()[-1])
    assert again.seat_number == 2


def test_after_a_while_a_player_may_let_the_computer_stand_in_until_the_other_is_back(server):
    ann, ben = server.table(RUMMY)
    room, watcher = ann.room, server.visit("Cy")
    watcher.watch(room.code)
    controller_for(ann).resume()
    play(ann, "end")
    ben.leave(on_purpose=False)
    server.clock.wait(29)
    with pytest.raises(LobbyRefusal, match="Ben gets 30 seconds to come back"):
        players.nudge_or_stand_in(room, ann.visitor)
    server.clock.wait(100)
    assert room.table.match.at == 1
    with pytest.raises(LobbyRefusal, match="only watching"):
        players.nudge_or_stand_in(room, watcher.visitor)
    players.nudge_or_stand_in(room, ann.visitor)
    server.clock.wait(2)
    assert controller_for(ann).to_move
    play(ann, "end")
    ben.join(room.code)
    server.clock.wait(100)
    assert controller_for(ben).to_move and room.table.tags == {}


def test_when_time_is_up_the_half_built_turn_goes_back_and_the_computer_plays_that_turn_alone(server):
    ann, ben = server.table(RUMMY, turn_limit=30)
    controller_for(ann).resume()
    server.clock.wait(15)
    play(ann, "hand1 2S > new")
    server.clock.wait(14)
    assert ann.room.turn_limit.is_nearly_up and controller_for(ann).to_move
    server.clock.wait(3)
    assert [str(move) for move in ann.room.table.match.moves] == ["hand1 8H > meld1", "end"]
    server.clock.wait(25)
    play(ben, "end")
    server.clock.wait(25)
    assert controller_for(ann).to_move


def test_a_turn_limit_does_not_play_the_game_out_for_a_watcher_alone(server):
    ann, ben = server.table(RUMMY, turn_limit=30)
    room, watcher = ann.room, server.visit("Cy")
    watcher.watch(room.code)
    controller_for(watcher).resume()
    ann.leave(), ben.leave()
    server.clock.wait(1000)
    assert room.table.match.at == 0


def test_rounds_follow_once_all_who_are_here_are_ready_and_a_rematch_begins_a_new_tally(server):
    ann, ben = server.table(LAST_CARD, rounds=2)
    room, leaders = ann.room, []
    with pytest.raises(LobbyRefusal, match="when this one is over"):
        players.ask_for_next_deal(room, ann.visitor)
    for earlier in (((1, 2),), ()):
        set_position(room, LAST_CARD)
        play(ann, "hand1 8H > meld1", "end")
        players.ask_for_next_deal(room, ann.visitor)
        assert room.table.match.outcome
        players.ask_for_next_deal(room, ben.visitor)
        assert room.table.info.rounds == Rounds(2, earlier) and not room.table.match.at
        leaders.append(room.table.match.state.turn)
    assert sorted(leaders) == [1, 2]


@pytest.mark.parametrize(("rounds", "on_purpose", "goes_on"), [(1, True, False), (1, False, True), (2, True, True)])
def test_nobody_waits_for_one_who_has_gone_but_leaving_after_the_end_frees_the_seat(
    server, rounds, on_purpose, goes_on
):
    ann, ben = server.table(LAST_CARD, rounds=rounds)
    play(ann, "hand1 8H > meld1", "end")
    players.ask_for_next_deal(ann.room, ann.visitor)
    ben.leave(on_purpose)
    if not goes_on:
        assert ann.room.table is None and not ben.rejoin_command()
        server.visit("Cy").join(ann.room.code)
    assert not ann.room.table.match.outcome and names(ann.room) == ["Ann", "Ben" if goes_on else "Cy"]


def test_the_owner_may_begin_with_those_who_are_there(server):
    [ann] = server.table(names=["Ann"], game="machiavelli", players=4)
    with pytest.raises(LobbyRefusal, match="needs two"):
        owner.drop_free_seats(ann.room, ann.visitor)
    server.visit("Ben").join(ann.room.code)
    owner.drop_free_seats(ann.room, ann.visitor)
    assert (
        names(ann.room) == ["Ann", "Ben"] and server.restarted().lobby.rooms[ann.room.code].table.match.rules.seats == 2
    )


def test_a_guest_in_the_menu_of_a_server_that_stops_is_given_the_code_of_their_waiting_seat(server):
    guest = server.visit("Ann", key="guest 1", guest=True)
    guest.open(table_options())
    guest.leave()
    again = server.restarted().visit("Ann", key="guest 2", guest=True)
    guest.end(on_purpose=False)
    again.join(guest.rejoin_command().split()[-1])
    assert names(again.room) == ["Ann", ""]
