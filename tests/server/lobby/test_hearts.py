"""Hearts at a shared table, where all four choose their pass at once."""

from cardtui.engine.cards import codes
from cardtui.play.seats import WATCHER
from cardtui.server.lobby import owner, players
from tests.play.contexts import controller_of
from tests.server.lobby.fake_server import controller_for, play, set_position
from tests.ui.table.positions import HEARTS_TO_PASS, LAST_TO_PLAY, hearts


def shared(server, **chosen):
    return server.table(HEARTS_TO_PASS, ("Ann", "Ben", "Cy", "Di"), rounds=0, **chosen)


def test_all_four_choose_their_pass_at_once_and_the_record_has_them_in_turn(server):
    ann, ben, cy, di = shared(server)
    table = ann.room.table
    play(di, "hand1 2H 3H 4H > passed1")
    play(ben, "hand1 2D 3D 4D > passed1")
    assert table.people_to_move == [1, 3] and not controller_for(di).to_move and table.match.at == 0
    assert codes(controller_for(di).view()["passed1"]) == "2H 3H 4H"
    assert (
        codes(controller_for(cy).view()["passed2"])
        == codes(controller_of(table, WATCHER).view()["passed4"])
        == "?? ?? ??"
    )
    play(ann, "hand1 3C 4C 5C > passed1")
    assert table.match.at == 2 and table.people_to_move == [3]
    play(cy, "hand1 2S 3S 4S > passed1")
    assert [move.source for move in table.match.moves] == ["hand1", "hand2", "hand3", "hand4"]


def test_a_pass_that_waits_for_its_turn_survives_a_restart(server):
    ann, _, cy, _ = shared(server)
    play(cy, "hand1 2S 3S 4S > passed1")
    again = server.restarted().visit("Cy")
    again.join(ann.room.code)
    assert codes(controller_for(again).view()["passed1"]) == "2S 3S 4S" and again.room.table.info.rounds.target == 100


def test_the_time_for_the_pass_runs_for_all_at_once(server):
    ann, ben, _, _ = shared(server, turn_limit=30)
    controller_for(ann).resume()
    server.clock.wait(20)
    play(ben, "hand1 2D 3D 4D > passed1")
    server.clock.wait(10)
    assert ann.room.table.match.at >= 4 and str(ann.room.table.match.moves[1]) == "hand2 2D 3D 4D > passed2"
    assert not any("Ben's time" in line.text for line in ann.room.chat.lines)


def test_among_people_a_card_that_took_a_trick_cannot_be_taken_back(server):
    ann, *_ = shared(server)
    set_position(ann.room, LAST_TO_PLAY)
    play(ann, "hand1 TC > trick")
    assert controller_for(ann).to_move and ann.room.table.forbids_going_to(1, 0)


def test_a_table_of_hearts_keeps_its_four_seats(server):
    ann, _ = server.table(game="hearts", rounds=0)
    assert not owner.can_do_with_fewer(ann.room) and ann.room.options.in_words().startswith("4 seats, a match to 100")


def test_the_next_hand_passes_the_other_way_and_knows_the_score_after_a_restart(server):
    visits = shared(server)
    room = visits[0].room
    set_position(room, hearts("AH KH", "2H 2D", "3C 4D", "6D 7D", rest="taken2"))
    play(visits[0], "claim")
    for visit in visits:
        players.ask_for_next_deal(room, visit.visitor)
    again = server.restarted().visit("Ben")
    again.join(room.code)
    assert again.room.table.match.rules.options["pass"] == "right"
    assert controller_for(again).view().totals == (23, 0, 0, 3)


def test_each_seat_is_told_its_own_score(server):
    visits = shared(server)
    set_position(visits[0].room, hearts("AH KH", "2H 2D", "3C 4D", "6D 7D", rest="taken2"))
    play(visits[0], "claim")
    scores = [
        dict(figure[:2] for figure in controller_for(visit).results.result().figures)["Score"] for visit in visits
    ]
    assert scores == ["3", "23", "0", "0"]


def test_hints_and_notes_call_the_players_by_their_names(server):
    _, ben, _, _ = shared(server, hints=True)
    position = hearts("9D 2S", "5C KC 3D", "QS 5D 6D", "4C 7D 8D", trick="9C", turn=2, rest="taken4")
    position["record"]["start"]["piles"] |= {"taken1": "AC 2C 2D 3C", "taken3": "2H 4D TD JD"}
    position["record"]["start"]["tricks"] = [{"leader": 1, "cards": "AC 2C 2D 3C"}]
    set_position(ben.room, position)
    controller, table = controller_for(ben), ben.room.table
    controller.hints.ask()
    server.clock.wait(1)
    assert "Cy has no clubs" in controller.hints.advice.reason
    play(ben, "hand1 KC > trick")
    [note] = table.ask_coach(lambda coach: list(coach.review(table.seat_view(2).replay())))
    assert "Cy has no clubs" in note.text
