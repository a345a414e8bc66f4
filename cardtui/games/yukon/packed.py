"""Yukon positions in the small, quick form that the searches work on, and the moves between them.

A card is a number, and a column is bytes: its face-down cards, then its face-up ones. The columns are kept sorted,
because their order does not matter.
"""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from cardtui.engine import KING, Card, Move, Suit, pack
from cardtui.games.patience.parts import Build, beneath, cards_for, home_of
from cardtui.games.patience.state import PatienceState, Piles

SUITS = 4
"""Also the difference between a card's number and that of the next in its suit."""
DOWN = 64
"""Added to a card that lies face down."""
UNKNOWN = 0
"""The number of an unseen card."""

Position = tuple[tuple[bytes, ...], bytes]
"""The columns, and the card that is due on each foundation. No card in it can go home safely."""

Path = tuple[Position, ...]
Parents = dict[Position, Position | None]
"""Where a search came from to each position."""

Step = tuple[int, int]
"""A card, with all that lies on it, and its target: the card to put it on, or one of these two."""
HOME, EMPTY_COLUMN = 1, 2


def number(card: Card) -> int:
    return card.rank * SUITS + card.suit


CARDS = {number(card): card for card in pack()}
FITTING = [
    bytes(map(number, cards_for(Build.DOWN_IN_ALTERNATE_COLOURS, CARDS[top]))) if top in CARDS else b""
    for top in range(2 * DOWN)
]
"""The cards that may lie on each. None fits one that is unseen or face down."""
KINGS = bytes(KING * SUITS + suit for suit in Suit)
ALL_HOME = bytes(king + SUITS for king in KINGS)


def packed(piles: Piles, state: PatienceState) -> Position:
    """The position once its safe cards have gone home."""
    columns = [
        bytes(number(card) + DOWN for card in state[beneath(name)]) + bytes(map(number, state[name]))
        for name in piles.columns
    ]
    return settled(columns, _due(piles, state))


def unpacked(piles: Piles, state: PatienceState, step: Step) -> Move:
    card, target = CARDS[step[0]], step[1]
    source = next(name for name in piles.columns if card in state[name])
    if target == HOME:
        name = home_of(card)
    elif target == EMPTY_COLUMN:
        name = piles.empty_columns(state)[0]
    else:
        name = next(column for column in piles.columns if state.top(column) == CARDS[target])
    return Move("", source, state[source][state[source].index(card) :], name)


def safe_move(piles: Piles, state: PatienceState) -> Move | None:
    """The lowest of the cards that the searches take to be home already."""
    tops = {number(card) for name in piles.columns if (card := state.top(name))}
    safe = tops.intersection(_safe_cards(_due(piles, state)))
    return unpacked(piles, state, (min(safe), HOME)) if safe else None


def _due(piles: Piles, state: PatienceState) -> bytes:
    return bytes((len(state[name]) + 1) * SUITS + suit for suit, name in enumerate(piles.foundations))


@cache
def _safe_cards(due: bytes) -> bytes:
    """Those on which no card is left to lie. A two is no exception: an ace may have others to carry onto it."""
    spades, hearts, diamonds, clubs = (card // SUITS for card in due)
    black, red = min(spades, clubs), min(hearts, diamonds)
    return bytes(card for card, other in zip(due, (red, black, black, red), strict=True) if card // SUITS <= other)


def _after(due: bytes, card: int) -> bytes:
    return due.replace(bytes([card]), bytes([card + SUITS]))


def _turned_up(column: bytes) -> bytes:
    return column[:-1] + bytes([column[-1] - DOWN]) if column and column[-1] >= DOWN else column


def settled(columns: list[bytes], due: bytes) -> Position:
    """Send the safe cards home."""
    before = None
    while due != before:
        before, safe = due, _safe_cards(due)
        for index, column in enumerate(columns):
            if column and column[-1] in safe:
                columns[index], due = _turned_up(column[:-1]), _after(due, column[-1])
    columns.sort()
    return tuple(columns), due


def successors(position: Position) -> Iterator[tuple[Position, Step, bool]]:
    """Where each move leads, and whether it is a shift: from a card that it fits to the other one.

    A shift can be undone. Every other move is a gain: a card goes home, or comes to fit, and so it stays.
    """
    columns, due = position
    safe = _safe_cards(due)
    for target, onto in enumerate(columns):
        if onto:
            top = onto[-1]
            wanted = FITTING[top]
            if top in due:
                changed = list(columns)
                changed[target] = _turned_up(onto[:-1])
                yield settled(changed, _after(due, top)), (top, HOME), False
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


def path_to(end: Position, parents: Parents) -> Path:
    path = [end]
    while parent := parents[path[-1]]:
        path.append(parent)
    return tuple(reversed(path))
