"""The next few moves, from what the player can see.

A plan ends in a gain: a draw, a card turned up, a run home, or a tableau that costs less. The first three cannot be
taken back, and only they can leave the cost higher, so one plan after another never comes round to the same tableau.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import islice
from typing import NamedTuple

from cardtui.engine import Move
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.state import PatienceState
from cardtui.games.searches import breadth_first
from cardtui.games.spider.board import DEAL_A_ROW, Board, Step, Tableau, Trail, cost_of, steps_of
from cardtui.games.spider.columns import Costs
from cardtui.games.spider.search import Search
from cardtui.games.spider.shortening import shortened_stretch


class Tuning(NamedTuple):
    """How lines are compared, beyond the cost of the tableau that they leave."""

    step: int
    stall_limit: int
    """The search ends after this many positions in a row without an improvement."""
    late_step: int
    """The cost of a step after a card has turned up. Such steps are not advised, but show what stays possible."""


# Tuned by benchmarks/spider_tune.py.
COSTS = Costs(
    card=2, face_down=35, any_face_down=23, other_suit=47, on_higher=20, on_lower=34, on_unseen=178,
    on_table=15, king_on_table=42, rank=1, king=24, first_break=29, second_break=9, buried_suit=7,
)  # fmt: skip
TUNING = Tuning(step=5, stall_limit=500, late_step=1)
MOST_POSITIONS = 2_000
LAST_STALL_LIMIT = 2_000
"""The stall limit when the stock is empty and the usual search has found no gain."""
ENDGAME_WORK = 5_000
"""How many positions are searched for a win, once every card is showing."""
LAST_RESORT_POSITIONS = 15_000
"""How many positions are tried in the search for any gain at all."""
USUAL_LENGTH = 8


def plan(rules: PatienceRules, view: PatienceState) -> tuple[Move, ...]:
    if view.outcome:
        return ()
    return _without_a_wasted_emptying(rules, view, _next_moves(rules, view))


def _next_moves(rules: PatienceRules, view: PatienceState) -> tuple[Move, ...]:
    planner = Planner(Board(rules, view, COSTS), TUNING)
    return planner.board.moves(planner.steps() or planner.last_resort())


def _without_a_wasted_emptying(rules: PatienceRules, view: PatienceState, moves: tuple[Move, ...]) -> tuple[Move, ...]:
    """Drop a last move that empties a column, if the next plan would only undo it to fill the column for a draw."""
    if not moves or moves[-1].action or not view["stock"]:
        return moves
    after = rules.perform_all(view, moves)
    last = moves[-1]
    if after[last.source] or rules.piles.face_down(after) < rules.piles.face_down(view):
        return moves
    following = _next_moves(rules, after)
    is_put_back = following[:1] == (last._replace(source=last.target, target=last.source),)
    return moves[:-1] + following[1:] if is_put_back and following[-1].action else moves


class Planner:
    def __init__(self, board: Board, tuning: Tuning) -> None:
        self.board, self.tuning = board, tuning
        self._cost = cost_of(board.start)
        self._face_down = sum(column.face_down for column in board.start)
        self._size = sum(column.size for column in board.start)

    def steps(self) -> list[Step]:
        """The steps of the next plan. There are none only if the stock is empty and the usual search finds no gain."""
        board = self.board
        if not board.rows and not self._face_down and (win := Search(board).run(ENDGAME_WORK)):
            return self._first_part(win)
        if steps := self._best_line(self.tuning.stall_limit):
            return self._first_part(steps)
        return self._draw() if board.rows else []

    def last_resort(self) -> list[Step]:
        return self._first_part(self._best_line(LAST_STALL_LIMIT) or self._nearest_gain())

    def _is_gain(self, tableau: Tableau) -> bool:
        return (
            cost_of(tableau) < self._cost
            or sum(column.face_down for column in tableau) < self._face_down
            or sum(column.size for column in tableau) < self._size
        )

    def _best_line(self, stall_limit: int) -> list[Step]:
        """The steps towards the tableau of least cost, counting the steps too. They end where a card first turns up."""
        board, tuning = self.board, self.tuning
        tableau, cost = board.start, self._cost
        trail: Trail = None
        has_turned = False
        best_cost, best = cost, trail
        seen = {frozenset(tableau)}
        queue: list[tuple[int, int, Tableau, Step, Trail, bool]] = []
        give_up, order = stall_limit, 0
        while len(seen) < min(give_up, MOST_POSITIONS):
            for change, step in board.useful_steps(tableau):
                order += 1
                change += tuning.late_step if has_turned else tuning.step
                heappush(queue, (cost + change, order, tableau, step, trail, has_turned))
            while queue:
                cost, _, tableau, step, trail, has_turned = heappop(queue)
                tableau = board.after(tableau, step)
                if (key := frozenset(tableau)) not in seen:
                    break
            else:
                break
            seen.add(key)
            if not has_turned:
                trail, has_turned = (trail, step), _turns_up(tableau, step)
            if cost < best_cost:
                best_cost, best, give_up = cost, trail, len(seen) + stall_limit
        return steps_of(best)

    def _nearest_gain(self) -> list[Step]:
        """The fewest steps to a gain, using any legal moves and ignoring their cost."""
        board = self.board

        def steps(tableau: Tableau) -> Iterator[tuple[Tableau, Step]]:
            return ((board.after(tableau, step), step) for step in board.every_step(tableau))

        for tableau, way in islice(breadth_first(board.start, steps, frozenset), 1, LAST_RESORT_POSITIONS):
            if self._is_gain(tableau):
                return list(way)
        return []

    def _draw(self) -> list[Step]:
        """The steps to a draw. Empty columns are filled first, cheaply, and if that turns up a card the draw waits."""
        board, steps = self.board, []
        tableau = board.start
        while not board.may_draw(tableau):
            fillers = [step for step in board.every_step(tableau) if _fills(tableau, step)]
            step = min(fillers, key=lambda step: cost_of(board.after(tableau, step)))
            tableau = board.after(tableau, step)
            steps.append(step)
            if _turns_up(tableau, step):
                return steps
        return [*steps, DEAL_A_ROW]

    def _first_part(self, steps: list[Step]) -> list[Step]:
        """The first few steps of a line. They end in a gain, and at the latest where a card turns up."""
        steps = shortened_stretch(self.board, self.board.start, steps)
        tableaus = self.board.along(self.board.start, steps)
        for length, step in enumerate(steps, 1):
            if _turns_up(tableaus[length], step):
                del tableaus[length + 1 :]
                break
        gains = [length for length, tableau in enumerate(tableaus) if self._is_gain(tableau)]
        if not gains:
            return []
        return steps[: max((length for length in gains if length <= USUAL_LENGTH), default=gains[0])]


def _turns_up(after: Tableau, step: Step) -> bool:
    source, target = after[step[0]], after[step[1]]
    return bool((source.size and not source.card) or (target.size and not target.card))


def _fills(tableau: Tableau, step: Step) -> bool:
    source, target, count = step
    return not tableau[target].size and count < tableau[source].size
