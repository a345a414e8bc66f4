from dataclasses import replace
from random import Random

import pytest

from cardtui.engine import UNSEEN, Match
from cardtui.games.klondike.coach import KlondikeCoach
from cardtui.games.klondike.rules import KlondikeRules
from cardtui.games.patience.safe_moves import safe_home
from tests.games.klondike.positions import HOUSE_RULES, small_position, typed


def left_to_do(rules, view):
    """Measure the work that is left. Every plan must lower it, which is why plans cannot go round in circles."""
    unseen = sum(pile.count(UNSEEN) for pile in view.as_remembered().piles.values())
    not_on_a_fitting_card = sum(
        not rules.piles.columns.takes(view.with_piles({column: view[column][:at]}), column, card)
        for column in rules.piles.columns
        for at, card in enumerate(view[column])
    )
    return unseen, len(view["stock"] + view["waste"]), not_on_a_fitting_card, -rules.piles.at_home(view)


def follow_plans(match, sends_safe_cards_home=False):
    """Follow the coach's plans until there are no more, and return whether they won."""
    rules = match.rules
    while not match.outcome:
        before = match.view()
        plan = KlondikeCoach(rules).plan(before, match.rng())
        if not plan:
            return False
        for move in plan:
            assert left_to_do(rules, match.view())[0] == left_to_do(rules, before)[0], "a card turned up midway"
            assert move in rules.candidates(match.state)
            match.play(move)
        assert left_to_do(rules, match.view()) < left_to_do(rules, before)
        while sends_safe_cards_home and (move := safe_home(rules.piles, match.state)):
            match.play(move)
    return bool(match.outcome.winners)


def plan_for(rules, state):
    return [str(move) for move in KlondikeCoach(rules).plan(rules.view(state, 1), Random(0))]


@pytest.mark.parametrize("options", HOUSE_RULES, ids=str)
def test_every_plan_is_legal_and_gains(options):
    rules, rng = KlondikeRules(options), Random(3)
    follow_plans(Match.dealt(rules, 1), sends_safe_cards_home=True)
    assert sum(follow_plans(Match(rules, small_position(rules, rng, lowest=8))) for _ in range(4))


@pytest.mark.parametrize("draw", [1, 3])
def test_the_plans_win_games(draw):
    rules = KlondikeRules({"draw": draw})
    assert any(follow_plans(Match.dealt(rules, deal)) for deal in range(1, 5))


def test_the_deeper_column_is_opened_first():
    rules = KlondikeRules()
    state = typed(rules, down1="TS", column1="QS", down2="JC KC JS", column2="QC", column3="KH", stock="KS")
    assert plan_for(rules, state) == ["column2 QC > column3"]


def test_a_remembered_card_is_drawn_for():
    rules = KlondikeRules({"draw": 3})
    state = typed(rules, down1="JS QS JH KH KD", column1="QH", stock="KS KC QD")
    assert plan_for(rules, state) == ["draw"]
    plan = plan_for(rules, replace(state, redeals=1))
    assert plan[:2] == ["draw", "waste KS > column2"] and plan[-1] == "column1 QH > column2"


def test_a_card_is_played_in_passing_when_it_will_not_come_again():
    piles = {"down1": "JS KH KD", "column1": "QS", "stock": "KC", "waste": "KS"}
    for passes, plan in ((1, "waste KS > column2"), ("unlimited", "draw")):
        rules = KlondikeRules({"passes": passes})
        assert plan_for(rules, typed(rules, **piles)) == [plan]


def test_there_is_no_plan_when_nothing_can_be_gained():
    rules = KlondikeRules()
    state = typed(rules, down1="KH KD JS KS", column1="QS")
    assert rules.legal_moves(state)
    assert plan_for(rules, state) == []


def test_a_lost_game_still_has_its_gains():
    rules = KlondikeRules({"draw": 3})
    state = typed(rules, down1="KH KD JS", column1="QS", waste="KS")
    assert plan_for(rules, state)[-1].startswith("waste KS > column")
