"""A guess at how far a position is from being won."""

from typing import NamedTuple

from cardtui.games.freecell.packed import FITTING, SUITS, Position


class Weights(NamedTuple):
    """What each thing adds to the guess."""

    card: float = 1
    """For each that is not home."""
    out_of_order: float = 3
    """A card that does not fit the one beneath."""
    over_lower: float = 6
    over_lower_in_run: float = 4
    over_own_suit: float = 4
    """Besides, if a lower card beneath is of its suit: then it must move before it can go home."""
    over_due: float = 2
    """For each card that is due on a foundation, each card above it."""
    over_next: float = 1
    """Likewise for the card after that."""
    column: float = 6
    """For each that is not empty."""
    low_base: float = 0.3
    """For each rank by which a column's first card is below a king."""
    one_cell: float = 3
    two_cells: float = 7
    three_cells: float = 12
    four_cells: float = 18


class Estimate:
    """Remembers the columns that it has weighed, so it should last for one search."""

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
    total = weights.column + weights.card * len(column) + weights.low_base * (13 - beneath // SUITS)
    lowest_of_suit = [255] * SUITS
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
