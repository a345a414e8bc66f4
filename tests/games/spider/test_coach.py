from random import Random

import pytest

from cardtui.engine import PLAYER, UNSEEN
from cardtui.engine.positions import read_position
from cardtui.games.patience.state import DRAW
from tests.games.spider.endgames import COACHES, after, position, run, scattered

ONE_SUIT = COACHES[1]


def plan(coach, state):
    return coach.plan(coach.rules.view(state, PLAYER), Random(0))


def follow_plans(coach, state):
    """Follow the plans to the end, checking that no position comes twice and that each stops when a card is shown."""
    rules, met = coach.rules, set()
    while moves := plan(coach, state):
        key = tuple(state.piles.values())
        assert key not in met
        met.add(key)
        before_the_last = after(rules, state, moves[:-1])
        assert DRAW not in moves[:-1]
        assert rules.piles.face_down(before_the_last) == rules.piles.face_down(state)
        assert not any(UNSEEN in move.cards for move in moves)
        state = after(rules, before_the_last, moves[-1:])
    assert not state["stock"]
    return state


def is_won(state):
    return bool(state.outcome and state.outcome.winners)


@pytest.mark.parametrize(("suits", "least_wins"), [(1, 1), (2, 1), (4, 0)])
def test_following_the_plans_never_circles_and_wins_deals(suits, least_wins):
    coach = COACHES[suits]
    assert sum(is_won(follow_plans(coach, coach.rules.deal(deal))) for deal in (1, 2)) >= least_wins


@pytest.mark.parametrize("stock", [0, 3, 13, 26])
def test_plans_play_out_odd_positions(stock):
    assert is_won(follow_plans(ONE_SUIT, scattered(ONE_SUIT, stock, runs=2, stock=stock)))


def test_a_run_is_broken_up_to_allow_the_draw():
    state = position(ONE_SUIT, run(13, 2), stock="AS")
    assert plan(ONE_SUIT, state)[-1] == DRAW
    assert is_won(follow_plans(ONE_SUIT, state))


def test_a_card_goes_on_its_own_suit_for_choice():
    coach = COACHES[2]
    tops = ["6H", "7S", "7H", "KS", "KS", "KH", "KH", "AS", "AS", "AH"]
    piles = {f"column{number}": top for number, top in enumerate(tops, 1)}
    state = read_position(coach.rules, {"piles": {**piles, "down1": "2S"}})
    assert plan(coach, state)[0].target == "column3"


def test_there_is_no_plan_when_cards_can_only_go_to_and_fro():
    coach = COACHES[4]
    rules = coach.rules
    stuck = 0
    for seed in range(6):
        state = follow_plans(coach, scattered(coach, seed, runs=5))
        stuck += not state.outcome
        for move in rules.candidates(state):
            assert rules.piles.face_down(after(rules, state, [move])) == rules.piles.face_down(state)
    assert stuck
