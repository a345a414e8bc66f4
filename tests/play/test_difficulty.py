"""Easy, medium and hard deals."""

from random import Random

import pytest

from benchmarks.difficulty import simple_player_wins
from benchmarks.winnable import each_variant
from cardtui import games
from cardtui.games import deal_kind
from cardtui.games.deal_kind import DealKind
from cardtui.games.difficulty import GRADES, grade_of, graded_deals
from cardtui.play.deal_search import DealSearch

PATIENCES = [game for game in map(games.find, games.names()) if game.has_difficulty]
VARIANTS = [
    pytest.param(game, rules, id=f"{game.name} {name}")
    for game in PATIENCES
    for name, rules in each_variant(game).items()
]
GOLF = games.find("golf")


@pytest.mark.parametrize(("game", "rules"), VARIANTS)
def test_every_variant_has_winnable_deals_of_each_grade_that_the_simple_player_still_agrees_with(game, rules):
    lists = {grade: graded_deals(game, rules, grade) for grade in GRADES}
    assert min(map(len, lists.values())) >= 20
    # Grading is slow, so a hard deal is graded again only under the usual rules.
    for grade in ("easy", "hard") if rules.options == game.rules().options else ("easy",):
        assert grade_of(game, rules, lists[grade][0]) == grade
    if ordinary := set(game.listed_deals(rules)):
        assert all(ordinary.issuperset(deals) for deals in lists.values())
    else:
        assert game.coach(rules).solve(rules.deal(lists["hard"][0])).winnable


@pytest.mark.parametrize("name", ["kings", "klondike", "yukon"])
def test_the_simple_player_wins_easy_deals_far_more_often_in_fresh_games(name):
    game = games.find(name)
    rules = game.rules()
    easy, _, hard = (
        sum(simple_player_wins(game, rules, deal) for deal in graded_deals(game, rules, grade)[:25]) for grade in GRADES
    )
    assert easy >= 5 * max(1, hard)


@pytest.mark.parametrize("game", PATIENCES, ids=lambda game: game.name)
def test_the_simple_player_judges_only_by_the_cards_that_show(game):
    rules, rng = game.rules(), Random(1)
    player, state = game.simple_player(rules), rules.deal(1)
    while not state.outcome and rng.random() > 0.02:
        moves, view = player.moves(state), rules.view(state, 1)
        assert [player.priority(state, move) for move in moves] == [player.priority(view, move) for move in moves]
        state = rules.apply(state, rng.choice(moves))[0]


@pytest.mark.parametrize("game", PATIENCES, ids=lambda game: game.name)
def test_choosing_a_grade_needs_no_search_and_the_next_deal_keeps_it(start, game, monkeypatch):
    monkeypatch.setattr(DealSearch, "attempt", lambda *_: pytest.fail("a deal was searched for"))
    client = start(game.name, new=True, difficulty="hard", settings="winnable-deals = false")
    hard = graded_deals(game, client.match.rules, "hard")
    assert client.match.deal in hard and "hard" in client.caption
    client.leave()
    client = start(game.name)
    assert client.run(client.new_games.next_game, client.controller.table).match.deal in hard


def test_a_deal_chosen_by_number_is_not_called_by_the_grade_in_the_settings(start):
    client = start("golf", deal=5, settings='[golf]\ndifficulty = "easy"')
    assert "easy" not in client.caption and client.settings.problems == []
    assert "easy" in client.run(client.new_games.next_game, client.controller.table).caption


def test_when_a_list_is_spent_more_deals_of_that_grade_are_found(start, monkeypatch):
    rules = GOLF.rules({"wrap": True})
    only = graded_deals(GOLF, rules, "easy")[0]
    monkeypatch.setattr(deal_kind, "graded_deals", lambda *_: (only,))
    asked = {"new": True, "difficulty": "easy", "options": {"wrap": True}, "wait_seconds": None}
    start("golf", **asked).play("draw").leave()
    deal = start("golf", **asked).match.deal
    assert deal != only and grade_of(GOLF, rules, deal) == "easy"
    assert DealKind(GOLF, rules).name == "golf wrap=true"
