"""Tests of the verdicts, solutions and plans of Yukon's coach."""

from itertools import pairwise
from random import Random

import pytest

from cardtui.engine import PLAYER, UNSEEN, Card, Suit
from cardtui.engine.cards import codes
from cardtui.engine.chance import pick, shuffled
from cardtui.engine.positions import read_position
from cardtui.games.patience.parts import cards_for
from cardtui.games.patience.safe_moves import safe_home
from cardtui.games.patience.solver.search import decide
from cardtui.games.patience.solver.unpacking import safe_move
from cardtui.games.yukon import search as yukon_search
from cardtui.games.yukon.coach import YukonCoach
from cardtui.games.yukon.proof import is_lost
from cardtui.games.yukon.rules import YukonRules
from cardtui.games.yukon.search import successors
from cardtui.games.yukon.tables import MODEL

RULES = YukonRules()
PILES = RULES.piles
COACH = YukonCoach(RULES)


def position(**piles):
    return read_position(RULES, {"piles": piles})


def played(state, moves):
    for move in moves:
        assert move in RULES.candidates(state)
        state, _ = RULES.apply(state, move)
    return state


def is_won(state):
    return PILES.at_home(state) == 52


def small(seed, lowest=(9, 10, 11), columns=3):
    """Return a position with only the high cards left, many of them face down."""
    rng = Random(seed)
    cards = shuffled([Card(rank, suit) for suit in Suit for rank in range(pick(lowest, rng), 14)], rng)
    piles = {}
    for index in range(columns):
        column = cards[index::columns]
        down = pick(range(len(column)), rng)
        piles |= {f"down{index + 1}": codes(column[:down]), f"column{index + 1}": codes(column[down:])}
    return position(**piles)


def reachable(start):
    """Yield every position that the real rules can reach from `start`."""
    met, waiting = set(), [start]
    while waiting:
        state = waiting.pop()
        key = frozenset((state[down], state[up]) for down, up in zip(PILES.downs, PILES.columns, strict=True))
        if key not in met:
            met.add(key)
            yield state
            waiting += [RULES.perform(state, move)[0] for move in RULES.candidates(state)]


def to_do(state):
    """Measure the work that is left. Every gain lowers it, and no move raises it."""
    total = PILES.in_columns(state) + PILES.face_down(state)
    for down, up in zip(PILES.downs, PILES.columns, strict=True):
        cards = state[up]
        total += len(state[down]) + bool(cards and (state[down] or cards[0].rank < 13))
        total += sum(card not in cards_for(RULES.patience.columns.build, below) for below, card in pairwise(cards))
    return total


def followed(state, tidy=False):
    while plan := COACH.plan(view := RULES.view(state, PLAYER), Random(0)):
        for move in plan[:-1]:
            view, _ = RULES.perform(view, move)
            assert view.top(move.source) != UNSEEN
        before, state = state, played(state, plan)
        assert to_do(state) < to_do(before)
        while tidy and (move := safe_home(PILES, state)):
            state = played(state, [move])
    return state


@pytest.mark.parametrize("deal", range(1, 6))
def test_lines_win(deal):
    winnable, moves = COACH.solve(RULES.deal(deal))
    assert winnable and is_won(played(RULES.deal(deal), moves))


@pytest.mark.parametrize("deal", [444, 1060, 2441])
def test_listed_deals_that_defeat_similar_searches_are_won(deal):
    assert COACH.can_win(RULES.deal(deal))


def test_a_plan_ends_where_yukons_own_search_finds_a_win_again(monkeypatch):
    checked = []

    def own_search(start, budget):
        checked.append(start)
        return yukon_search.decide(start, budget)

    monkeypatch.setattr("cardtui.games.yukon.coach.decide", own_search)
    dealt = RULES.deal(4)
    state = position(
        **{up: codes(dealt[down] + dealt[up]) for down, up in zip(PILES.downs, PILES.columns, strict=True)}
    )
    while move := safe_move(MODEL, state):
        state = played(state, [move])
    end = played(state, COACH.plan(state, Random(0)))
    assert not is_won(end) and checked[-1] == MODEL.packed(end)


def test_yukons_search_tries_the_same_moves_as_the_general_one():
    for seed in range(20):
        rng, current = Random(seed), MODEL.packed(RULES.deal(seed + 1) if seed % 2 else small(seed, columns=5))
        for _ in range(60):
            general = sorted({child for child, _, _ in MODEL.successors(current)})
            assert sorted({child for child, _, _ in successors(current)}) == general
            if general:
                current = pick(general, rng)


def test_losses_agree_with_brute_force():
    lost = [state for state in map(small, range(600)) if COACH.can_win(state, 60) is False]
    assert {is_lost(MODEL.packed(state)) for state in lost} == {True, False}, "both proofs are to be tried"
    for state in lost:
        assert COACH.solve(state) == (False, ())
        assert not any(map(is_won, reachable(state)))


def test_the_easier_game_is_never_lost_where_the_real_one_is_won():
    starts = [MODEL.packed(small(seed, (4, 6, 8), columns=4 + seed % 4)) for seed in range(400)]
    lost = [start for start in starts if is_lost(start)]
    assert len(lost) > 30
    assert not any(decide(MODEL, start, 1_000).winnable for start in lost)


@pytest.mark.parametrize("deal", [67, 77, 136])
def test_a_loss_is_proved_where_the_positions_are_too_many_to_try(deal):
    assert COACH.solve(RULES.deal(deal)) == (False, ())


def test_a_two_is_kept_for_an_ace_that_has_cards_to_carry():
    state = position(
        down1="QS JS TS 9S 8S 7S 6S 5S 4S 3S",
        column1="2S",
        down2="KD JD",
        column2="AH QD",
        down3="KS KH QH JH TH 9H 8H 7H 6H 5H 4H 3H",
        column3="2H",
    )
    assert COACH.solve(state).moves[0] == RULES.parse("column2 AH QD > column1")
    assert COACH.solve(played(state, [RULES.parse("column1 2S > homeS")])).winnable is False


def test_following_the_plans_wins_some_deals_and_never_circles():
    ends = [followed(RULES.deal(deal), tidy=deal % 2) for deal in range(1, 7)]
    assert sum(map(is_won, ends)) >= 3


def test_plans_end_only_when_no_card_can_turn_up_or_go_home():
    lost = [state for state in map(small, range(300)) if is_lost(MODEL.packed(state))]
    assert len(lost) > 5
    for end in map(followed, lost):
        assert len({(PILES.at_home(state), PILES.face_down(state)) for state in reachable(end)}) == 1


def test_with_every_card_face_up_the_plans_win_what_can_be_won():
    for deal in (4, 5):
        dealt = RULES.deal(deal)
        state = position(
            **{up: codes(dealt[down] + dealt[up]) for down, up in zip(PILES.downs, PILES.columns, strict=True)}
        )
        assert is_won(followed(state))


@pytest.mark.parametrize(
    ("piles", "winnable"),
    [
        ({}, True),
        ({"down7": "KS"}, True),
        ({"down1": "QS", "column1": "KS"}, True),
        ({"down1": "JS", "column1": "QS", "column2": "KS"}, False),
    ],
)
def test_odd_positions(piles, winnable):
    state = position(**piles)
    assert COACH.solve(state).winnable is winnable
    assert is_won(followed(state)) is winnable
