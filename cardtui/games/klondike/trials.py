"""Playing several positions of one game on, each against the same guesses at the order of the unseen cards."""

from collections.abc import Callable
from math import ceil
from random import Random

import numpy as np

from cardtui.games.arrays import Array, best_of_each, size, undecided
from cardtui.games.klondike.batch import BY_NUMBER, Batch, Positions
from cardtui.games.klondike.beam import Ways
from cardtui.games.klondike.network import chance
from cardtui.games.klondike.postponing import postponed

Searcher = Callable[[Batch], Ways]
"""Finds and rates the ways on in each game."""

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
        self._batch, self._positions = batch, starts
        self._position = self._start
        """Each trial's row in `_positions`. Trials share one for as long as they have seen the same cards."""

    def play_on(self, starts: Array, search: Searcher) -> Array:
        """Play the trials of these starts to their next unseen card, and give each start's mean chance of winning."""
        rows = np.flatnonzero(np.isin(self._start, starts))
        if len(rows):
            self._play(self._start[rows], self._order[rows], self._position[rows], search)
        return np.asarray(self._chances[starts].mean(axis=1))

    def _play(self, start: Array, order: Array, position: Array, search: Searcher) -> None:
        games = self._batch.after_seeing(self._positions.take(position), self._orders[order])
        seen = np.column_stack([position, games.runs, games.order])
        _, distinct, game = np.unique(seen, axis=0, return_index=True, return_inverse=True)
        self._batch = Batch(games.take(distinct))
        ways = search(self._batch)
        self.work += len(ways.parents)
        best = best_of_each(ways.game, ways.worth)
        self._positions = ways.positions.take(postponed(self._batch, ways.positions, ways.ends[best]))
        # A game in which no way on was found is lost.
        chances = np.zeros(len(distinct))
        chances[self._positions.game] = chance(ways.odds[best])
        self._chances[start, order] = chances[game]
        is_open = undecided(chances[game], DECIDED)
        self._start, self._order = start[is_open], order[is_open]
        self._position = np.searchsorted(self._positions.game, game[is_open])


def _orders(unseen: Array, least: int, rng: Random) -> Array:
    """Shuffles of the unseen cards, each cut at every place, so that all the cards come first equally often."""
    cards, orders = int(size(unseen)[0]), []
    for _ in range(ceil(least / cards)):
        places = np.where(unseen & BY_NUMBER, [rng.random() for _ in BY_NUMBER], 1).argsort(kind="stable").argsort()
        orders.append((places - np.arange(cards)[:, None]) % cards)
    return np.concatenate(orders)
