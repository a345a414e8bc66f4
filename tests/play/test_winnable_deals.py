"""Winnable deals never run out. Golf stands for all the games that have a list, cut short here."""

import sys
from subprocess import PIPE, Popen

import pytest

from cardtui.games import find, reference_to
from cardtui.games.deal_kind import DealKind
from cardtui.games.layout import Play
from cardtui.play import winnable_deals
from cardtui.play.coaches import Coaches
from cardtui.play.deal_search import DealSearch
from cardtui.play.request import Request
from cardtui.play.setup import Setup
from cardtui.store.store import Store
from tests.play.contexts import context_for, dealer_for
from tests.play.manual_scheduler import ManualScheduler

GOLF, SETUP = find("golf"), Setup({"wrap": True})
RULES = GOLF.rules(SETUP.options)
KIND = DealKind(GOLF, RULES)
WHOLE_LIST = GOLF.winnable_deals(RULES)
DAILY, ORDINARY = WHOLE_LIST[:2], WHOLE_LIST[2:8]


@pytest.fixture
def short_list(monkeypatch):
    monkeypatch.setattr(GOLF, "winnable_deals", lambda rules: DAILY + ORDINARY)
    monkeypatch.setattr(winnable_deals, "FULL", 4)
    monkeypatch.setattr(winnable_deals, "SHORT", 2)


@pytest.fixture
def store(home):
    with Store(home, timeout=30, refresh_wait=0) as store:
        yield store


def dealer_of(store, home):
    clock = ManualScheduler()
    return dealer_for(store, clock), clock


def play_a_game(dealer, number=None):
    dealer.give_up(GOLF, None)
    table = dealer.deal(GOLF, SETUP, number)
    assert not table.play(1, Play((RULES.parse("draw"),)))
    return table


def can_be_won(deal):
    return GOLF.coach(RULES).solve(RULES.deal(deal)).winnable


def test_nothing_is_done_in_the_background_while_the_list_has_plenty_left(store, home):
    dealer, clock = dealer_of(store, home)
    clock.later = clock.in_background = lambda *_: pytest.fail("background work was begun")
    assert {play_a_game(dealer).match.deal for _ in range(5)} <= set(WHOLE_LIST[1000:])
    assert dealer.resume(GOLF)


def test_after_the_list_come_deals_that_were_found_ahead_of_time(short_list, store, home):
    dealer, clock = dealer_of(store, home)
    for deal in ORDINARY:
        play_a_game(dealer, deal)
    tables = [play_a_game(dealer)]
    for _ in range(8):
        clock.wait(5)
        assert not dealer.must_search(KIND)
        tables.append(play_a_game(dealer))
    deals = {table.match.deal for table in tables}
    assert len(deals) == 9 and min(deals) > max(ORDINARY) and all(map(can_be_won, deals))
    assert not any(table.info.assisted for table in tables)


def test_the_last_unplayed_deal_of_the_list_is_found_without_the_solver(short_list, store, home, monkeypatch):
    dealer, _ = dealer_of(store, home)
    for deal in ORDINARY[1:]:
        play_a_game(dealer, deal)
    monkeypatch.setattr(DealSearch, "attempt", lambda *_: pytest.fail("the solver was asked"))
    assert play_a_game(dealer).match.deal == ORDINARY[0]


@pytest.mark.parametrize("played", [0, 3, 6])
def test_a_deal_that_is_ready_is_taken_without_reading_the_history(short_list, store, home, monkeypatch, played):
    dealer, _ = dealer_of(store, home)
    for deal in ORDINARY[:played]:
        play_a_game(dealer, deal)
    monkeypatch.setattr(store, "read_history", lambda *_: pytest.fail("the history was read"))
    for _ in range(20):
        deals = winnable_deals.WinnableDeals(store, ManualScheduler(), search=None)
        assert deals.take(KIND) in ORDINARY[played:] if deals.is_ready(KIND) else played


def test_a_search_that_was_cut_short_goes_on_after_a_restart_and_its_deals_are_kept(short_list, home):
    with Store(home, timeout=30, refresh_wait=0) as store:
        dealer, _ = dealer_of(store, home)
        for deal in (*ORDINARY, None):
            play_a_game(dealer, deal)
        assert dealer.must_search(KIND) and store.flush(30)
    with Store(home, timeout=30) as store:
        dealer, clock = dealer_of(store, home)
        dealer.resume(GOLF)
        clock.wait(5)
        assert store.flush(30)
    with Store(home, timeout=30) as store:
        assert not dealer_of(store, home)[0].must_search(KIND)


def test_the_screen_waits_for_a_search_only_if_no_deal_is_ready(short_list, store, home):
    dealer, clock = dealer_of(store, home)
    for deal in ORDINARY:
        play_a_game(dealer, deal)
    wait = context_for(store, clock).new_games.begin(Request("golf", new=True, options=SETUP.options))
    assert wait.text == "Finding a new deal that can be won…" and dealer.must_search(KIND)
    assert can_be_won(wait.then(wait.work()).table.match.deal)


def test_a_child_process_finds_a_deal_without_this_ones_coaches():
    deal = DealSearch(coaches=None, in_child_process=True).attempt(KIND)
    assert deal > max(WHOLE_LIST) and can_be_won(deal)


def test_if_no_child_can_be_started_the_coaches_search(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    search = DealSearch(Coaches(), in_child_process=True)
    assert any(search.attempt(KIND) for _ in range(50))


def test_the_child_ends_without_an_answer_when_its_parent_has_gone():
    command = [sys.executable, "-m", "cardtui.cli.find_deal", reference_to(find("spider")), '{"suits": 4}', "any"]
    with Popen(command, stdin=PIPE, stdout=PIPE) as child:
        assert child.communicate(timeout=60)[0] == b"" and child.returncode == 0
