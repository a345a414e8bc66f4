"""Leaving out of a way the steps that could as well be made once the next card has been seen.

That never hurts: the player can still make them, and may by then know better.
"""

import numpy as np

from cardtui.games.arrays import Array, best_of_each
from cardtui.games.klondike.batch import Batch, Positions
from cardtui.games.klondike.beam import Ways
from cardtui.games.klondike.bits import PACK


def shortest_ways(batch: Batch, ways: Ways) -> Ways:
    """The ways without the steps that can wait. Each is worth as much as the best that it stands for."""
    ends = postponed(batch, ways.positions, ways.ends)
    best = best_of_each(ends, ways.worth)
    return ways._replace(ends=ends[best], odds=ways.odds[best], worth=ways.worth[best])


def postponed(batch: Batch, positions: Positions, ends: Array) -> Array:
    """For each of these rows, the first row that sees the same card and from which more steps lead to it.

    The positions are those of a search, in the order in which it reached them.
    """
    rows = _candidates(batch, positions, ends)
    candidates = positions.take(rows)
    keys = batch.keys(candidates)
    children, parent, _ = batch.children(candidates)
    child_keys, by_key = batch.keys(children), keys.argsort()
    child = by_key[np.searchsorted(keys[by_key], child_keys) % max(len(keys), 1)]
    is_candidate = keys[child] == child_keys
    first = np.arange(len(rows))
    np.minimum.at(first, child[is_candidate], parent[is_candidate])
    while (first[first] != first).any():
        first = first[first]
    result = np.arange(len(positions.game))
    result[rows] = rows[first]
    return np.asarray(result[ends])


def _candidates(batch: Batch, positions: Positions, ends: Array) -> Array:
    """The rows that see what one of the ends sees, and have played no card of the talon that all of the ends keep."""
    sees = positions.heads & ~PACK | positions.drawing
    wanted, kept = np.zeros_like(batch.games.runs), np.full_like(batch.games.runs, -1)
    np.bitwise_or.at(wanted, positions.game[ends], sees[ends])
    np.bitwise_and.at(kept, positions.game[ends], positions.slots[ends])
    return np.flatnonzero((sees & wanted[positions.game] != 0) & (kept[positions.game] & ~positions.slots == 0))
