"""Yukon positions in the small, quick form that the searches work on, and the moves between them.

A card is a number, and a column is bytes: its face-down cards, then its face-up ones. The columns are kept sorted,
because their order does not matter.
"""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from cardtui.engine import KING, Suit
from cardtui.games.patience.packing import ALL_HOME, EMPTY_COLUMN, FITTING, HOME, SUITS, Step, due_after, due_in, number
from cardtui.games.patience.parts import beneath
from cardtui.games.patience.state import PatienceState, Piles

DOWN = 64
"""This is added to the number of a card that lies face down."""
UNKNOWN = 0
"""The number of an unseen card."""

Position = tuple[tuple[bytes, ...], bytes]
"""The columns, and the card that is due on each foundation. No card in it can go home safely."""

Path = tuple[Position, ...]
Parents = dict[Position, Position | None]
"""For each position, the position from which a search reached it."""

KINGS = bytes(KING * SUITS + suit for suit in Suit)


def packed(piles: Piles, state: PatienceState) -> Position:
    """The position once its safe cards have gone home."""
    columns = [
        bytes(number(card) + DOWN for card in state[beneath(name)]) + bytes(map(number, state[name]))
        for name in piles.columns
    ]
    return settled(columns, due_in(piles, state))


@cache
def safe_cards(due: bytes) -> bytes:
    """The due cards on which no card is left to lie. Even a two may be needed, as an ace can carry cards onto it."""
    spades, hearts, diamonds, clubs = (card // SUITS for card in due)
    black, red = min(spades, clubs), min(hearts, diamonds)
    return bytes(card for card, other in zip(due, (red, black, black, red), strict=True) if card // SUITS <= other)


def _turned_up(column: bytes) -> bytes:
    return column[:-1] + bytes([column[-1] - DOWN]) if column and column[-1] >= DOWN else column


def settled(columns: list[bytes], due: bytes) -> Position:
    """Send the safe cards home."""
    before = None
    while due != before:
        before, safe = due, safe_cards(due)
        for index, column in enumerate(columns):
            if column and column[-1] in safe:
                columns[index], due = _turned_up(column[:-1]), due_after(due, column[-1])
    columns.sort()
    return tuple(columns), due


def successors(position: Position) -> Iterator[tuple[Position, Step, bool]]:
    """The result of each move, and whether it is a shift: a move from a card that it fits to that card's twin.

    A shift can be undone. Every other move is a gain: a card goes home, or comes to fit, and so it stays.
    """
    columns, due = position
    safe = safe_cards(due)
    for target, onto in enumerate(columns):
        if onto:
            top = onto[-1]
            wanted = FITTING[top]
            if top in due:
                changed = list(columns)
                changed[target] = _turned_up(onto[:-1])
                yield settled(changed, due_after(due, top)), (top, HOME), False
        elif target:
            continue  # The empty columns come first, and one is as good as another.
        else:
            top, wanted = EMPTY_COLUMN, KINGS
        for card in wanted:
            for source, column in enumerate(columns):
                if card in column:
                    place = column.index(card)
                    if source != target and (onto or place):
                        changed, rest = list(columns), _turned_up(column[:place])
                        changed[source], changed[target] = rest, onto + column[place:]
                        is_shift = place > 0 and card in FITTING[column[place - 1]]
                        if rest and rest[-1] in safe:
                            yield settled(changed, due), (card, top), is_shift
                        else:
                            changed.sort()
                            yield (tuple(changed), due), (card, top), is_shift
                    break


def is_end(position: Position) -> bool:
    """Whether the game is won or, in a view, an unseen card has turned up."""
    return position[1] == ALL_HOME or UNKNOWN in b"".join(position[0])


def steps_along(path: Path) -> list[tuple[Step, bool]]:
    """The step from each position to the next, and whether it is a shift."""
    return [
        next((step, is_shift) for child, step, is_shift in successors(position) if child == following)
        for position, following in pairwise(path)
    ]
