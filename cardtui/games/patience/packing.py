"""Cards as small numbers, for the searches of games with one deck and four foundations.

A column is then bytes, and so are the four cards that are *due*, which are those that the foundations need next.
"""

from collections.abc import Callable, Iterable, Iterator

from cardtui.engine import KING, UNSEEN, Card, Move, Suit, pack
from cardtui.games.patience.parts import Build, cards_for, home_of
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.state import PatienceState, Piles

SUITS = 4
"""The number of suits. It is also the difference between a card's number and that of the next in its suit."""

Step = tuple[int, int]
"""A card, with all that lies on it, and its target: a card to put it on, `HOME`, `CELL` or `EMPTY_COLUMN`."""
HOME, CELL, EMPTY_COLUMN = 1, 2, 3

SafeCards = Callable[[bytes], bytes]
"""A function that picks, from the cards that are due, those that a search sends home without trying otherwise."""


def number(card: Card) -> int:
    return card.rank * SUITS + card.suit


CARDS = {number(card): card for card in pack()}
FITTING = [
    bytes(map(number, cards_for(Build.DOWN_IN_ALTERNATE_COLOURS, CARDS[top]))) if top in CARDS else b""
    for top in range(256)
]
"""For each card's number, the cards that may lie on it. A byte that is not a card has none."""
ALL_HOME = bytes((KING + 1) * SUITS + suit for suit in Suit)


def due_in(piles: Piles, state: PatienceState) -> bytes:
    return bytes((len(state[name]) + 1) * SUITS + suit for suit, name in enumerate(piles.foundations))


def due_after(due: bytes, card: int) -> bytes:
    return due.replace(bytes([card]), bytes([card + SUITS]))


def safe_move(piles: Piles, state: PatienceState, safe_cards: SafeCards) -> Move | None:
    """The move home of the lowest card that a search would treat as home already, if there is one."""
    tops = {number(card) for name in piles.sources if (card := state.top(name))}
    safe = tops.intersection(safe_cards(due_in(piles, state)))
    return _unpacked(piles, state, (min(safe), HOME)) if safe else None


def moves_for(
    rules: PatienceRules, state: PatienceState, steps: Iterable[Step], safe_cards: SafeCards
) -> Iterator[Move]:
    """Turn steps into moves, adding the safe cards' moves that steps leave out. Stop when an unseen card turns up."""
    left = list(steps)[::-1]
    while (safe := safe_move(rules.piles, state, safe_cards)) or left:
        move = safe or _unpacked(rules.piles, state, left.pop())
        yield move
        state, _ = rules.perform(state, move)
        if state.top(move.source) == UNSEEN:
            return


def _unpacked(piles: Piles, state: PatienceState, step: Step) -> Move:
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
