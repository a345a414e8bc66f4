"""Cards as small numbers, for the searches of games with one deck and four foundations.

A column is then bytes, and so are the four cards that are *due* on the foundations.
"""

from collections.abc import Callable, Iterable, Iterator

from cardtui.engine import KING, UNSEEN, Card, Move, Suit, pack
from cardtui.games.patience.parts import Build, cards_for, home_of
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.state import PatienceState, Piles

SUITS = 4
"""Also the difference between a card's number and that of the next in its suit."""

Step = tuple[int, int]
"""A card, with all that lies on it, and its target: the card to put it on, or one of these three."""
HOME, CELL, EMPTY_COLUMN = 1, 2, 3

SafeCards = Callable[[bytes], bytes]
"""Of the cards that are due, those that a search sends home unasked."""


def number(card: Card) -> int:
    return card.rank * SUITS + card.suit


CARDS = {number(card): card for card in pack()}
FITTING = [
    bytes(map(number, cards_for(Build.DOWN_IN_ALTERNATE_COLOURS, CARDS[top]))) if top in CARDS else b""
    for top in range(256)
]
"""The cards that may lie on each. None fits a byte that is no card."""
ALL_HOME = bytes((KING + 1) * SUITS + suit for suit in Suit)


def due_in(piles: Piles, state: PatienceState) -> bytes:
    return bytes((len(state[name]) + 1) * SUITS + suit for suit, name in enumerate(piles.foundations))


def due_after(due: bytes, card: int) -> bytes:
    return due.replace(bytes([card]), bytes([card + SUITS]))


def safe_move(piles: Piles, state: PatienceState, safe_cards: SafeCards) -> Move | None:
    """The lowest of the cards that a search takes to be home already."""
    tops = {number(card) for name in piles.sources if (card := state.top(name))}
    safe = tops.intersection(safe_cards(due_in(piles, state)))
    return _unpacked(piles, state, (min(safe), HOME)) if safe else None


def moves_for(
    rules: PatienceRules, state: PatienceState, steps: Iterable[Step], safe_cards: SafeCards
) -> Iterator[Move]:
    """With the moves of the safe cards, which steps leave out, and no further than an unseen card."""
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
