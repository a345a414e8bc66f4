"""Taking the detours out of a line that wins."""

from cardtui.games.spider.board import DEAL_A_ROW, Board, Step, Tableau

LONGEST_DETOUR = 16
"""The most steps that a detour may span."""


def shortened(board: Board, steps: list[Step]) -> list[Step]:
    """Shorten a line. Each stretch between two draws still ends in the same position."""
    tableau, draws = board.start, 0
    line: list[Step] = []
    stretch: list[Step] = []
    for step in steps:
        if step != DEAL_A_ROW:
            stretch.append(step)
            continue
        line += [*shortened_stretch(board, tableau, stretch), DEAL_A_ROW]
        tableau = board.after_draw(board.along(tableau, stretch)[-1], draws)
        draws, stretch = draws + 1, []
    return line + shortened_stretch(board, tableau, stretch)


def shortened_stretch(board: Board, start: Tableau, steps: list[Step]) -> list[Step]:
    while True:
        shorter = _without_needless_steps(board, start, _with_short_cuts(board, start, steps))
        if len(shorter) == len(steps):
            return shorter
        steps = shorter


def _with_short_cuts(board: Board, start: Tableau, steps: list[Step]) -> list[Step]:
    """Shorten a stretch by taking, from each position, the one step that leads furthest along it."""
    tableaus = board.along(start, steps)
    places = {tableau: place for place, tableau in enumerate(tableaus)}
    line, place = [], places[start]
    while place < len(steps):
        tableau = tableaus[place]
        place, step = max((places.get(board.after(tableau, step), 0), step) for step in board.every_step(tableau))
        line.append(step)
    return line


def _without_needless_steps(board: Board, start: Tableau, steps: list[Step]) -> list[Step]:
    tableaus, place = board.along(start, steps), 0
    while place < len(steps):
        shorter = _without_step(board, tableaus, steps, place)
        if shorter is None:
            place += 1
        else:
            steps = shorter
            tableaus[place:] = board.along(tableaus[place], steps[place:])
    return steps


def _without_step(board: Board, tableaus: list[Tableau], steps: list[Step], place: int) -> list[Step] | None:
    """The line with one step left out or merged into a later one, or None if it would then end differently."""
    source, target, _ = steps[place]
    for later in range(place + 1, min(place + LONGEST_DETOUR, len(steps))):
        if steps[later][0] != target:
            continue
        _, onward, carried = steps[later]
        between = steps[place + 1 : later]
        # What was put on the cards meanwhile must now be put on them where they were.
        followed = [(source if a == target else a, source if b == target else b, n) for a, b, n in between]
        direct = [] if onward == source else [(source, onward, carried)]
        for trial in (between + direct, direct + between, followed + direct):
            if _leads_to(board, tableaus[place], trial, tableaus[later + 1]):
                return steps[:place] + trial + steps[later + 1 :]
    return None


def _leads_to(board: Board, tableau: Tableau, steps: list[Step], goal: Tableau) -> bool:
    for step in steps:
        if not board.allows(tableau, step):
            return False
        tableau = board.after(tableau, step)
    return tableau == goal
