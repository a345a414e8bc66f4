"""Deciding a position with every card known."""

from cardtui.games.coach import Solution
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.state import PatienceState
from cardtui.games.spider.board import Board, Step
from cardtui.games.spider.exhaustion import exhaust
from cardtui.games.spider.search import COSTS, HABITS, Search
from cardtui.games.spider.shortening import shortened

BRISK = (50, 2_500)
THOROUGH = ((20, 12_000), (6, 40_000))
"""Each attempt's cost of a step, and the positions it may search. Dear steps give short lines, cheap ones more wins."""
PROOF_WORK = (100_000, 80_000)
"""Moves tried for a proof, with no row in the stock and with one. Half the time then goes to the proof."""
LEAST_PROOF_WORK = 5_000
"""With more rows hardly any position is small enough."""


def solve(rules: PatienceRules, state: PatienceState) -> Solution:
    if state.outcome:
        return Solution(bool(state.outcome.winners))
    board = Board(rules, state, COSTS)
    winnable, steps = _decide(board)
    return Solution(winnable, board.moves(shortened(board, steps)))


def _decide(board: Board) -> tuple[bool | None, list[Step]]:
    if steps := _attempt(board, *BRISK):
        return True, steps
    is_late = len(board.rows) < len(PROOF_WORK)
    winnable, found = exhaust(board, PROOF_WORK[len(board.rows)] if is_late else LEAST_PROOF_WORK)
    if winnable is False:
        return False, []
    # A line found by trying everything is roundabout, so a better one is still worth looking for.
    for step_cost, work in THOROUGH:
        if steps := _attempt(board, step_cost, work // 2 if is_late else work):
            return True, steps
    return winnable, found


def _attempt(board: Board, step_cost: int, work: int) -> list[Step] | None:
    return Search(board, HABITS._replace(step=step_cost)).run(work)
