"""Searches for a win with every card known, one *stretch* at a time. A stretch is the moves between two draws."""

from __future__ import annotations

from heapq import heappop, heappush, nsmallest
from operator import itemgetter
from typing import NamedTuple

from cardtui.games.spider.board import DEAL_A_ROW, Board, Step, Tableau, Trail, cost_of, steps_of
from cardtui.games.spider.columns import Costs


class Tuning(NamedTuple):
    """How the search shares out its work."""

    step: int
    """The cost of each step, which keeps the search from wandering."""
    stall_limit: int
    """The search leaves a stretch after this many positions in a row without an improvement."""
    last_stall_limit: int
    """The stall limit of the last stretch, when the stock is empty."""
    tried: int
    """How many of a stretch's best positions are tried with the next row on them."""
    kept: int
    """How many of the tried positions become starts of the next stretch."""
    sibling: int
    """Starts from one stretch are much alike, so each costs this much more than the one before."""
    row_percent: int
    """The percentage of the cost that a new row adds which counts against a start. Much of it is soon put right."""


# Tuned by benchmarks/spider_tune.py.
COSTS = Costs(
    card=4, face_down=27, any_face_down=5, other_suit=84, on_higher=42, on_lower=68, on_unseen=0,
    on_table=58, king_on_table=53, rank=-1, king=-7, first_break=25, second_break=29, buried_suit=20,
)  # fmt: skip
TUNING = Tuning(step=4, stall_limit=167, last_stall_limit=479, tried=11, kept=5, sibling=19, row_percent=49)
MOST_WIDENING = 16


class Start(NamedTuple):
    """A position just after a draw."""

    priority: int
    order: int
    tableau: Tableau
    trail: Trail


class Search:
    """Keeps a queue of starts for each number of draws made, and explores the best of each queue in turn.

    So the first round is one greedy game, and later rounds widen the search wherever it looks best.
    """

    def __init__(self, board: Board, tuning: Tuning = TUNING) -> None:
        self.board, self.tuning = board, tuning
        self.work = 0
        self._order = 0
        self._widening = 0
        self._starts: list[list[Start]] = []
        self._seen: list[set[object]] = []
        self._win: Trail = None

    def run(self, most_work: int) -> list[Step] | None:
        """Return a winning line, if one is found within `most_work` positions."""
        while self.work < most_work:
            if not any(self._starts):
                if self._widening >= MOST_WIDENING:
                    break
                self._begin()
            for draws, starts in enumerate(self._starts):
                if starts and self.work < most_work:
                    reached = self._explore(heappop(starts), draws, most_work)
                    if self._win:
                        return steps_of(self._win)
                    if draws < len(self.board.rows):
                        self._draw(reached, draws)
        return None

    def _begin(self) -> None:
        """Start the search, or restart it with doubled limits when no starts are left."""
        self._widening = 2 * self._widening or 1
        self._starts = [[Start(0, 0, self.board.start, None)], *([] for _ in self.board.rows)]
        self._seen = [set() for _ in self._starts]

    def _explore(self, start: Start, draws: int, most_work: int) -> list[tuple[int, Tableau, Trail]]:
        """Search one stretch best first, without a draw. Returns each position reached, with its cost and trail."""
        board, seen, is_last = self.board, self._seen[draws], draws == len(self.board.rows)
        stall_limit = self._widening * (self.tuning.last_stall_limit if is_last else self.tuning.stall_limit)
        tableau, trail = start.tableau, start.trail
        cost = best = cost_of(tableau)
        give_up, order = self.work + stall_limit, 0
        reached = []
        queue: list[tuple[int, int, Tableau, Trail, Step]] = []
        while True:
            self.work += 1
            reached.append((cost, tableau, trail))
            if is_last and board.is_clear(tableau):
                self._win = trail
                return reached
            if cost < best:
                best, give_up = cost, self.work + stall_limit
            if self.work >= give_up or self.work >= most_work:
                return reached
            for change, step in board.useful_steps(tableau):
                order -= 1
                heappush(queue, (cost + change + self.tuning.step, order, tableau, trail, step))
            while True:
                if not queue:
                    return reached
                cost, _, tableau, trail, step = heappop(queue)
                tableau = board.after(tableau, step)
                # With no row to come, the order of the columns does not matter.
                key = frozenset(tableau) if is_last else tableau
                if key not in seen:
                    break
            seen.add(key)
            trail = (trail, step)

    def _draw(self, reached: list[tuple[int, Tableau, Trail]], draws: int) -> None:
        """Queue the best positions of a stretch as starts of the next."""
        board, starts = self.board, []
        for before, tableau, trail in nsmallest(self.tuning.tried * self._widening, reached, key=itemgetter(0)):
            while not board.may_draw(tableau):
                step = self._filler(tableau, draws)
                tableau, trail = board.after(tableau, step), (trail, step)
                self.work += 2
            tableau = board.after_draw(tableau, draws)
            self.work += 2
            self._order += 1
            priority = before + (cost_of(tableau) - before) * self.tuning.row_percent // 100
            starts.append(Start(priority, self._order, tableau, (trail, DEAL_A_ROW)))
        seen, kept = self._seen[draws + 1], 0
        for start in sorted(starts):
            if start.tableau not in seen and kept < self.tuning.kept * self._widening:
                seen.add(start.tableau)
                heappush(self._starts[draws + 1], start._replace(priority=start.priority + kept * self.tuning.sibling))
                kept += 1

    def _filler(self, tableau: Tableau, draws: int) -> Step:
        """The step into an empty column that leaves the best tableau after the draw."""
        board, gap = self.board, tableau.index(self.board.empty)
        dealt = dict(enumerate(board.rows[draws]))
        choices = []
        for source, giver in enumerate(tableau):
            if giver.size < 2:
                continue
            count = giver.run if giver.base.size else 1
            left, filled = giver.without(count), board.put(board.empty, giver.card + count - 1, count)
            change = left.cost + filled.cost - giver.cost
            if source in dealt:
                change += board.cost_on(left, dealt[source]) - board.cost_on(giver, dealt[source])
            if gap in dealt:
                change += board.cost_on(filled, dealt[gap])
            choices.append((change, (source, gap, count)))
        return min(choices)[1]
