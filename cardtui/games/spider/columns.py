"""Spider's columns in the form that the searches use, and how far each is from being in order."""

from __future__ import annotations

from typing import NamedTuple

from cardtui.engine import KING, Card, Pile
from cardtui.games.patience.state import WHOLE_RUN

RANKS = 16
"""A card is the number `suit * RANKS + rank`, so the next one down in its suit is one less. An unseen card is 0."""
CARDS = 4 * RANKS


def number_of(card: Card) -> int:
    return card.suit * RANKS + card.rank


class Costs(NamedTuple):
    """The cost of each feature of a column. A card that lies on the next one up in its suit adds only `card`."""

    card: int
    face_down: int
    any_face_down: int
    """Added once for a column that has any face-down cards."""
    other_suit: int
    """Added for a card on one of the right rank but another suit."""
    on_higher: int
    """Added for a card on one that is too high."""
    on_lower: int
    """Added for a card on one that is no higher than itself."""
    on_unseen: int
    on_table: int
    """Added for a card at the foot of a column."""
    king_on_table: int
    rank: int
    """Added for each rank of a card that is out of sequence."""
    king: int
    """Added for a king on another card, which can move only to an empty column."""
    first_break: int
    second_break: int
    """This and `first_break` are for a column's first two breaks, as it is better to spoil an untidy column."""
    buried_suit: int
    """Added to `other_suit` above a card out of sequence."""


class Column:
    """A card on top of a shorter column. It never changes, and equal columns are one object."""

    __slots__ = ("base", "below", "breaks", "card", "cost", "face_down", "head", "key", "rank", "run", "size")

    below: Column
    """What is left when the top card is taken, once a face-down card has turned or a whole run has gone home."""
    base: Column
    """What is left when the run is taken."""

    def __init__(self, key: int) -> None:
        self.key = key
        self.card = self.rank = self.size = self.face_down = self.cost = 0
        self.run = 0
        """How many cards can be lifted together."""
        self.head = 0
        """The highest card of that run."""
        self.breaks = 0
        """How many cards are out of sequence."""

    def without(self, count: int) -> Column:
        if count == self.run:
            return self.base
        column = self
        for _ in range(count):
            column = column.below
        return column


class Columns:
    """Makes the columns of one search, each of them once."""

    def __init__(self, costs: Costs) -> None:
        self.costs = costs
        self.empty = Column(0)
        self.made = 0
        self._with_run: dict[int, Column] = {}

    def read(self, face_down: Pile, face_up: Pile) -> Column:
        column = self.empty
        for count, card in enumerate(face_down + face_up[:1]):
            column = self._stack(column, number_of(card), joins=False)
            column.face_down = count
            if count:
                column.cost += self.costs.face_down + (self.costs.any_face_down if count == 1 else 0)
        covers_whole_run = False
        for card in face_up[1:]:
            if covers_whole_run:
                # Only a typed position has a covered whole run. It goes home as soon as it is uncovered.
                column = self._stack(column, number_of(card), joins=False)
                column.size += WHOLE_RUN
                covers_whole_run = False
            else:
                before, column = column, self.put(column, number_of(card), 1)
                covers_whole_run = column.size < before.size
        return column

    def put(self, column: Column, head: int, count: int) -> Column:
        """The column with a run on it: `count` cards from `head` down."""
        key = column.key + head * RANKS + count
        longer = self._with_run.get(key)
        if longer is None:
            if count > 1:
                longer = self.put(self.put(column, head, count - 1), head - count + 1, 1)
            else:
                longer = self._stack(column, head, joins=column.card == head + 1)
                if longer.run == WHOLE_RUN:
                    longer = longer.base
            self._with_run[key] = longer
        return longer

    def cost_on(self, column: Column, card: int) -> int:
        """What it costs for this card to lie on the column."""
        costs, rank = self.costs, card % RANKS
        if not column.size:
            return costs.king_on_table if rank == KING else costs.on_table
        if column.rank == rank + 1 and rank:
            return 0 if column.card == card + 1 else self.other_suit_on(column)
        if not column.card:
            cost = costs.on_unseen
        elif column.rank > rank:
            cost = costs.on_higher
        else:
            cost = costs.on_lower
        if column.breaks < 2:
            cost += costs.second_break if column.breaks else costs.first_break
        return cost + costs.rank * rank + (costs.king if rank == KING else 0)

    def other_suit_on(self, column: Column) -> int:
        return self.costs.other_suit + (self.costs.buried_suit if column.breaks else 0)

    def _stack(self, below: Column, card: int, joins: bool) -> Column:
        self.made += 1
        column = Column(self.made * CARDS * RANKS)
        column.below, column.card, column.rank = below, card, card % RANKS
        column.size, column.face_down, column.breaks = below.size + 1, below.face_down, below.breaks
        column.cost = below.cost + self.costs.card
        if joins:
            column.run, column.head, column.base = below.run + 1, below.head, below.base
        else:
            column.run, column.head, column.base = 1, card, below
            column.cost += self.cost_on(below, card)
            if below.size and below.rank != column.rank + 1:
                column.breaks += 1
        return column
