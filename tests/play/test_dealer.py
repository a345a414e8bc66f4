"""What the dealer deals, and what it costs to leave a game."""

import pytest

from cardtui.cli.plain.tables import Tables
from cardtui.games import find
from cardtui.games.layout import Play
from cardtui.play.abandoning import cost_of_restarting
from cardtui.play.caption import caption
from cardtui.play.controller import Controller
from cardtui.play.daily import days_of, today
from cardtui.play.dealer import Dealer
from cardtui.play.game_info import GameInfo
from cardtui.play.request import Request
from cardtui.play.setup import Setup
from cardtui.play.sharing import command_for
from cardtui.play.table import Table
from cardtui.settings.settings import Settings
from cardtui.store.store import Store
from tests.games.patience.positions import dead_end, position
from tests.play.stopwatch import Stopwatch


@pytest.fixture
def store(home):
    with Store(home, patience=30) as store:
        yield store


@pytest.fixture
def settings(home):
    return Settings(home / "settings.toml")


@pytest.fixture
def dealer(store, settings):
    return Dealer(store, settings, Stopwatch())


THREE_PEOPLE = Setup({"players": 3}, "easy", rounds=4, people=("Ann", "Ben", "Cy"))
for_each_game_of_people = pytest.mark.parametrize("game", [find("shithead"), find("machiavelli")], ids=lambda g: g.name)


@for_each_game_of_people
def test_people_get_a_deal_without_a_number_which_is_resumed_whole(game, dealer, store, settings, home):
    table = dealer.deal(game, THREE_PEOPLE)
    assert table.match.deal is None and "deal" not in caption(table) and not command_for(table, settings)
    assert store.flush(30)
    with Store(home, patience=30) as reopened:
        resumed = Dealer(reopened, settings, Stopwatch()).resume_people(game)
    assert resumed.match.deal is None
    assert [Controller(resumed, seat).view() for seat in (1, 2, 3)] == [
        Controller(table, seat).view() for seat in (1, 2, 3)
    ]


@for_each_game_of_people
def test_a_number_that_people_ask_for_holds_for_one_round_and_each_seat_starts_in_turn(game, dealer):
    tables = [dealer.deal(game, THREE_PEOPLE, 7)]
    for _ in range(3):
        tables.append(dealer.next_round(tables[-1]))
    assert [table.match.deal for table in tables] == [7, None, None, None]
    assert [table.match.state.turn for table in tables] == [2, 3, 1, 2]


@for_each_game_of_people
def test_in_a_rematch_of_people_the_next_seat_starts_with_new_cards(game, dealer):
    starts = [dealer.deal(game, THREE_PEOPLE, 7).match.state]
    for _ in range(3):
        dealer.give_up_people(game)
        starts.append(dealer.deal(game, THREE_PEOPLE).match.state)
    assert [start.turn for start in starts] == [2, 3, 1, 2]
    assert len({start["hand1"] + start["hand2"] for start in starts}) == 4


KLONDIKE = find("klondike")


def play(table, *moves):
    for move in moves:
        assert not table.play(1, Play((table.match.rules.parse(move),)))
    return table


def before_a_dead_end(store, **info):
    """The next draw shows the last card of the stock, which is of no use."""
    table = Table(KLONDIKE, position("klondike", *dead_end(), stock="KC"), GameInfo(**info), store=store)
    return play(table, "column1 JS > column2")


def test_leaving_a_dead_end_needs_no_question(dealer, store):
    table = before_a_dead_end(store)
    assert "counts as a loss" in dealer.cost_of_new(KLONDIKE, table) and cost_of_restarting(table)
    play(table, "draw")
    from_the_table, from_the_menu = dealer.cost_of_new(KLONDIKE, table), dealer.cost_of_new(KLONDIKE, None)
    assert from_the_table == from_the_menu == cost_of_restarting(table) == ""


def test_line_by_line_new_deals_at_once_from_a_dead_end_which_counts_as_a_loss(store, settings):
    tables = Tables(Request("klondike"), store, settings, Stopwatch(), print)
    following = tables.new(play(before_a_dead_end(store), "draw"), asked_twice=False)
    assert following.match.deal and [result.result for result in store.results("klondike")] == ["lost"]


def test_a_daily_deal_left_at_a_dead_end_is_done_and_the_ordinary_game_is_kept(dealer, store, settings):
    own = play(dealer.deal(KLONDIKE, Setup({}), 5), "draw")
    tables = Tables(Request("klondike"), store, settings, Stopwatch(), print)
    following = tables.new(play(before_a_dead_end(store, daily=today()), "draw"), asked_twice=False)
    assert following.info.id == own.info.id and days_of(store, KLONDIKE).done_today
    assert [result.result for result in store.results("klondike")] == ["lost"]


def test_the_question_before_giving_up_counts_moves_as_the_title_bar_does(dealer):
    table = play(dealer.deal(KLONDIKE, Setup({}), 5), "draw", "draw", "draw")
    table.go_to(1, 2)
    assert "after 2 moves. Giving it up counts as a loss" in dealer.cost_of_new(KLONDIKE, table)
    table.go_to(1, 0)
    assert "every move undone. Giving it up counts as a loss" in dealer.cost_of_new(KLONDIKE, table)
