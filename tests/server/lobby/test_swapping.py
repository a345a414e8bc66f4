"""In Shithead at a shared table, everybody swaps at the same time."""

from cardtui.engine import Match, Record
from cardtui.games import find
from cardtui.games.layout import Play
from cardtui.games.rounds import Rounds
from cardtui.play.early_moves import MOST_EARLY_MOVES
from tests.server.lobby.fake_server import controller_for, play


def dealt(server, names=("Ann", "Ben", "Cy"), **chosen):
    """Seat 1 begins this deal."""
    visits = server.table(names=names, players=3, **chosen)
    visits[0].room.set_match(Match.dealt(find("shithead").rules({"players": 3}), 3), Rounds())
    visits[0].room.update()
    return visits


def swap(visit, place=0):
    view = controller_for(visit).view()
    return f"swap {view['hand1'][place].code} {view['up1'][place].code}"


def test_all_swap_at_once_see_each_others_swaps_and_the_record_has_them_in_turn(server):
    ann, ben, cy = dealt(server)
    table, heard, watching = ann.room.table, [], controller_for(ann)
    watching.listener = heard.append
    watching.resume()
    assert table.people_to_move == [1, 2, 3]
    raised = table.match.state["hand3"][0]
    play(cy, swap(cy), swap(cy, 1), "ready")
    play(ben, bens := swap(ben))
    assert raised in watching.view()["up3"] and table.people_to_move == [1, 2] and table.match.at == 0
    play(ann, "ready")
    assert table.people_to_move == [2]
    play(ben, "ready")
    assert [str(move).split()[0] for move in table.match.moves] == ["ready", "swap", "ready", "swap", "swap", "ready"]
    assert str(table.match.moves[1]) == bens and Record.of(table.match).replay()[0].state == table.match.state
    told = [event.text for update in heard for event in update.other_events if event.text]
    assert [text.split()[:2] for text in told] == [["Cy", "puts"]] * 2 + [["Cy", "is"], ["Ben", "puts"], ["Ben", "is"]]
    assert table.people_to_move == [1] and not table.match.state.swapping


def test_early_swaps_survive_a_restart_and_a_latecomer(server):
    ann, ben = dealt(server, ("Ann", "Ben"), computers=1)
    play(ben, swap(ben), "ready")
    before = controller_for(ben).view()
    server = server.restarted()
    again = server.visit("Ben")
    again.come_back()
    server.visit("Cy").join(ann.room.code)
    assert controller_for(again).view() == before and again.room.table.people_to_move == [1, 3]


def test_nobody_undoes_or_redoes_anothers_swap(server):
    ann, *_ = dealt(server)
    play(ann, swap(ann))
    table = ann.room.table
    assert table.go_to(2, 0) and table.go_to(1, 0) is None and table.go_to(2, 1)


def test_one_turn_limit_runs_for_all_and_keeps_what_was_swapped_early(server):
    ann, _, cy = dealt(server, turn_limit=30)
    controller_for(ann).resume()
    server.clock.wait(20)
    play(cy, early := swap(cy), "ready")
    server.clock.wait(11)
    table = ann.room.table
    assert (
        not table.match.state.swapping
        and early in map(str, table.match.moves)
        and ann.room.participation.stood_in == {1, 2}
    )


def test_early_swaps_are_limited_but_ready_is_not(server):
    _, ben, _ = dealt(server)
    for _ in range(MOST_EARLY_MOVES):
        play(ben, swap(ben))
    controller = controller_for(ben)
    assert "limit" in controller.play(Play((controller.rules.parse(swap(ben)),))).reason
    play(ben, "ready")


def test_whoever_left_during_the_swapping_is_called_once_the_others_are_ready(server):
    ann, ben, cy = dealt(server, visit=server.member)
    ben.leave()
    play(ann, "ready")
    assert ben.notices == []
    play(cy, "ready")
    assert ben.notices == ["The others are waiting at the Shithead table."]
