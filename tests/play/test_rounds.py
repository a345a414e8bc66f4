import pytest

from cardtui.games import find, read_record
from cardtui.games.layout import Play
from cardtui.games.rounds import TO_THE_TARGET, Rounds
from cardtui.play.caption import caption
from cardtui.play.controller import Controller
from cardtui.play.request import Request
from cardtui.play.table import Table
from cardtui.server.lobby import players
from cardtui.store.store import Store
from tests.play.contexts import context_for
from tests.server.lobby.fake_server import FakeServer, play

TWO_SEATS = find("shithead").rules({"players": 2})


def test_a_point_for_everyone_behind_and_a_count_of_who_was_last():
    rounds = Rounds(4, ((1, 2, 3), (2, 2, 1), (1, 1, 1)))
    assert [score[:3] for score in rounds.scores(3)] == [(1, 2, 1), (3, 2, 1), (2, 1, 1)]


def test_those_left_holding_cards_rank_by_how_few_they_hold():
    piles = {"hand1": "2S 3S", "hand2": "4S", "hand4": "5S 6S"}
    record = read_record({"game": "machiavelli", "start": {"piles": piles, "out": [3]}})
    assert record.rules.places(record.start) == {3: 1, 2: 2, 1: 3, 4: 3}


@pytest.mark.parametrize(
    "stored", [None, 3, {"total": 2}, {"total": 1, "earlier": [[1, 2]]}, {"total": 3, "earlier": [[1], "x"]}], ids=str
)
def test_a_stored_tally_that_cannot_be_makes_a_single_game(stored):
    assert Rounds.read(stored, TWO_SEATS) == Rounds()


def test_a_tally_reads_back():
    rounds = Rounds(3, ((2, 1),))
    assert Rounds.read(rounds.to_json(), TWO_SEATS) == rounds


def test_a_match_with_a_target_ends_once_a_seat_has_reached_it_and_one_leads_alone():
    def after(*points):
        return Rounds(1, ((1, 2, 3),) * len(points), points, target=10, fewest_win=True)

    assert not after((0, 4, 9)).is_over and not after((1, 0, 9), (0, 1, 9)).is_over
    rounds = after((1, 0, 9), (0, 1, 9), (2, 0, 0))
    assert rounds.is_over and [score[:2] for score in rounds.scores(3)] == [(2, 1), (1, 3), (3, 18)]


@pytest.fixture
def penalty_rummy(monkeypatch):
    """Machiavelli in which cards left in hand are penalty points, a match goes to 4, and each deal is larger."""
    rules = find("machiavelli").rules
    monkeypatch.setattr(rules, "fewest_points_win", True)
    monkeypatch.setattr(rules, "round_points", lambda self, state: [self.holds(state, seat) for seat in (1, 2)])
    monkeypatch.setattr(rules, "match_target", lambda self: 4)
    monkeypatch.setattr(rules, "next_round_options", lambda self, _: {**self.options, "hand": self.options["hand"] + 1})


def last_card(table):
    """The position in which seat 1 goes out by laying 8♥, and seat 2 is left with two cards."""
    start = {"piles": {"hand1": "8H", "hand2": "2C 9D", "meld1": "5H 6H 7H"}}
    return read_record({"game": "machiavelli", "options": dict(table.match.rules.options), "start": start})


def win_round(context, dealt):
    match = last_card(dealt).replay()[0]
    table = Table(dealt.game, match, dealt.info, dealt.seats, store=context.store, scheduler=context.scheduler)
    controller = Controller(context, table, 1)
    for move in ("hand1 8H > meld1", "end"):
        assert not controller.play(Play((controller.rules.parse(move),)))
    return controller


def test_rounds_carry_points_depend_on_the_last_are_resumed_and_end_on_a_score(penalty_rummy, home):
    game, request = find("machiavelli"), Request("machiavelli", options={"players": 2, "hand": 5})
    with Store(home) as store:
        context = context_for(store)
        first = win_round(context, context.new_games.begin(request).table)
        assert "After round 1, to 4: You 0, North 2." in first.results.sentences()
        assert len(first.new().table.match.state["hand2"]) in (6, 7) and store.flush(30)
    with Store(home) as store:
        context = context_for(store)
        second = context.new_games.resume(game).table
        assert second.match.rules.options["hand"] == 6 and "round 2, to 4" in caption(second).parts
        last = win_round(context, second)
        assert last.results.result().headline == "You win the match!" and not last.awaits_next_round
        rematch = last.new().table
        assert rematch.match.rules.options["hand"] == 5 and rematch.info.rounds.number == 1


def test_a_shared_table_keeps_such_a_match_across_a_restart(penalty_rummy, tmp_path):
    server = FakeServer(tmp_path)
    ann, ben = server.table(game="machiavelli", options={"hand": 5}, rounds=TO_THE_TARGET)
    ann.room.set_match(last_card(ann.room.table).replay()[0], ann.room.table.info.rounds)
    play(ann, "hand1 8H > meld1", "end")
    for visit in (ann, ben):
        players.ask_for_next_deal(ann.room, visit.visitor)
    [room] = server.restarted().lobby.rooms.values()
    assert room.table.match.rules.options["hand"] == 6 and room.table.info.rounds.points == ((0, 2),)
    assert room.options.setup.options["hand"] == 5 and room.table.info.rounds.target == 4


def test_a_match_of_hearts_goes_to_100_and_each_hand_knows_the_score(start):
    player = start("hearts", deal=7).play_to_the_end()
    points = player.match.rules.round_points(player.match.state)
    assert "After hand 1, to 100: " in player.result
    assert "hand 2, to 100" in player.do("new").caption and "pass right" in player.caption
    player.leave()
    assert list(start("hearts").match.state.totals) == points


def test_one_hand_of_hearts_can_be_played_alone(start):
    assert not start("hearts", rounds=1).play_to_the_end().controller.awaits_next_round
