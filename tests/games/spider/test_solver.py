from random import Random

import pytest

from cardtui.engine.chance import pick
from cardtui.games.patience.state import DRAW
from cardtui.games.spider import solver
from cardtui.games.spider.board import DEAL_A_ROW, Board, cost_of
from cardtui.games.spider.search import COSTS
from cardtui.games.spider.shortening import shortened
from cardtui.games.spider.solver import exhaustive_search
from tests.games.spider.endgames import COACHES, position, run, scattered, wins

ONE_SUIT = COACHES[1]
ODD = {
    "all in the stock": position(ONE_SUIT, stock=run(13, 1)),
    "a short last row": scattered(ONE_SUIT, 1, runs=2, stock=13),
    "too few cards to fill the columns": position(ONE_SUIT, run(13, 5), stock=run(4, 1)),
    "a run to break up before the draw": position(ONE_SUIT, run(13, 2), stock="AS"),
    "a whole run under a card": position(ONE_SUIT, f"{run(13, 1)} AS", run(13, 2)),
    "a whole run between two that fit": position(ONE_SUIT, f"2S {run(13, 1)} AS", run(13, 3)),
    "a whole run face down": position(ONE_SUIT, f"{run(13, 2)} | AS"),
}


def is_lost(rules, start):
    """Try every legal move by the rules alone, never treating two different positions as the same."""
    seen, waiting = set(), [start]
    while waiting:
        state = waiting.pop()
        if state.outcome and state.outcome.winners:
            return False
        for move in rules.candidates(state):
            child, _ = rules.apply(state, move)
            if (key := tuple(child.piles.values())) not in seen:
                seen.add(key)
                waiting.append(child)
    return True


@pytest.mark.parametrize("suits", COACHES)
def test_deals_are_won_by_lines_of_a_fair_length(suits):
    coach = COACHES[suits]
    for deal in (3, 4):
        state = coach.rules.deal(deal)
        winnable, moves = coach.solve(state)
        assert winnable and wins(coach.rules, state, moves)
        assert len(moves) < {1: 150, 2: 170, 4: 230}[suits]


@pytest.mark.parametrize("state", ODD.values(), ids=ODD)
def test_odd_positions_are_won(state):
    winnable, moves = ONE_SUIT.solve(state)
    assert winnable and wins(ONE_SUIT.rules, state, moves)


def test_the_board_has_the_same_moves_as_the_rules_all_through_random_games():
    starts = [(ONE_SUIT, state) for state in ODD.values()]
    starts += [(coach, scattered(coach, seed, 3, stock=4 * seed)) for coach in COACHES.values() for seed in range(4)]
    rng = Random(1)
    for coach, state in starts:
        rules, board = coach.rules, Board(coach.rules, state, COSTS)
        tableau, draws, place = board.start, 0, coach.rules.piles.columns.index
        for _ in range(40):
            moves = {
                DEAL_A_ROW if move == DRAW else (place(move.source), place(move.target), len(move.cards)): move
                for move in rules.candidates(state)
            }
            draw = [DEAL_A_ROW] if draws < len(board.rows) and board.may_draw(tableau) else []
            assert sorted([*board.every_step(tableau), *draw]) == sorted(moves)
            for change, step in board.useful_steps(tableau):
                assert step in moves
                assert change == cost_of(board.after(tableau, step)) - cost_of(tableau)
            if not moves:
                break
            step = pick(list(moves), rng)
            tableau = board.after_draw(tableau, draws) if step == DEAL_A_ROW else board.after(tableau, step)
            draws += step == DEAL_A_ROW
            state, _ = rules.apply(state, moves[step])


def test_losses_agree_with_trying_every_move():
    coach, verdicts = COACHES[4], []
    for seed in range(150):
        state = scattered(coach, seed, runs=6, stock=seed % 2 * 3)
        board = Board(coach.rules, state, COSTS)
        winnable, _ = exhaustive_search(board, 400)
        verdicts.append(winnable)
        if winnable is False:
            assert is_lost(coach.rules, state), seed
            assert coach.solve(state) == (False, ())
    assert verdicts.count(False) >= 5


@pytest.mark.parametrize("state", ODD.values(), ids=ODD)
def test_trying_every_move_never_calls_a_won_game_lost(state):
    board = Board(ONE_SUIT.rules, state, COSTS)
    winnable, steps = exhaustive_search(board, 5_000)
    assert winnable is None or wins(ONE_SUIT.rules, state, board.moves(steps))


def test_running_out_of_work_proves_nothing(monkeypatch):
    monkeypatch.setattr(solver, "QUICK", (50, 10))
    monkeypatch.setattr(solver, "THOROUGH", ())
    monkeypatch.setattr(solver, "LEAST_PROOF_WORK", 10)
    assert ONE_SUIT.solve(ONE_SUIT.rules.deal(1)) == (None, ())


def test_a_won_game_needs_no_moves():
    assert ONE_SUIT.solve(position(ONE_SUIT)) == (True, ())


def test_detours_are_taken_out():
    board = Board(ONE_SUIT.rules, position(ONE_SUIT, run(13, 9), run(8, 5), run(4, 1)), COSTS)
    by_way_of_a_gap = [(2, 5, 4), (0, 6, 1), (6, 0, 1), (1, 0, 4), (5, 0, 4)]
    assert wins(ONE_SUIT.rules, board.state, board.moves(by_way_of_a_gap))
    line = board.moves(shortened(board, by_way_of_a_gap))
    assert len(line) == 2 and wins(ONE_SUIT.rules, board.state, line)
