"""Deciding a position with every card known."""

from collections.abc import Iterator
from operator import attrgetter

from cardtui.games.coach import Solution
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.state import PatienceState
from cardtui.games.searches import BestFirst
from cardtui.games.spider.board import DEAL_A_ROW, Board, Step, Tableau, cost_of
from cardtui.games.spider.search import COSTS, TUNING, Search
from cardtui.games.spider.shortening import shortened

QUICK = (50, 2_500)
THOROUGH = ((20, 12_000), (6, 40_000))
"""The step cost and position budget of each attempt. Costly steps give short lines, and cheap ones more wins."""
PROOF_WORK = (100_000, 80_000)
"""How many moves a proof may try, with no row in the stock and with one. It then takes half of the time."""
LEAST_PROOF_WORK = 5_000
"""The budget of a proof with more rows in the stock, when hardly any position is small enough to prove."""
_COST_OF_A_ROW = 1_000_000
"""This is more than any tableau costs, so that the proof deals a row whenever it may."""

Position = tuple[int, Tableau]
"""How many rows are left in the stock, and the tableau."""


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

    def successors(position: Position) -> Iterator[tuple[Position, None, int]]:
        return ((_in_order(child), None, 1) for child, _ in _children(board, position))

    def is_won(position: Position) -> bool:
        return not position[0] and board.is_clear(position[1])

    search = BestFirst(successors, is_won, lambda position: position[0] * _COST_OF_A_ROW + cost_of(position[1]))
    position, steps = (len(board.rows), board.start), []
    found = search.search(_in_order(position), most_work)
    # A step names its columns by their places, so the path is followed again with the columns where they lie.
    for goal in found.path[1:]:
        position, step = next(way for way in _children(board, position) if _in_order(way[0]) == goal)
        steps.append(step)
    return found.winnable, steps


def _children(board: Board, position: Position) -> Iterator[tuple[Position, Step]]:
    rows_left, tableau = position
    for step in board.every_step(tableau):
        yield (rows_left, board.after(tableau, step)), step
    if rows_left and board.may_draw(tableau):
        yield (rows_left - 1, board.after_draw(tableau, len(board.rows) - rows_left)), DEAL_A_ROW


def _in_order(position: Position) -> Position:
    """With no row to come, the order of the columns does not matter."""
    rows_left, tableau = position
    return position if rows_left else (0, tuple(sorted(tableau, key=attrgetter("key"))))
