"""Positions in the small, quick form that the searches work on.

A card is a number, with its rank counted from that on which the foundations begin. A column is bytes: its face-down
cards, then its face-up ones. Piles whose order does not matter are kept sorted.
"""

from typing import NamedTuple

from cardtui.engine import KING, Card, pack

SUITS = 4
"""The number of suits. It is also the difference between a card's number and that of the next in its suit."""
DOWN = 64
"""This is added to the number of a card that lies face down."""
UNKNOWN = 0
"""The number of an unseen card."""
COMPLETE = (KING + 1) * SUITS
"""A complete foundation waits for this number plus its suit, which is no card."""


class Supply(NamedTuple):
    """The cards that have yet to come into play."""

    reserve: bytes = b""
    talon: bytes = b""
    """The waste from its bottom up, and then the stock as it will be drawn."""
    drawn: int = 0
    """How many cards of the talon are in the waste."""
    redeals: int = 0
    """How many redeals are left, where they are limited."""


Position = tuple[tuple[bytes, ...], bytes, Supply, bytes]
"""The columns, the cells, the supply, and the cards that are *due*, which the foundations need next."""
Path = tuple[Position, ...]

Step = tuple[int, int]
"""A card, with all that lies on it, and its target: a card to put it on, `HOME`, `CELL` or `EMPTY_COLUMN`."""
HOME, CELL, EMPTY_COLUMN = 1, 2, 3
DRAW_STEP: Step = (UNKNOWN, UNKNOWN)


def number(card: Card) -> int:
    return card.rank * SUITS + card.suit


CARDS = {number(card): card for card in pack()}
ALONE = [bytes([card]) for card in range(256)]
"""Each card as a pile of one."""


def cards_left(position: Position) -> int:
    columns, cells, supply, _ = position
    return sum(map(len, columns)) + len(cells) + len(supply.reserve) + len(supply.talon)


def has_turned_up(position: Position) -> bool:
    """Whether an unseen card has turned up in a view."""
    columns, _, supply, _ = position
    return UNKNOWN in b"".join(columns) or supply.reserve[-1:] == ALONE[UNKNOWN]
