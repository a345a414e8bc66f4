"""Deciding a position with every card known."""

from heapq import heappop, heappush

from cardtui.games.coach import Solution
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.state import PatienceState
from cardtui.games.spider.board import DEAL_A_ROW, Board, Step, Tableau, Trail, cost_of, steps_of
from cardtui.games.spider.search import COSTS, TUNING, Search
from cardtui.games.spider.shortening import shortened

QUICK = (50, 2_500)
THOROUGH = ((20, 12_000), (6, 40_000))
"""The step cost and position budget of each attempt. Costly steps give short lines, and cheap ones more wins."""
PROOF_WORK = (100_000, 80_000)
"""How many moves a proof may try, with no row in the stock and with one. It then takes half of the time."""
LEAST_PROOF_WORK = 5_000
"""The budget of a proof with more rows in the stock, when hardly any position is small enough to prove."""


def solve(rules: PatienceRules, state: PatienceState) -> Solution:
    if state.outcome:
        return Solution(bool(state.outcome.winners))
    board = Board(rules, state, COSTS)
    winnable, steps = _decide(board)
    return Solution(winnable, board.moves(shortened(board, steps)))


def _decide(board: Board) -> tuple[bool | None, list[Step]]:
    if steps := _attempt(board, *QUICK):
        return True, steps
    is_late = len(board.rows) < len(PROOF_WORK)
    winnable, found = exhaustive_search(board, PROOF_WORK[len(board.rows)] if is_late else LEAST_PROOF_WORK)
    if winnable is False:
        return False, []
    # A line found by trying everything is roundabout, so a better one is still worth looking for.
    for step_cost, work in THOROUGH:
        if steps := _attempt(board, step_cost, work // 2 if is_late else work):
            return True, steps
    return winnable, found


def _attempt(board: Board, step_cost: int, work: int) -> list[Step] | None:
    return Search(board, TUNING._replace(step=step_cost)).run(work)


def exhaustive_search(board: Board, most_work: int) -> tuple[bool | None, list[Step]]:
    """Try every legal move, which alone can prove a loss. The verdict is None if `most_work` moves are too few."""
    last = len(board.rows)
    queue: list[tuple[int, int, int, Tableau, Trail]] = [(last, 0, 0, board.start, None)]
    seen = {_key(board.start, last)}
    work = 0
    while queue:
        if work >= most_work:
            return None, []
        rows_left, _, _, tableau, trail = heappop(queue)
        if not rows_left and board.is_clear(tableau):
            return True, steps_of(trail)
        children = [(rows_left, board.after(tableau, step), step) for step in board.every_step(tableau)]
        if rows_left and board.may_draw(tableau):
            children.append((rows_left - 1, board.after_draw(tableau, last - rows_left), DEAL_A_ROW))
        for left, child, step in children:
            work += 1
            if (key := _key(child, left)) not in seen:
                seen.add(key)
                heappush(queue, (left, cost_of(child), work, child, (trail, step)))
    return False, []


def _key(tableau: Tableau, rows_left: int) -> tuple[int, ...]:
    """A key for a position. With no row to come, the order of the columns does not matter."""
    keys = [column.key for column in tableau]
    return (rows_left, *(keys if rows_left else sorted(keys)))
