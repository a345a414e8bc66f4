"""The next few moves, from what the player can see.

A plan ends in a gain: a draw, a card turned up, a run home, or a table that costs less. The first three cannot be
taken back, and only they can leave the cost higher, so one plan after another never comes round to the same table.
"""

from collections import deque
from heapq import heappop, heappush
from typing import NamedTuple

from cardtui.engine import Move
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.state import PatienceState
from cardtui.games.spider.board import DEAL_A_ROW, Board, Step, Table, Trail, cost_of, steps_of
from cardtui.games.spider.columns import Costs
from cardtui.games.spider.search import Search
from cardtui.games.spider.shortening import shortened_stretch


class Habits(NamedTuple):
    """How lines are compared, beyond the cost of the table that they leave."""

    step: int
    patience: int
    """The search ends after this many positions with none better than the best."""
    first_turn: int
    """Taken off for the first card that a line turns up."""
    room: int
    """Taken off besides, if a column is empty at that moment."""
    variety: int
    """And for each different rank on top of the columns at that moment."""
    late_step: int
    """The cost of a step after that moment: the card may well change the plan."""


COSTS = Costs(
    card=4, face_down=34, any_face_down=26, other_suit=71, on_higher=40, on_lower=41, on_unseen=148,
    on_table=16, king_on_table=47, rank=-1, king=23, first_break=22, second_break=1, buried_suit=-3,
)  # fmt: skip
HABITS = Habits(step=3, patience=153, first_turn=-7, room=0, variety=-7, late_step=1)
MOST_POSITIONS = 2_000
LAST_PATIENCE = 2_000
"""With an empty stock and no gain in sight."""
ENDGAME_WORK = 5_000
LAST_RESORT_WORK = 40_000
USUAL_LENGTH = 8
USUAL_RANKS = 6


def plan(rules: PatienceRules, view: PatienceState) -> tuple[Move, ...]:
    if view.outcome:
        return ()
    planner = Planner(Board(rules, view, COSTS), HABITS)
    return planner.board.moves(planner.steps() or planner.last_resort())


class Planner:
    def __init__(self, board: Board, habits: Habits) -> None:
        self.board, self.habits = board, habits
        self._cost = cost_of(board.start)
        self._face_down = sum(column.face_down for column in board.start)
        self._size = sum(column.size for column in board.start)

    def steps(self) -> list[Step]:
        board = self.board
        if not board.rows and not self._face_down and (win := Search(board).run(ENDGAME_WORK)):
            return self._first_part(win)
        if steps := self._best_line(self.habits.patience):
            return self._first_part(steps)
        return self._draw() if board.rows else []

    def last_resort(self) -> list[Step]:
        return self._first_part(self._best_line(LAST_PATIENCE) or self._nearest_gain())

    def _is_gain(self, table: Table) -> bool:
        return (
            cost_of(table) < self._cost
            or sum(column.face_down for column in table) < self._face_down
            or sum(column.size for column in table) < self._size
        )

    def _best_line(self, patience: int) -> list[Step]:
        """Towards the table that costs least, counting the steps too, as far as the first card that turns up."""
        board, habits = self.board, self.habits
        table, cost = board.start, self._cost
        trail: Trail = None
        has_turned = False
        best_cost, best = cost, trail
        seen = {frozenset(table)}
        queue: list[tuple[int, int, Table, Step, Trail, bool]] = []
        give_up, order = patience, 0
        while len(seen) < min(give_up, MOST_POSITIONS):
            for change, step in board.useful_steps(table):
                order += 1
                change += habits.late_step if has_turned else habits.step
                if not has_turned and _uncovers(table, step):
                    change -= self._welcome(board.after(table, step))
                heappush(queue, (cost + change, order, table, step, trail, has_turned))
            while queue:
                cost, _, table, step, trail, has_turned = heappop(queue)
                table = board.after(table, step)
                if (key := frozenset(table)) not in seen:
                    break
            else:
                break
            seen.add(key)
            if not has_turned:
                trail, has_turned = (trail, step), _turns_up(table, step)
            if cost < best_cost:
                best_cost, best, give_up = cost, trail, len(seen) + patience
        return steps_of(best)

    def _welcome(self, table: Table) -> int:
        """What a card is worth that has just turned up on this table."""
        habits = self.habits
        ranks = len({column.rank for column in table if column.card})
        return (
            habits.first_turn
            + habits.variety * (ranks - USUAL_RANKS)
            + (habits.room if self.board.empty in table else 0)
        )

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


def _uncovers(table: Table, step: Step) -> bool:
    source, _, count = step
    giver = table[source]
    return count == giver.run and giver.base.face_down < giver.face_down


def _turns_up(after: Table, step: Step) -> bool:
    source, target = after[step[0]], after[step[1]]
    return bool((source.size and not source.card) or (target.size and not target.card))


def _fills(table: Table, step: Step) -> bool:
    source, target, count = step
    return not table[target].size and count < table[source].size
