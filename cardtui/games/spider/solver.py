"""Deciding a position with every card known."""

from cardtui.games.coach import Solution
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.state import PatienceState
from cardtui.games.spider.board import Board, Step
from cardtui.games.spider.exhaustion import exhaust
from cardtui.games.spider.search import COSTS, Search
from cardtui.games.spider.shortening import shortened

FIRST_LOOK = 3_000
MOST_WORK = 60_000
"""Positions searched for a win: about a second."""
PROOF_WORK = (100_000, 30_000)
"""Moves tried for a proof, by the number of rows in the stock. With more rows hardly any position is small enough."""
LEAST_PROOF_WORK = 3_000
MOVES_FOR_A_POSITION = 3
"""Trying this many moves takes as long as searching one position."""


def solve(rules: PatienceRules, state: PatienceState) -> Solution:
    if state.outcome:
        return Solution(bool(state.outcome.winners))
    board = Board(rules, state, COSTS)
    winnable, steps = _decide(board)
    return Solution(winnable, board.moves(shortened(board, steps)))


def _decide(board: Board) -> tuple[bool | None, list[Step]]:
    search, rows = Search(board), len(board.rows)
    if steps := search.run(FIRST_LOOK):
        return True, steps
    proof_work = PROOF_WORK[rows] if rows < len(PROOF_WORK) else LEAST_PROOF_WORK
    winnable, steps = exhaust(board, proof_work)
    if winnable is not None:
        return winnable, steps
    if steps := search.run(MOST_WORK - proof_work // MOVES_FOR_A_POSITION):
        return True, steps
    return None, []
