"""Holds many positions at once, as arrays, so that the coach can weigh thousands of them for one hint.

A card is a number and a set of cards is a bit mask. All that matters of a column is its last card
and the run that it ends, so a column is a number too.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from cardtui.engine import KING, Card, Pile, State, Suit
from cardtui.games.arrays import Array, members, size
from cardtui.games.kings.rules import FIRST_CELLS, KINGS, Kill, killed_by, link, reserve_cards, run

CARDS = tuple(Card(rank, suit) for rank in range(1, KING + 1) for suit in Suit)
STAGES: tuple[tuple[Kill | None, int], ...] = (
    (None, 1),
    *((kill, length) for kill in Kill for length in range(2, kill.needs)),
)
"""The runs that a living column can end in."""
DEAD = len(CARDS) * len(STAGES)
REFUSED = -1


def number(card: Card) -> int:
    return (card.rank - 1) * len(Suit) + card.suit


def mask(cards: Iterable[Card]) -> int:
    return sum(1 << number(card) for card in cards)


def column_number(column: Pile) -> int:
    return DEAD if killed_by(column) else _ending(column[-1], *run(column))


def _ending(last: Card, kill: Kill | None, length: int) -> int:
    if kill and length >= kill.needs:
        return DEAD
    return number(last) * len(STAGES) + (STAGES.index((kill, length)) if kill else 0)


def _extensions() -> Array:
    """What each column becomes with each card under it."""
    result = np.full((DEAD + 1, len(CARDS)), REFUSED)
    for last in CARDS:
        for card in CARDS:
            if card.rank == KING or not (kill := link(last, card)):
                continue
            for stage in STAGES:
                longer = stage[1] + 1 if stage[0] is kill else 2
                after = _ending(card, None, 1) if last.rank == KING else _ending(card, kill, longer)
                result[_ending(last, *stage), number(card)] = after
    return result


EXTENDED = _extensions()
BITS = 1 << np.arange(len(CARDS), dtype=np.int64)
FITTING = (EXTENDED != REFUSED) @ BITS
"""For each column, the cards that may go under it."""


class Placements(NamedTuple):
    """Positions after one more card is placed, each with the row that it came from, the card and the column."""

    positions: Positions
    parent: Array
    card: Array
    column: Array


class Positions(NamedTuple):
    """A batch of positions, one to a row, with no card drawn. The deck is a set of cards and has no order."""

    columns: Array
    reserve: Array
    deck: Array

    @staticmethod
    def of(state: State, deck: Iterable[Card]) -> Positions:
        columns = [column_number(state[name]) for name in KINGS]
        return Positions(np.array([columns]), np.array([mask(reserve_cards(state))]), np.array([mask(deck)]))

    @staticmethod
    def joined(parts: Sequence[Positions]) -> Positions:
        return Positions(*(np.concatenate(arrays) for arrays in zip(*parts, strict=True)))

    @property
    def rows(self) -> int:
        return len(self.deck)

    @property
    def dead(self) -> Array:
        return np.asarray((self.columns == DEAD) @ np.ones(len(KINGS), int))

    @property
    def won(self) -> Array:
        return np.asarray(self.dead == len(KINGS))

    @property
    def free(self) -> Array:
        """How many reserve cells are free."""
        return np.asarray(FIRST_CELLS + self.dead - size(self.reserve))

    def take(self, rows: Array) -> Positions:
        return Positions(self.columns[rows], self.reserve[rows], self.deck[rows])

    def distinct(self) -> tuple[Array, Array]:
        """One row for each different position, and which of those each row is. The columns' order does not count."""
        columns = np.sort(self.columns, axis=1) @ (DEAD + 1) ** np.arange(len(KINGS))
        keys = np.array([columns, self.reserve, self.deck])
        order = np.lexsort(keys)
        is_new = np.diff(keys[:, order], prepend=-1).any(axis=0)
        which = np.empty_like(order)
        which[order] = np.cumsum(is_new) - 1
        return order[is_new], which

    def keeping(self, cards: Array) -> Positions:
        """The positions with these cards moved from the deck to the reserve."""
        return Positions(self.columns, self.reserve | cards, self.deck & ~cards)

    def placing(self, cards: Array) -> Placements:
        """Every way to put one of these cards, from the reserve or the deck, under a king."""
        slot, card = members((FITTING[self.columns] & cards[:, None]).ravel())
        parent, column = np.divmod(slot, len(KINGS))
        columns, rows = self.columns[parent], np.arange(len(parent))
        columns[rows, column] = EXTENDED[columns[rows, column], card]
        others = ~BITS[card]
        positions = Positions(columns, self.reserve[parent] & others, self.deck[parent] & others)
        return Placements(positions, parent, card, column)
