from functools import cache
from random import Random

import pytest

from cardtui.engine import PLAYER, Match
from cardtui.engine.cards import codes
from cardtui.engine.chance import shuffled
from cardtui.engine.positions import read_position
from cardtui.games.golf import solver
from cardtui.games.golf.coach import GolfCoach
from cardtui.games.golf.rules import GolfRules
from cardtui.games.patience.state import DRAW

COACHES = {wrap: GolfCoach(GolfRules({"wrap": wrap})) for wrap in (False, True)}
either_rule = pytest.mark.parametrize("coach", COACHES.values(), ids=["plain", "wrap"])


def position(coach, *columns, waste, stock=""):
    """Return a position in which the cards that are not named lie deep in the waste."""
    piles = {f"column{number}": cards for number, cards in enumerate(columns, 1)}
    return read_position(coach.rules, {"piles": {**piles, "waste": waste, "stock": stock}, "rest": "waste"})


def endgame(coach, seed):
    cards = shuffled([card for card in coach.rules.pack if not 4 < card.rank < 11], Random(seed))
    columns = (cards[:3], cards[3:5], [], cards[5:6], cards[6:8])
    return position(coach, *map(codes, columns), waste=codes(cards[8:9]), stock=codes(cards[9 : 12 + seed % 6]))


def can_win(rules, state, seen):
    """Return whether any sequence of legal moves wins, without using the solver."""
    if state.outcome:
        return bool(state.outcome.winners)
    key = (state.top("waste"), *(len(pile) for pile in state.piles.values()))
    if key in seen:
        return False
    seen.add(key)
    return any(can_win(rules, rules.apply(state, move)[0], seen) for move in rules.legal_moves(state))


def wins(rules, state, moves):
    for move in moves:
        assert move in rules.legal_moves(state)
        state, _ = rules.apply(state, move)
    return bool(state.outcome and state.outcome.winners)


def plan(coach, state):
    return coach.plan(coach.rules.view(state, PLAYER), Random(0))


@either_rule
def test_verdicts_agree_with_trying_every_move(coach):
    verdicts = []
    for seed in range(45):
        state = endgame(coach, seed)
        winnable, moves = coach.solve(state)
        assert winnable is can_win(coach.rules, state, set()), seed
        assert wins(coach.rules, state, moves) is winnable
        verdicts.append(winnable)
    assert min(verdicts.count(True), verdicts.count(False)) >= 3


@either_rule
def test_every_deal_is_decided_and_its_line_wins(coach):
    solutions = {deal: coach.solve(coach.rules.deal(deal)) for deal in range(1, 13)}
    assert any(solution.winnable for solution in solutions.values())
    for deal, (winnable, moves) in solutions.items():
        assert wins(coach.rules, coach.rules.deal(deal), moves) is winnable


def test_only_wrap_lets_a_card_go_on_a_king():
    for wrap, coach in COACHES.items():
        assert coach.solve(position(coach, "AS", waste="KH", stock="7D")).winnable is wrap
        assert coach.solve(position(coach, "QS", waste="KH", stock="7D")).winnable is wrap


@either_rule
def test_an_empty_waste_needs_a_draw_first(coach):
    state = read_position(coach.rules, {"piles": {"column1": "5S"}})
    winnable, moves = coach.solve(state)
    assert winnable and moves[0] == DRAW and wins(coach.rules, state, moves)
    assert plan(coach, state) == (DRAW,)


@either_rule
def test_a_game_that_is_over_has_a_verdict_and_no_plan(coach):
    won, lost = position(coach, waste="5S", stock="9H"), position(coach, "9H", waste="5S")
    assert coach.solve(won) == (True, ())
    assert coach.solve(lost) == (False, ())
    assert plan(coach, won) == plan(coach, lost) == ()


def test_a_table_with_too_many_ways_is_still_won():
    coach = COACHES[True]
    ladder = coach.rules.pack
    state = position(coach, *(codes(ladder[first : first + 7]) for first in range(0, 49, 7)), waste="KC", stock="JC QC")
    assert wins(coach.rules, state, coach.solve(state).moves)
    assert DRAW not in plan(coach, state)


def test_running_out_of_work_proves_nothing(monkeypatch):
    coach = COACHES[False]
    state = position(coach, "9H 4S", waste="5S", stock="KD")
    assert coach.solve(state).winnable is False
    monkeypatch.setattr(solver, "MOST_WORK", 0)
    assert coach.solve(state).winnable is None


def test_a_card_is_held_back_when_another_will_need_it():
    coach = COACHES[False]
    # The five can only follow the six, and it is still covered.
    state = position(coach, "6S", "5H 9D", waste="7C", stock="7D TC")
    assert plan(coach, state) == (DRAW,)


def test_in_a_lost_game_the_plan_plays_all_it_can():
    coach = COACHES[False]
    state = position(coach, "KS 3S 4S", "6H", waste="5C", stock="9D")
    assert codes(move.cards[0] for move in plan(coach, state)) == "4S 3S"


@either_rule
def test_plans_in_the_endgame_give_the_best_chance(coach):
    rules = coach.rules

    def chance(state, choose):
        if state.outcome:
            return float(bool(state.outcome.winners))
        return max(after_move(state, move, choose) for move in choose(state))

    @cache
    def worth(piles, choose):
        return chance(rules.judged(start.with_piles(dict(piles))), choose)

    def after_move(state, move, choose):
        stock = state["stock"]
        orders = (
            [(*stock[:top], *stock[top + 1 :], stock[top]) for top in range(len(stock))] if move == DRAW else [stock]
        )
        ends = [rules.apply(state.with_piles({"stock": order}), move)[0] for order in orders]
        return sum(worth(tuple(end.piles.items()), choose) for end in ends) / len(ends)

    def by_plan(state):
        return plan(coach, state)[:1]

    start = position(coach, "4S 6S", "5H TD", "2S 8S", "6H", waste="7C", stock="5D JC 3H 7D")
    best = chance(start, rules.legal_moves)
    assert 0 < best < 1
    assert chance(start, by_plan) == pytest.approx(best)


def test_following_the_plans_wins_deals():
    coach, won = COACHES[True], 0
    for deal in range(1, 5):
        match = Match.dealt(coach.rules, deal)
        while not match.outcome:
            moves = plan(coach, match.state)
            assert moves == (DRAW,) or (moves and DRAW not in moves)
            assert not any(match.play(move) for move in moves)
        won += bool(match.outcome.winners)
    assert won >= 1
