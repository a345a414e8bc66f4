"""Taking the detours out of a line that wins."""

from cardtui.games.spider.board import DEAL_A_ROW, Board, Step, Table

REACH = 16
"""How many steps later a detour may end."""


def shortened(board: Board, steps: list[Step]) -> list[Step]:
    """Each stretch between two draws still ends in the same position."""
    table, draws = board.start, 0
    line: list[Step] = []
    stretch: list[Step] = []
    for step in steps:
        if step != DEAL_A_ROW:
            stretch.append(step)
            continue
        line += [*shortened_stretch(board, table, stretch), DEAL_A_ROW]
        table = board.after_draw(board.along(table, stretch)[-1], draws)
        draws, stretch = draws + 1, []
    return line + shortened_stretch(board, table, stretch)


def shortened_stretch(board: Board, start: Table, steps: list[Step]) -> list[Step]:
    while True:
        shorter = _without_needless_steps(board, start, _with_short_cuts(board, start, steps))
        if len(shorter) == len(steps):
            return shorter
        steps = shorter


def _with_short_cuts(board: Board, start: Table, steps: list[Step]) -> list[Step]:
    """From each position, the one step that leads furthest along the line."""
    tables = board.along(start, steps)
    places = {table: place for place, table in enumerate(tables)}
    line, place = [], places[start]
    while place < len(steps):
        table = tables[place]
        place, step = max((places.get(board.after(table, step), 0), step) for step in board.every_step(table))
        line.append(step)
    return line


def _without_needless_steps(board: Board, start: Table, steps: list[Step]) -> list[Step]:
    tables, place = board.along(start, steps), 0
    while place < len(steps):
        shorter = _without_step(board, tables, steps, place)
        if shorter is None:
            place += 1
        else:
            steps = shorter
            tables[place:] = board.along(tables[place], steps[place:])
    return steps


def _without_step(board: Board, tables: list[Table], steps: list[Step], place: int) -> list[Step] | None:
    """The line with one step left out or merged into a later one, if it still comes to the same."""
    source, target, _ = steps[place]
    for later in range(place + 1, min(place + REACH, len(steps))):
        if steps[later][0] != target:
            continue
        _, onward, carried = steps[later]
        between = steps[place + 1 : later]
        # What was put on the cards meanwhile must now be put on them where they were.
        followed = [(source if a == target else a, source if b == target else b, n) for a, b, n in between]
        direct = [] if onward == source else [(source, onward, carried)]
        for trial in (between + direct, direct + between, followed + direct):
            if _leads_to(board, tables[place], trial, tables[later + 1]):
                return steps[:place] + trial + steps[later + 1 :]
    return None


def _leads_to(board: Board, table: Table, steps: list[Step], goal: Table) -> bool:
    for step in steps:
        if not board.allows(table, step):
            return False
        table = board.after(table, step)
    return table == goal
