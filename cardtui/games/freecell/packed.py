"""FreeCell positions in the small, quick form that the search works on, and the moves between them.

A card is a number, and a column is bytes. Columns and cells are kept sorted, because their order does not matter.
"""

from collections.abc import Iterator
from functools import cache

from cardtui.engine import KING, Card, Move, Suit, pack
from cardtui.games.patience.parts import Build, cards_for, home_of
from cardtui.games.patience.state import PatienceState, Piles

CELLS = 4
SUITS = 4
"""Also the difference between a card's number and that of the next in its suit."""

Position = tuple[tuple[bytes, ...], bytes, bytes]
"""The columns, the cells, and the card that is due on each foundation. No card in it can go home safely."""

Step = tuple[int, int]
"""A card, with all that lies on it, and its target: the card to put it on, or one of these three."""
HOME, CELL, EMPTY_COLUMN = range(3)


def number(card: Card) -> int:
    return card.rank * SUITS + card.suit


CARDS = {number(card): card for card in pack()}
FITTING = {top: bytes(map(number, cards_for(Build.DOWN_IN_ALTERNATE_COLOURS, card))) for top, card in CARDS.items()}
"""The cards that may lie on each."""
ALL_HOME = bytes((KING + 1) * SUITS + suit for suit in Suit)
_ALONE = {card: bytes([card]) for card in CARDS}


def packed(piles: Piles, state: PatienceState) -> Position:
    """The position once its safe cards have gone home."""
    columns = [bytes(map(number, state[name])) for name in piles.columns]
    cells = bytes(sorted(number(card) for name in piles.cells for card in state[name]))
    return _settled(columns, cells, _due(piles, state))


def unpacked(piles: Piles, state: PatienceState, step: Step) -> Move:
    card, target = CARDS[step[0]], step[1]
    source = next(name for name in piles.sources if card in state[name])
    if target == HOME:
        name = home_of(card)
    elif target == CELL:
        name = piles.free_cells(state)[0]
    elif target == EMPTY_COLUMN:
        name = piles.empty_columns(state)[0]
    else:
        name = next(column for column in piles.columns if state.top(column) == CARDS[target])
    return Move("", source, state[source][state[source].index(card) :], name)


def safe_move(piles: Piles, state: PatienceState) -> Move | None:
    """The lowest of the cards that the search takes to be home already."""
    tops = {number(card) for name in piles.sources if (card := state.top(name))}
    safe = tops.intersection(_safe_cards(_due(piles, state)))
    return unpacked(piles, state, (min(safe), HOME)) if safe else None


def _due(piles: Piles, state: PatienceState) -> bytes:
    return bytes((len(state[name]) + 1) * SUITS + suit for suit, name in enumerate(piles.foundations))


@cache
def _safe_cards(due: bytes) -> bytes:
    """Whatever might be put on one of these could go home instead, and so could whatever might be put on that.

    They include all that `safety.safe_home` sends, so the search finds the same before and after those have gone.
    """
    spades, hearts, diamonds, clubs = (card // SUITS for card in due)
    black, red = min(spades, clubs), min(hearts, diamonds)
    safe = []
    for card, own, other in zip(due, (black, red, red, black), (red, black, black, red), strict=True):
        rank = card // SUITS
        if rank <= KING and (other >= rank or (other == rank - 1 and own >= rank - 2)):
            safe.append(card)
    return bytes(safe)


def _after(due: bytes, card: int) -> bytes:
    return due.replace(_ALONE[card], bytes([card + SUITS]))


def _settled(columns: list[bytes], cells: bytes, due: bytes) -> Position:
    """Send the safe cards home."""
    before = None
    while due != before:
        before, safe = due, _safe_cards(due)
        for index, column in enumerate(columns):
            if column and column[-1] in safe:
                columns[index], due = column[:-1], _after(due, column[-1])
        for card in cells:
            if card in safe:
                cells, due = cells.replace(_ALONE[card], b""), _after(due, card)
    columns.sort()
    return tuple(columns), cells, due


@cache
def run_cost(length: int, cells: int, columns: int) -> int:
    """The single moves that a run takes, with so many free cells and spare empty columns. It must fit."""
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
    """Where each move leads, and how many single moves it takes. Going home counts as none: every card must."""
    columns, cells, due = position
    free, empty, safe = CELLS - len(cells), columns.count(b""), _safe_cards(due)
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
            yield _settled(list(columns), others, _after(due, card)), (card, HOME), 0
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
            yield _settled(changed, cells, _after(due, card)), (card, HOME), 0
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
