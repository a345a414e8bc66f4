"""A player's own game at the controller: its deals, its results, and a file that changes."""

import pickle
from random import Random

import pytest

from cardtui import games
from cardtui.games.deal_kind import DealKind
from cardtui.games.patience_files import own_game
from cardtui.play.catalogue import games_for
from cardtui.play.coaches import Coaches
from cardtui.play.deal_search import DealSearch
from cardtui.play.sharing import share_text


def define(cells=3):
    """With three cells, a third of the deals are lost."""
    columns = {"count": 8, "face-up": [7, 7, 7, 7, 6, 6, 6, 6], "build": "suit", "lift": "cells"}
    game = own_game("mine", {"columns": columns, "cells": {"count": cells}}, "Mine")
    games.register_own(lambda: {"mine": lambda: game})
    return game


def is_winnable(match):
    return games.game_of(match.rules).coach(match.rules).can_win(match.states[0])


def test_new_deals_and_the_daily_deal_can_be_won(start, monkeypatch):
    rng = Random(1)
    monkeypatch.setattr("cardtui.games.deal_kind.Random", lambda: rng)
    game = define(cells=2)
    client = start("mine", wait_seconds=0)
    for _ in range(4):
        assert is_winnable(client.match)
        client.run(client.new_games.next_game, client.controller.table)
    deals = [start("mine", daily=True, date="2026-01-01", home=home, wait_seconds=0).match for home in ("one", "other")]
    assert deals[0].deal == deals[1].deal and is_winnable(deals[0]) and game.is_own


@pytest.mark.parametrize(("answers", "searches"), [([7, None, 9], 3), ([None, 7, 9], 1)])
def test_a_failed_search_ends_the_searching_only_if_none_has_succeeded(start, monkeypatch, answers, searches):
    left = list(answers)
    monkeypatch.setattr(define(), "search_for_deal", lambda rules, rng: left.pop(0))
    client = start("mine", wait_seconds=0)
    for _ in range(2):
        client.run(client.new_games.next_game, client.controller.table)
    assert len(answers) - len(left) == searches


def test_a_win_counts_and_earns_an_achievement(start):
    game = define()
    client = start("mine", settings="auto-home = false\nwinnable = false")
    for move in game.coach(client.match.rules).solve(client.match.state).moves:
        if not client.match.outcome:
            client.play(move)
    assert client.results("mine") == [("won", False)] and "first-win" in client.store.earned("mine")


def test_a_deal_with_no_move_follows_the_file_but_a_begun_one_keeps_its_rules(start):
    define()
    start("mine", deal=1).leave()
    define(cells=4)
    start("mine", settings="auto-home = false").play("column1 > cell4").leave()
    define(cells=5)
    client = start("mine")
    assert len(client.match.rules.piles.cells) == 4 and not share_text(client.controller.table, 1, client.settings)
    client.run(client.new_games.by_number, client.controller.table.game, client.controller.table)
    assert len(client.run(client.prompt.deal, 9).match.rules.piles.cells) == 5


def test_a_game_whose_file_is_gone_is_listed_while_it_is_in_progress(start):
    game = define()
    client = start("mine", deal=1).play("column1 > cell1")
    games.register_own(dict)
    assert games_for(client.store)[-1] is game
    client.store.give_up(client.info.id)
    assert game not in games_for(client.store) and client.results("mine") == [("lost", False)]


def test_another_process_can_be_given_the_game():
    game = define()
    rules = pickle.loads(pickle.dumps(game.rules()))
    assert games.game_of(rules) is game is games.from_reference(games.reference_to(game))
    deal = DealSearch(Coaches(), in_child_process=True).attempt(DealKind(game, rules))
    assert game.coach(rules).can_win(rules.deal(deal))
