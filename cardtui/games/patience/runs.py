"""Moving a run card by card, through the free cells and the empty columns."""

from functools import cache


@cache
def run_cost(length: int, cells: int, columns: int) -> int:
    """How many single moves a run takes, with this many free cells and spare empty columns. The run must fit."""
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
