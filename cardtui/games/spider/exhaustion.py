"""Trying every legal move, which alone can prove that a game is lost."""

from heapq import heappop, heappush

from cardtui.games.spider.board import DEAL_A_ROW, Board, Step, Table, Trail, cost_of, steps_of


def exhaust(board: Board, most_work: int) -> tuple[bool | None, list[Step]]:
    """True and a line that wins, False if every position was met and none is won, or None. Work is moves tried."""
    last = len(board.rows)
    queue: list[tuple[int, int, int, Table, Trail]] = [(last, 0, 0, board.start, None)]
    seen = {_key(board.start, last)}
    work = 0
    while queue:
        if work >= most_work:
            return None, []
        rows_left, _, _, table, trail = heappop(queue)
        if not rows_left and board.is_clear(table):
            return True, steps_of(trail)
        children = [(rows_left, board.after(table, step), step) for step in board.every_step(table)]
        if rows_left and board.may_draw(table):
            children.append((rows_left - 1, board.after_draw(table, last - rows_left), DEAL_A_ROW))
        for left, child, step in children:
            work += 1
            if (key := _key(child, left)) not in seen:
                seen.add(key)
                heappush(queue, (left, cost_of(child), work, child, (trail, step)))
    return False, []


def _key(table: Table, rows_left: int) -> tuple[int, ...]:
    """With no row to come, the order of the columns does not matter."""
    keys = [column.key for column in table]
    return (rows_left, *(keys if rows_left else sorted(keys)))
