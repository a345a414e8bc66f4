"""The next few moves, from what the player can see.

A plan ends in a gain: a draw, a card turned up, a run home, or a table that costs less. The first three cannot be
taken back, and only they can leave the cost higher, so one plan after another never comes round to the same table.
"""

from collections import deque
from heapq import heappop, heappush

from cardtui.engine import Move
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.state import PatienceState
from cardtui.games.spider.board import DEAL_A_ROW, Board, Step, Table, Trail, cost_of, steps_of
from cardtui.games.spider.columns import Costs
from cardtui.games.spider.search import Search
from cardtui.games.spider.shortening import shortened_stretch

COSTS = Costs(
    card=2, face_down=10, any_face_down=0, other_suit=40, on_higher=80, on_lower=100, on_unseen=80,
    on_table=80, king_on_table=60, rank=0, crowding=0,
)  # fmt: skip
STEP_COST = 3
PATIENCE = 200
"""The search ends after this many positions with none better than the best."""
MOST_POSITIONS = 3_000
LAST_PATIENCE = 3_000
"""With an empty stock and no gain in sight."""
ENDGAME_WORK = 5_000
LAST_RESORT_WORK = 40_000
USUAL_LENGTH = 8


def plan(rules: PatienceRules, view: PatienceState) -> tuple[Move, ...]:
    if view.outcome:
        return ()
    planner = Planner(Board(rules, view, COSTS))
    return planner.board.moves(planner.steps())


class Planner:
    def __init__(self, board: Board) -> None:
        self.board = board
        self._cost = cost_of(board.start)
        self._face_down = sum(column.face_down for column in board.start)
        self._size = sum(column.size for column in board.start)

    def steps(self) -> list[Step]:
        board = self.board
        if not board.rows and not self._face_down and (win := Search(board).run(ENDGAME_WORK)):
            return self._first_part(win)
        if steps := self._best_line(PATIENCE):
            return self._first_part(steps)
        if board.rows:
            return self._draw()
        return self._first_part(self._best_line(LAST_PATIENCE) or self._nearest_gain())

    def _is_gain(self, table: Table) -> bool:
        return (
            cost_of(table) < self._cost
            or sum(column.face_down for column in table) < self._face_down
            or sum(column.size for column in table) < self._size
        )

    def _best_line(self, patience: int) -> list[Step]:
        """To the table that costs least, counting the steps too. A line ends where a card turns up."""
        board = self.board
        best_cost, best = self._cost, None
        seen = {frozenset(board.start)}
        queue: list[tuple[int, int, Table, Trail]] = [(self._cost, 0, board.start, None)]
        work, give_up = 0, patience
        while queue and work < min(give_up, MOST_POSITIONS):
            cost, _, table, trail = heappop(queue)
            work += 1
            for change, step in board.useful_steps(table):
                child = board.after(table, step)
                if (key := frozenset(child)) in seen:
                    continue
                seen.add(key)
                child_cost = cost + change + STEP_COST
                if child_cost < best_cost:
                    best_cost, best, give_up = child_cost, (trail, step), work + patience
                if not _turns_up(child, step):
                    heappush(queue, (child_cost, len(seen), child, (trail, step)))
        return steps_of(best)

    def _nearest_gain(self) -> list[Step]:
        """By any legal moves, and at any price."""
        board = self.board
        seen = {frozenset(board.start)}
        queue: deque[tuple[Table, Trail]] = deque([(board.start, None)])
        work = 0
        while queue and work < LAST_RESORT_WORK:
            table, trail = queue.popleft()
            for step in board.every_step(table):
                work += 1
                child = board.after(table, step)
                if (key := frozenset(child)) not in seen:
                    if self._is_gain(child):
                        return steps_of((trail, step))
                    seen.add(key)
                    queue.append((child, (trail, step)))
        return []

    def _draw(self) -> list[Step]:
        """Empty columns are filled first, as cheaply as can be. If that turns up a card, the draw can wait."""
        board, steps = self.board, []
        table = board.start
        while not board.may_draw(table):
            fillers = [step for step in board.every_step(table) if _fills(table, step)]
            step = min(fillers, key=lambda step: cost_of(board.after(table, step)))
            table = board.after(table, step)
            steps.append(step)
            if _turns_up(table, step):
                return steps
        return [*steps, DEAL_A_ROW]

    def _first_part(self, steps: list[Step]) -> list[Step]:
        """As much of a line as is easy to take in, ending in a gain."""
        steps = shortened_stretch(self.board, self.board.start, steps)
        tables = self.board.along(self.board.start, steps)
        gains = [length for length, table in enumerate(tables) if self._is_gain(table)]
        if not gains:
            return []
        return steps[: max((length for length in gains if length <= USUAL_LENGTH), default=gains[0])]


def _turns_up(after: Table, step: Step) -> bool:
    source, target = after[step[0]], after[step[1]]
    return bool((source.size and not source.card) or (target.size and not target.card))


def _fills(table: Table, step: Step) -> bool:
    source, target, count = step
    return not table[target].size and count < table[source].size
