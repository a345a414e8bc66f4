from datetime import date, timedelta
from random import Random

import pytest

from benchmarks.winnable import NEED_NO_LIST, each_variant
from cardtui import games
from cardtui.games.freecell import IMPOSSIBLE
from tests.games.patience.positions import CLASSICS, FURTHER

VARIANTS = [(name, variant) for name in CLASSICS + FURTHER for variant in each_variant(games.find(name))]
LISTED = [(name, variant) for name, variant in VARIANTS if variant not in NEED_NO_LIST]
DAYS = [date(2027, 1, 1) + timedelta(day) for day in range(1000)]


@pytest.mark.parametrize(("name", "variant"), LISTED)
def test_every_variant_has_a_list_whose_deals_the_solver_wins(name, variant):
    game, rng = games.find(name), Random(1)
    rules = each_variant(game)[variant]
    assert len(game.winnable_deals(rules)) >= 120
    for _ in range(2):
        assert game.coach(rules).can_win(rules.deal(game.choose_deal(rules, rng)))


@pytest.mark.parametrize("name", ["klondike", "spider", "yukon", "golf"])
def test_a_thousand_daily_deals_differ_and_none_comes_up_in_ordinary_play(name):
    game, rng = games.find(name), Random(1)
    rules = game.rules()
    daily = {game.deal_of_the_day(rules, day) for day in DAYS}
    assert len(daily) == 1000 and daily <= set(game.winnable_deals(rules))
    assert daily.isdisjoint(game.choose_deal(rules, rng) for _ in range(500))


def test_a_player_who_takes_any_deal_is_not_given_a_daily_one():
    game, rng = games.find("golf"), Random(1)
    rules = game.rules()
    daily = {game.deal_of_the_day(rules, day) for day in DAYS}
    assert daily.isdisjoint(game.any_deal(rules, rng) for _ in range(5000))


@pytest.mark.parametrize(
    ("name", "deal"), [("klondike", 1074), ("freecell", 835_325), ("spider", 983), ("yukon", 1129), ("golf", 3721)]
)
def test_a_days_deal_never_changes(name, deal):
    game = games.find(name)
    assert game.deal_of_the_day(game.rules(), DAYS[0]) == deal


def test_freecell_passes_over_an_impossible_deal(monkeypatch):
    game, offered = games.find("freecell"), iter([*IMPOSSIBLE, 617])
    monkeypatch.setattr(game, "any_deal", lambda *_: next(offered))
    assert game.choose_deal(game.rules(), Random()) == 617
