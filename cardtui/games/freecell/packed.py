"""FreeCell positions in the small, quick form that the search works on, and the moves between them.

A card is a number, and a column is bytes. Columns and cells are kept sorted, because their order does not matter.
"""

from collections.abc import Iterator
from functools import cache

from cardtui.engine import KING
from cardtui.games.patience.packing import (
    CARDS,
    CELL,
    EMPTY_COLUMN,
    FITTING,
    HOME,
    SUITS,
    Step,
    due_after,
    due_in,
    number,
)
from cardtui.games.patience.state import PatienceState, Piles

CELLS = 4

Position = tuple[tuple[bytes, ...], bytes, bytes]
"""The columns, the cells, and the card that is due on each foundation. No card in it can go home safely."""

_ALONE = {card: bytes([card]) for card in CARDS}


def packed(piles: Piles, state: PatienceState) -> Position:
    """The position once its safe cards have gone home."""
    columns = [bytes(map(number, state[name])) for name in piles.columns]
    cells = bytes(sorted(number(card) for name in piles.cells for card in state[name]))
    return _settled(columns, cells, due_in(piles, state))


@cache
def safe_cards(due: bytes) -> bytes:
    """The due cards that are safe: any card that might go on one could go home instead, and so could any card on that.

    They include all that the kit's `safe_home` sends, so the search finds the same before and after those go.
    """
    spades, hearts, diamonds, clubs = (card // SUITS for card in due)
    black, red = min(spades, clubs), min(hearts, diamonds)
    safe = []
    for card, own, other in zip(due, (black, red, red, black), (red, black, black, red), strict=True):
        rank = card // SUITS
        if rank <= KING and (other >= rank or (other == rank - 1 and own >= rank - 2)):
            safe.append(card)
    return bytes(safe)


def _settled(columns: list[bytes], cells: bytes, due: bytes) -> Position:
    """Send the safe cards home."""
    before = None
    while due != before:
        before, safe = due, safe_cards(due)
        for index, column in enumerate(columns):
            if column and column[-1] in safe:
                columns[index], due = column[:-1], due_after(due, column[-1])
        for card in cells:
            if card in safe:
                cells, due = cells.replace(_ALONE[card], b""), due_after(due, card)
    columns.sort()
    return tuple(columns), cells, due


@cache
def run_cost(length: int, cells: int, columns: int) -> int:
    """How many single moves a run takes, with this many free cells and spare empty columns. The run must fit."""
    if length <= cells + 1:
        return 2 * length - 1
    parked = best_to_park(length, cells, columns)
    return 2 * run_cost(parked, cells, columns - 1) + run_cost(length - parked, cells, columns - 1)


def best_to_park(length: int, cells: int, columns: int) -> int:
    """How many cards of a run that is too long for the cells should wait in an empty column."""
    most = (cells + 1) << (columns - 1)
    return min(
        range(max(1, length - most), min(most, length - 1) + 1),
        key=lambda parked: 2 * run_cost(parked, cells, columns - 1) + run_cost(length - parked, cells, columns - 1),
    )


def successors(position: Position) -> Iterator[tuple[Position, Step, int]]:
    """The position after each move, and how many single moves it takes. Going home is free, since every card must."""
    columns, cells, due = position
    free, empty, safe = CELLS - len(cells), columns.count(b""), safe_cards(due)
    # The empty columns come first.
    filled = range(empty, len(columns))
    takers: dict[int, list[int]] = {}
    for index in filled:
        for card in FITTING[columns[index][-1]]:
            takers.setdefault(card, []).append(index)
    first_empty = [0] if empty else []

    for card in cells:
        others = cells.replace(_ALONE[card], b"")
        if card in due:
            yield _settled(list(columns), others, due_after(due, card)), (card, HOME), 0
        for target in takers.get(card, []) + first_empty:
            changed, onto = list(columns), columns[target]
            changed[target] = onto + _ALONE[card]
            changed.sort()
            yield (tuple(changed), others, due), (card, onto[-1] if onto else EMPTY_COLUMN), 1

    for source in filled:
        column = columns[source]
        card, rest = column[-1], column[:-1]
        if card in due:
            changed = list(columns)
            changed[source] = rest
            yield _settled(changed, cells, due_after(due, card)), (card, HOME), 0
        if free:
            changed, more = list(columns), bytes(sorted(cells + _ALONE[card]))
            changed[source] = rest
            if rest and rest[-1] in safe:
                yield _settled(changed, more, due), (card, CELL), 1
            else:
                changed.sort()
                yield (tuple(changed), more, due), (card, CELL), 1
        for length in range(1, ((free + 1) << empty) + 1):
            if card in takers or empty:
                for target in takers.get(card, []) + first_empty:
                    onto = columns[target]
                    spare = empty if onto else empty - 1
                    if not (onto or rest) or length > (free + 1) << spare:
                        continue
                    changed = list(columns)
                    changed[source], changed[target] = rest, onto + column[-length:]
                    step, cost = (card, onto[-1] if onto else EMPTY_COLUMN), run_cost(length, free, spare)
                    if rest and rest[-1] in safe:
                        yield _settled(changed, cells, due), step, cost
                    else:
                        changed.sort()
                        yield (tuple(changed), cells, due), step, cost
            if not rest or card not in FITTING[rest[-1]]:
                break
            card, rest = rest[-1], rest[:-1]
