"""A game's clock: when it runs, and what is saved of it."""

import pytest

from cardtui.games import find
from cardtui.games.layout import Play
from cardtui.play.setup import Setup
from cardtui.store.store import Store
from tests.play.contexts import controller_of, dealer_for
from tests.play.manual_scheduler import ManualScheduler

KINGS = find("kings")


@pytest.fixture
def clock():
    return ManualScheduler()


@pytest.fixture
def store(home):
    with Store(home, timeout=30) as store:
        yield store


@pytest.fixture
def dealer(home, store, clock):
    return dealer_for(store, clock)


def resumed_controller(table):
    controller = controller_of(table)
    controller.resume()
    return controller


def play(controller, move):
    assert not controller.play(Play((controller.rules.parse(move),)))


def seconds_on_the_disk(home, store):
    assert store.flush(30)
    with Store(home, timeout=30) as other:
        return other.current("kings").seconds


def test_the_clock_starts_at_the_first_move_and_keeps_the_time_since_the_last(home, store, dealer, clock):
    controller = resumed_controller(dealer.deal(KINGS, Setup({}, ""), 1))
    clock.wait(100)
    play(controller, "draw")
    clock.wait(3)
    play(controller, "drawn > reserve1")
    clock.wait(24)
    controller.leave()
    clock.wait(1000)
    assert dealer.resume(KINGS).seconds == seconds_on_the_disk(home, store) == 27


def test_undoing_every_move_does_not_stop_the_clock(dealer, clock):
    controller = resumed_controller(dealer.deal(KINGS, Setup({}, ""), 1))
    play(controller, "draw")
    controller.undo()
    clock.wait(5)
    assert controller.table.seconds == 5


def test_an_opponents_first_move_does_not_start_the_clock(dealer, clock):
    game = find("machiavelli")
    controller = resumed_controller(dealer.deal(game, Setup({"players": 2}, "easy"), 1))
    clock.wait(60)
    assert controller.table.match.at and controller.to_move and controller.table.seconds == 0


def test_leaving_a_game_that_was_given_up_neither_reopens_it_nor_makes_it_the_latest(store, dealer, clock):
    controller = resumed_controller(dealer.deal(KINGS, Setup({}, ""), 1))
    play(controller, "draw")
    clock.wait(9)
    dealer.give_up(KINGS, controller.table)
    dealer.deal(KINGS, Setup({}, ""), 2)
    controller.leave()
    assert store.current("kings").record.deal == store.last("kings").record.deal == 2


def test_a_terminal_that_is_only_closed_does_not_set_the_clock_of_one_that_played_on(home, store, dealer, clock):
    stale = resumed_controller(dealer.deal(KINGS, Setup({}, ""), 1))
    play(stale, "draw")
    assert store.flush(30)
    with Store(home, timeout=30) as other:
        controller = resumed_controller(dealer_for(other, clock).resume(KINGS))
        clock.wait(4)
        play(controller, "drawn > reserve1")
        assert other.flush(30)
    clock.wait(500)
    stale.leave()
    assert seconds_on_the_disk(home, store) == 4
