"""Hints must still lead somewhere when a program makes only the first move of each and then asks again."""

import pytest

from cardtui import games
from cardtui.engine import Match
from cardtui.games.coach import Coach, past_of
from cardtui.games.patience.unfinished_plan import RETRACED, rest_of_the_plan


@pytest.mark.parametrize(
    ("made", "rest"),
    [
        ([], []),
        (["column1 6S > cell1"], ["column1 6D > cell2", "column1 3S > cell3"]),
        (["column1 > cell1", "column1 > cell2"], ["column1 3S > cell3"]),
        (["column1 > cell1", "column1 > cell2", "column1 > cell3"], []),
        (["column1 > cell1", "column1 > cell4"], []),
        (["column1 > cell2", "cell2 > cell1"], []),
    ],
)
def test_a_plan_goes_on_only_while_it_is_followed(made, rest):
    match, _ = games.read_record({"game": "freecell", "deal": 1, "moves": made}).replay()
    rules, start = match.rules, match.states[0]
    plan = tuple(map(rules.parse, ["column1 6S > cell1", "column1 6D > cell2", "column1 3S > cell3"]))
    found = rest_of_the_plan(rules, lambda view, rng: plan if view == start else (), match.view(), past_of(match))
    assert [str(move) for move in found] == rest


def test_a_long_history_costs_few_searches():
    match, _ = games.read_record({"game": "klondike", "deal": 1, "moves": ["draw"] * 500}).replay()
    searches = []
    rest_of_the_plan(match.rules, lambda view, rng: searches.append(view) or (), match.view(), past_of(match))
    assert 0 < len(searches) < RETRACED


def test_a_coach_that_knows_only_hint_is_still_asked():
    class OnlyHints(Coach):
        def hint(self, view, rng):
            return "advice"

    match = Match.dealt(games.find("kings").rules(), 1)
    assert OnlyHints(match.rules).hint_after(past_of(match), match.view(), match.rng()) == "advice"


def test_spider_does_not_empty_a_column_only_to_fill_it_again_for_the_draw():
    piles = {f"column{number}": "KS" for number in range(3, 10)} | {"column1": "6S", "column2": "7S", "column10": "AS"}
    match, _ = games.read_record({"game": "spider", "start": {"piles": piles}}).replay()
    advice = games.find("spider").coach(match.rules).hint(match.view(), match.rng())
    assert [str(move) for move in advice.moves] == ["draw"]
