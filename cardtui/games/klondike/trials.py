"""Playing several positions of one game on, each against the same guesses at the order of the unseen cards."""

from math import ceil
from random import Random

import numpy as np

from cardtui.games.arrays import Array, best_of_each, size, undecided
from cardtui.games.klondike.batch import BY_NUMBER, Batch, Positions
from cardtui.games.klondike.beam import Effort, Judge, find_ways
from cardtui.games.klondike.network import chance

EFFORT = Effort(width=6, enough=50, most=300)
DECIDED = 0.015
"""A trial is not played on if its chance is this near to 0 or 1."""


class TrialGames:
    """A trial for each start and order. A trial's player knows no more than the real one would."""

    def __init__(self, batch: Batch, starts: Positions, least_orders: int, rng: Random) -> None:
        """Each start is a position that is about to see another card."""
        self.work = 0
        """How many positions the trials have reached."""
        self._orders = _orders(batch.games.unseen, least_orders, rng)
        self._chances = np.zeros((len(starts.game), len(self._orders)))
        self._start, self._order = np.divmod(np.arange(self._chances.size), len(self._orders))
        self._batch, self._positions = batch, starts.take(self._start)

    def play_on(self, starts: Array, judge: Judge) -> Array:
        """Play the trials of these starts to their next unseen card, and give each start's mean chance of winning."""
        rows = np.flatnonzero(np.isin(self._start, starts))
        if len(rows):
            start, order = self._start[rows], self._order[rows]
            self._batch = Batch(self._batch.after_seeing(self._positions.take(rows), self._orders[order]))
            ways = find_ways(self._batch, judge, EFFORT)
            self.work += len(ways.parents)
            best = best_of_each(ways.game, ways.worth)
            games, chances = ways.game[best], chance(ways.odds[best])
            # A trial that has found no way on is lost.
            self._chances[start, order] = 0
            self._chances[start[games], order[games]] = chances
            is_open = undecided(chances, DECIDED)
            self._start, self._order = start[games[is_open]], order[games[is_open]]
            self._positions = ways.positions.take(ways.ends[best[is_open]])
        return np.asarray(self._chances[starts].mean(axis=1))


def _orders(unseen: Array, least: int, rng: Random) -> Array:
    """Shuffles of the unseen cards, each cut at every place, so that all the cards come first equally often."""
    cards, orders = int(size(unseen)[0]), []
    for _ in range(ceil(least / cards)):
        places = np.where(unseen & BY_NUMBER, [rng.random() for _ in BY_NUMBER], 1).argsort(kind="stable").argsort()
        orders.append((places - np.arange(cards)[:, None]) % cards)
    return np.concatenate(orders)
