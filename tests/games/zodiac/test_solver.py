import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from cardtui.engine import Match
from cardtui.games import read_record
from cardtui.games.game import NEW_DEALS
from cardtui.games.zodiac import GAME, backward_search
from cardtui.games.zodiac.lookahead import finishing_line
from cardtui.games.zodiac.rules import EQUATOR, FOUNDATIONS, RING, second_phase
from tests.games.zodiac.positions import COACH, RULES, blockers, ending, follow_hints, play, small_position, table, won

CASES = [
    json.loads(line)
    for line in (Path(__file__).parents[2] / "data/cases/zodiac-verdicts.jsonl").read_text("utf-8").splitlines()
]


def assert_solved(match, winnable):
    assert COACH.winnable(match.view()) is winnable
    solution = COACH.solve(match.state)
    assert solution.winnable is winnable
    assert won(play(match.copy(), *solution.moves)) is winnable


def brute_force(start):
    """Try every legal move, draws included. Only which cell holds which card is ignored."""
    seen, waiting = set(), [start]
    while waiting:
        state = waiting.pop()
        if state.outcome and state.outcome.winners:
            return True
        key = (
            *(state[name] for name in ("stock", "waste", *RING)),
            *(len(state[name]) for name in FOUNDATIONS),
            *sorted(state[cell] for cell in EQUATOR),
        )
        if key not in seen:
            seen.add(key)
            waiting += [RULES.apply(state, move)[0] for move in RULES.legal_moves(state)]
    return False


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_known_verdicts(case):
    match, _ = read_record(case["record"]).replay()
    assert_solved(match, case["expect"]["winnable"])


@pytest.mark.parametrize("mixed", [False, True])
def test_solver_and_hints_agree_with_brute_force(mixed):
    verdicts = Counter()
    for seed in range(24):
        match = small_position(seed, mixed)
        winnable = brute_force(match.state)
        verdicts[winnable] += 1
        assert_solved(match, winnable)
        follow_hints(match)
        assert won(match) is winnable, seed
    assert min(verdicts[True], verdicts[False]) >= 4


def test_an_equator_card_that_could_only_be_built_after_the_last_waste_card_keeps_its_cell():
    match = ending(zodiac1="KS", equator1="JS", waste="QS", **blockers(7))
    assert_solved(match, True)
    assert RULES.parse("equator1 > upS") in COACH.solve(match.state).moves


def test_the_equator_is_built_in_time_to_free_a_cell_for_the_last_card():
    match = ending(zodiac1="KS", equator1="JS", waste="QS KH", **blockers(7))
    assert_solved(match, True)
    placed = [str(move) for move in COACH.solve(match.state).moves if not move.action]
    assert placed[:3] == ["waste > zodiac1", "equator1 > zodiac1", "waste > equator1"]


def test_one_cell_too_few():
    assert_solved(ending(zodiac1="KS", waste="KH QS", **blockers(7)), True)
    assert_solved(ending(zodiac1="KS", waste="KH QS", **blockers(8)), False)


def test_the_wrong_foundation_loses():
    piles = {"upS": "AS 2S 3S 4S 5S 6S", "downS": "KS QS JS TS 9S 8S", "zodiac2": "AS 2S 3S 4S 5S 6S"}
    start = ending(**piles, zodiac1="7S KS QS JS TS 9S 8S", equator1="7S")
    assert_solved(play(start.copy(), "equator1 > upS"), True)
    assert_solved(play(start.copy(), "equator1 > downS"), False)


def test_finishing_line():
    match = ending(zodiac1="KS QS", equator1="KH", waste="JS")
    assert finishing_line(match.view()) == ()
    play(match, "waste > zodiac1")
    assert second_phase(match.state)
    assert won(play(match, *finishing_line(match.view())))
    assert finishing_line(match.view()) == ()
    assert finishing_line(ending(zodiac1="QS KS", equator1="KH").view()) == ()


def test_a_search_that_runs_out_of_work_claims_nothing(monkeypatch):
    monkeypatch.setattr(backward_search, "MIXED_SUITS_WORK", 2)
    backward_search.best_plan.cache_clear()
    match = ending(zodiac1="KS KH QS QH", waste="JH")
    assert COACH.winnable(match.view()) is None
    assert COACH.solve(match.state) == (None, ())
    assert "too hard" in next(COACH.review(match)).text
    assert "too hard" in follow_hints(match)[0].reason
    backward_search.best_plan.cache_clear()


def test_a_table_with_no_piles_is_hopeless():
    assert_solved(table(), False)


class Numbers(Random):
    """A random number generator that makes `choose_deal` try these deals in turn."""

    def __init__(self, *deals):
        super().__init__()
        self.deals = list(deals)

    def random(self):
        return (self.deals.pop(0) - 0.5) / NEW_DEALS


def test_new_games_skip_hopeless_deals():
    hopeless = 88
    assert_solved(Match.dealt(RULES, hopeless), False)
    assert GAME.choose_deal(RULES, Numbers(hopeless, hopeless, 1, 2)) == 1
    assert_solved(Match.dealt(RULES, 1), True)
