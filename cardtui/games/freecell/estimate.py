"""Estimates how far a position is from being won. A card is *due* if a foundation needs it next."""

from typing import NamedTuple

from cardtui.engine import KING
from cardtui.games.freecell.packed import Position
from cardtui.games.patience.packing import ALL_HOME, FITTING, SUITS


class Weights(NamedTuple):
    """The weight that each feature of a position adds to the estimate."""

    card: float
    """Added for each card that is not home."""
    out_of_order: float
    """Added for each card that does not fit the one beneath."""
    over_lower: float
    over_lower_in_run: float
    over_own_suit: float
    """Added as well for a card above a lower one of its own suit, since it must move before it can go home."""
    over_due: float
    """Added for each card that lies above a card that a foundation needs next."""
    over_next: float
    """Added for each card that lies above the card that a foundation needs after that."""
    column: float
    """Added for each column that is not empty."""
    low_base: float
    """Added for each rank by which a column's first card is below a king."""
    one_cell: float
    two_cells: float
    three_cells: float
    four_cells: float
    repeat: float = 0
    band: float = 1
    """`repeat` and `band` are passed on to `BestFirst`, which explains them."""


# These weights are tuned by benchmarks/freecell_tune.py.
TO_WIN = Weights(
    card=2.5,
    out_of_order=8,
    over_lower=4.5,
    over_lower_in_run=6.5,
    over_own_suit=1.2,
    over_due=2.7,
    over_next=0.5,
    column=4.5,
    low_base=1.2,
    one_cell=1.8,
    two_cells=5,
    three_cells=8.5,
    four_cells=15,
    repeat=60,
    band=5,
)
TO_SHORTEN = Weights(
    card=4,
    out_of_order=1.1,
    over_lower=6.7,
    over_lower_in_run=4,
    over_own_suit=1.9,
    over_due=2.8,
    over_next=1.7,
    column=7.7,
    low_base=0.5,
    one_cell=3.8,
    two_cells=10,
    three_cells=17,
    four_cells=32,
)


class Estimate:
    """Estimates positions. It caches every column that it has weighed, so make a new one for each search."""

    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._tables: dict[bytes, _ColumnTable] = {}
        self._disorder: dict[bytes, float] = {}
        in_cells = (0, weights.one_cell, weights.two_cells, weights.three_cells, weights.four_cells)
        self._cells = [weight + used * weights.card for used, weight in enumerate(in_cells)]

    def of(self, position: Position) -> float:
        columns, cells, due = position
        table = self._tables.get(due)
        if table is None:
            table = self._tables[due] = _ColumnTable(self._weights, due, self._disorder)
        return sum(map(table.__getitem__, columns), self._cells[len(cells)])


class _ColumnTable(dict[bytes, float]):
    """What each column adds while these cards are due."""

    def __init__(self, weights: Weights, due: bytes, disorder: dict[bytes, float]) -> None:
        self._weights, self._disorder = weights, disorder
        self._wanted = [(card, weights.over_due) for card in due] + [(card + SUITS, weights.over_next) for card in due]

    def __missing__(self, column: bytes) -> float:
        total = self._disorder.get(column)
        if total is None:
            total = self._disorder[column] = _disorder(column, self._weights)
        for card, weight in self._wanted:
            if card in column:
                total += weight * (len(column) - 1 - column.index(card))
        self[column] = total
        return total


def _disorder(column: bytes, weights: Weights) -> float:
    if not column:
        return 0
    beneath = lowest = column[0]
    total = weights.column + weights.card * len(column) + weights.low_base * (KING - beneath // SUITS)
    lowest_of_suit = list(ALL_HOME)
    lowest_of_suit[beneath % SUITS] = beneath
    for card in column[1:]:
        fits = card in FITTING[beneath]
        if not fits:
            total += weights.out_of_order
        if card // SUITS > lowest // SUITS:
            total += weights.over_lower_in_run if fits else weights.over_lower
        else:
            lowest = card
        if card > lowest_of_suit[card % SUITS]:
            total += weights.over_own_suit
        else:
            lowest_of_suit[card % SUITS] = card
        beneath = card
    return total
