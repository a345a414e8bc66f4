"""The solver's wins are replayed, and its losses checked by trying every move of the real rules."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from cardtui.engine import KING, Match
from cardtui.games.klondike.bits import each
from cardtui.games.klondike.coach import SEARCH, KlondikeCoach
from cardtui.games.klondike.deadlock import Deadlocks
from cardtui.games.klondike.expand_steps import expand_steps
from cardtui.games.klondike.model import Model
from cardtui.games.klondike.rules import KlondikeRules
from cardtui.games.klondike.search import search
from cardtui.games.patience.parts import beneath
from cardtui.games.patience.state import DRAW
from tests.games.klondike.positions import HOUSE_RULES, small_position, typed

LINES = (Path(__file__).parents[2] / "data/cases/classics.jsonl").read_text(encoding="utf-8").splitlines()
CASES = [
    case for case in map(json.loads, LINES) if case["record"]["game"] == "klondike" and "winnable" in case["expect"]
]


def wins(rules, state, moves):
    match = Match(rules, state)
    for move in moves:
        assert move in rules.candidates(match.state)
        match.play(move)
    return bool(match.outcome and match.outcome.winners)


def by_brute_force(rules, start, most):
    """Return whether any sequence of legal moves wins, or None if there are over `most` positions to try."""
    met, stack = set(), [start]
    while stack and len(met) < most:
        state = stack.pop()
        if rules.piles.at_home(state) == len(rules.pack):
            return True
        for move in sorted(
            rules.candidates(state), key=lambda move: move.target.startswith("home") - move.source.startswith("home")
        ):
            after, _ = rules.perform(state, move)
            columns = frozenset((after[beneath(column)], after[column]) for column in rules.piles.columns)
            key = (columns, after["stock"], after["waste"], rules.passes and after.redeals)
            if key not in met:
                met.add(key)
                stack.append(after)
    return None if stack else False


def by_every_step(model):
    """Search the solver's model of the game with none of the solver's short cuts."""
    met, stack = {model.start}, [model.start]
    while stack:
        position = stack.pop()
        if position.home.bit_count() == 4 * KING:
            return True
        for_home, for_columns = model.options(position)
        for cards, goes_home in ((for_columns, False), (for_home, True)):
            for card in each(cards):
                after = model.after(position, card, goes_home)
                after = after if model.passes else after._replace(redeals=0)
                if after not in met:
                    met.add(after)
                    stack.append(after)
    return False


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_verdicts_of_an_independent_solver(case):
    rules = KlondikeRules(case["record"]["options"])
    assert search(Model(rules, rules.deal(case["record"]["deal"])), SEARCH)[0] is case["expect"]["winnable"]


@pytest.mark.parametrize("options", HOUSE_RULES, ids=str)
def test_small_positions_against_brute_force(options):
    rules, rng, proved = KlondikeRules(options), Random(1), 0
    for _ in range(25):
        state = small_position(rules, rng, lowest=9)
        winnable, moves = KlondikeCoach(rules).solve(state)
        assert wins(rules, state, moves) is winnable
        if not winnable:
            verdict = by_brute_force(rules, state, most=300)
            assert not verdict
            proved += verdict is False
    assert proved


@pytest.mark.parametrize("options", HOUSE_RULES, ids=str)
def test_the_short_cuts_lose_no_win(options):
    rules, rng, verdicts = KlondikeRules(options), Random(2), set()
    for _ in range(25):
        model = Model(rules, small_position(rules, rng, lowest=9))
        winnable, _ = search(model, SEARCH)
        assert winnable or not by_every_step(model)
        verdicts.add(winnable)
    assert verdicts == {True, False}


@pytest.mark.parametrize("draw", [1, 3])
def test_a_line_is_shortened_and_still_wins(draw):
    rules = KlondikeRules({"draw": draw})
    as_found, shortened = [], []
    for state in map(rules.deal, (1, 3, 5)):
        _, steps = search(Model(rules, state), SEARCH)
        as_found += [move for moves in expand_steps(rules, state, steps) for move in moves]
        moves = KlondikeCoach(rules).solve(state).moves
        assert wins(rules, state, moves)
        shortened += moves
    assert shortened.count(DRAW) < as_found.count(DRAW)
    assert len(shortened) < min(len(as_found), 3 * 140)


def test_the_redeals_used_count():
    rules = KlondikeRules({"draw": 3, "passes": 3})
    verdicts = [KlondikeCoach(rules).solve(replace(rules.deal(1), redeals=used)).winnable for used in (0, 2)]
    assert verdicts == [True, False]


def test_a_card_comes_back_from_home():
    rules = KlondikeRules()
    state = typed(rules, down1="TS QS KS", column1="JS", column2="KC")
    winnable, moves = KlondikeCoach(rules).solve(state)
    assert winnable
    assert wins(rules, state, moves)
    assert any(move.source.startswith("home") for move in moves)


def test_a_card_over_all_that_could_free_it_is_a_deadlock():
    rules = KlondikeRules()
    model = Model(rules, typed(rules, down1="KH KD JS", column1="QS", stock="KS"))
    assert Deadlocks(model, model.start.talon).is_dead(model.start.heads)


def test_a_spent_budget_proves_nothing():
    rules = KlondikeRules({"draw": 3})
    assert search(Model(rules, rules.deal(38)), 2_000) == (None, [])


def test_a_won_game_needs_no_moves():
    rules = KlondikeRules()
    assert KlondikeCoach(rules).solve(typed(rules)) == (True, ())
