"""What the dealer deals, and what it costs to leave a game."""

import pytest

from cardtui.games import find
from cardtui.games.layout import Play
from cardtui.play.abandoning import restart_warning
from cardtui.play.caption import caption
from cardtui.play.daily import days_of, today
from cardtui.play.game_info import GameInfo
from cardtui.play.setup import Setup
from cardtui.play.table import Table
from cardtui.store.store import Store
from tests.games.patience.positions import dead_end, position
from tests.play.contexts import context_for, controller_of, dealer_for


@pytest.fixture
def store(home):
    with Store(home, timeout=30) as store:
        yield store


@pytest.fixture
def dealer(store):
    return dealer_for(store)


THREE_PEOPLE = Setup({"players": 3}, "easy", rounds=4, people=("Ann", "Ben", "Cy"))
for_each_game_of_people = pytest.mark.parametrize("game", [find("shithead"), find("machiavelli")], ids=lambda g: g.name)


@for_each_game_of_people
def test_people_get_a_deal_without_a_number_which_is_resumed_whole(game, dealer, store, home):
    table = dealer.deal(game, THREE_PEOPLE)
    assert table.match.deal is None and "deal" not in str(caption(table).parts)
    assert not controller_of(table).results.share_text()
    assert store.flush(30)
    with Store(home, timeout=30) as reopened:
        resumed = dealer_for(reopened).resume_people(game)
    assert resumed.match.deal is None
    assert [controller_of(resumed, seat).view() for seat in (1, 2, 3)] == [
        controller_of(table, seat).view() for seat in (1, 2, 3)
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
    assert "counts as a loss" in dealer.new_game_warning(KLONDIKE, Setup({}), table) and restart_warning(table)
    play(table, "draw")
    from_the_table, from_the_menu = (
        dealer.new_game_warning(KLONDIKE, Setup({}), table),
        dealer.new_game_warning(KLONDIKE, Setup({}), None),
    )
    assert from_the_table == from_the_menu == restart_warning(table) == ""


def test_new_deals_at_once_from_a_dead_end_which_counts_as_a_loss(store):
    following = context_for(store).new_games.new_game(KLONDIKE, play(before_a_dead_end(store), "draw")).table
    assert following.match.deal and [result.result for result in store.results("klondike")] == ["lost"]


def test_a_daily_deal_left_at_a_dead_end_is_done_and_the_ordinary_game_is_kept(dealer, store):
    own = play(dealer.deal(KLONDIKE, Setup({}), 5), "draw")
    following = (
        context_for(store).new_games.new_game(KLONDIKE, play(before_a_dead_end(store, daily=today()), "draw")).table
    )
    assert following.info.id == own.info.id and days_of(store, KLONDIKE).done_today
    assert [result.result for result in store.results("klondike")] == ["lost"]


def test_the_question_before_giving_up_counts_moves_as_the_title_bar_does(dealer):
    table = play(dealer.deal(KLONDIKE, Setup({}), 5), "draw", "draw", "draw")
    table.go_to(1, 2)
    assert "after 2 moves. Giving it up counts as a loss" in dealer.new_game_warning(KLONDIKE, Setup({}), table)
    table.go_to(1, 0)
    assert "every move undone. Giving it up counts as a loss" in dealer.new_game_warning(KLONDIKE, Setup({}), table)
