"""Tests of the verdicts, solutions and plans of FreeCell's coach."""

import json
import statistics
from pathlib import Path
from random import Random

import pytest

from cardtui import games
from cardtui.engine import Card, Suit
from cardtui.engine.cards import codes
from cardtui.engine.chance import pick, shuffled
from cardtui.engine.positions import read_position
from cardtui.games.freecell.notation import single_moves
from cardtui.games.freecell.rules import FreeCellRules
from cardtui.games.patience.safe_moves import safe_home
from cardtui.games.patience.solver import coach
from cardtui.games.patience.solver.model import Model
from cardtui.games.patience.solver.search import decide

RULES = FreeCellRules()
COACH = games.find("freecell").coach(RULES)
MODEL = Model(RULES.piles)
LINES = (Path(__file__).parents[2] / "data/cases/classics.jsonl").read_text(encoding="utf-8").splitlines()
CASES = [
    case for case in map(json.loads, LINES) if case["record"]["game"] == "freecell" and "winnable" in case["expect"]
]


def played(state, moves):
    for move in moves:
        assert move in RULES.candidates(state)
        state, _ = RULES.apply(state, move)
    return state


def is_won(state):
    return bool(state.outcome and state.outcome.winners)


def cramped(seed):
    """Return a position with full cells and buried low cards, which is often lost within a few moves."""
    rng = Random(seed)
    cards = shuffled([Card(rank, suit) for suit in Suit for rank in range(pick((1, 1, 2), rng), 14)], rng)
    cards.sort(key=lambda card: card.rank > 2 + seed % 3)
    piles = {name: cards.pop().code for name in RULES.piles.cells}
    piles |= {name: codes(cards[index::8]) for index, name in enumerate(RULES.piles.columns)}
    return read_position(RULES, {"piles": piles})


def reachable(start):
    """Yield every position that the real rules can reach from `start`."""
    met, waiting = set(), [start]
    while waiting:
        state = waiting.pop()
        key = tuple(frozenset(state[name] for name in names) for names in (RULES.piles.columns, RULES.piles.cells))
        if key not in met:
            met.add(key)
            yield state
            waiting += [RULES.perform(state, move)[0] for move in RULES.candidates(state)]


def followed(state, tidy=False):
    while plan := COACH.plan(state, Random(0)):
        assert plan[-1].target in RULES.piles.foundations
        state = played(state, plan)
        while tidy and (move := safe_home(RULES.piles, state)):
            state = played(state, [move])
    return state


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_verdicts_are_those_of_fc_solve(case):
    match, _ = games.read_record(case["record"]).replay()
    assert COACH.winnable(match.view()) is case["expect"]["winnable"]


def test_lines_win_and_are_short():
    lengths = []
    for state in map(RULES.deal, (1, 2, 617)):
        winnable, moves = COACH.solve(state)
        assert winnable and is_won(played(state, moves))
        lengths.append(len(single_moves(RULES, state, moves)))
    assert statistics.mean(lengths) < 95


def test_losses_and_their_reasons_agree_with_brute_force():
    lost = [state for state in map(cramped, range(150)) if COACH.can_win(state, 100) is False]
    assert len(lost) > 5
    for state in lost:
        assert COACH.solve(state) == (False, ())
        ever_home = {card for each in reachable(state) for name in RULES.piles.foundations for card in each[name]}
        lowest = min(set(RULES.pack) - ever_home)
        assert COACH.why_lost(state, state) == f"{lowest} can no longer be brought home"
        assert bool(COACH.plan(state, Random(0))) == (len(ever_home) > RULES.piles.at_home(state))


def test_the_search_has_the_moves_of_the_rules_and_no_others(monkeypatch):
    monkeypatch.setattr(MODEL, "safe_cards", lambda supply, due: b"")
    state = RULES.deal(3)
    for position in decide(MODEL, MODEL.packed(state)).path[1:]:
        here = MODEL.packed(state)
        after = [RULES.perform(state, move)[0] for move in RULES.candidates(state)]
        real = {MODEL.packed(each): each for each in after}
        assert {child for child, _, _ in MODEL.successors(here)} == real.keys() - {here}
        state = real[position]
    assert MODEL.is_won(MODEL.packed(state))


def test_a_search_that_runs_out_of_work_is_not_sure():
    assert COACH.can_win(RULES.deal(11982), 500) is None


@pytest.mark.parametrize(("deal", "tidy"), [(5, False), (7, True)])
def test_following_the_plans_wins(deal, tidy):
    assert is_won(followed(RULES.deal(deal), tidy))


def test_a_plan_goes_on_until_the_search_is_sure_of_the_rest(monkeypatch):
    state = RULES.deal(9)
    assert not is_won(played(state, COACH.plan(state, Random(0))))
    monkeypatch.setattr(coach, "CHECK_BUDGET", -1)
    assert is_won(played(state, COACH.plan(state, Random(0))))


def test_what_the_screen_sends_home_changes_nothing_for_the_search():
    state, sent = RULES.deal(11), 0
    for move in COACH.solve(state).moves:
        if safe := safe_home(RULES.piles, state):
            assert MODEL.packed(played(state, [safe])) == MODEL.packed(state)
            sent += 1
        state = played(state, [move])
    assert sent > 20


@pytest.mark.parametrize(
    "piles",
    [{}, {"cell3": "KS"}, {"cell1": "KS", "cell4": "QS"}, {"column8": "5H 6H 7H 8H 9H TH JH QH KH"}],
)
def test_odd_positions(piles):
    state = read_position(RULES, {"piles": piles})
    winnable, moves = COACH.solve(state)
    assert winnable and is_won(played(state, moves))
    assert is_won(followed(state))
    assert COACH.why_lost(state, state) == ""
