"""A beam search of many games at once, for the ways to see another card. The network says what each way is worth."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from cardtui.games.arrays import Array, best_of_each
from cardtui.games.klondike.batch import UNLIMITED, Batch, Positions
from cardtui.games.klondike.bits import PACK
from cardtui.games.klondike.model import Step

Judge = Callable[[Batch, Positions], Array]
"""Gives the log odds of winning from each position."""

WON = 20.0
STEP = 0.004
"""What a step costs in log odds, so that of two ways which are as good the shorter is taken."""
_FEW_PASSES = 4
"""With a limit on passes the search goes this much further, as a good way also plays the cards that it passes."""


class Effort(NamedTuple):
    width: int
    """How many positions of a game are kept after each step."""
    enough: int
    """A game's search ends after this many positions, if a way has been found."""
    most: int


class Shortlist(NamedTuple):
    """Which of a game's ways are looked at more closely."""

    margin: float
    """How far behind the best a way may be, in log odds."""
    most_ways: int


class Ways(NamedTuple):
    """Every position that a search has reached, and which of them end a way."""

    positions: Positions
    parents: Array
    cards: Array
    ends: Array
    odds: Array
    """The log odds of winning from each end."""
    worth: Array
    """The same, less the cost of the steps. Ways are chosen by this."""

    @property
    def game(self) -> Array:
        return self.positions.game[self.ends]

    def steps(self, row: int) -> list[Step]:
        """The steps that lead to a position, without the draw that may end them."""
        steps = []
        while self.parents[row] >= 0:
            if card := int(self.cards[row]):
                steps.append(Step(card, bool(card & self.positions.home[row])))
            row = self.parents[row]
        return steps[::-1]


def find_ways(batch: Batch, judge: Judge, effort: Effort) -> Ways:
    """Search for the ways to turn up a card, to draw unseen cards, or to win."""
    beam = batch.start()
    games = len(beam.game)
    rows, visited = beam.game, np.sort(batch.keys(beam))
    levels, parents, cards, ends = [beam], [np.full(games, -1)], [0 * rows], [batch.is_won(beam)]
    tried, found, total = np.zeros(games, int), ends[0].copy(), games
    enough = effort.enough * np.where(beam.redeals_left == UNLIMITED, 1, _FEW_PASSES)
    while len(rows):
        children, parent, card = batch.children(beam)
        keys, new = np.unique(batch.keys(children), return_index=True)
        is_new = visited[np.searchsorted(visited, keys) % len(visited)] != keys
        visited = np.sort(np.concatenate([visited, keys[is_new]]), kind="stable")
        new = np.sort(new[is_new])
        children = children.take(new)
        is_won = batch.is_won(children)
        is_end = (children.heads > PACK) | (children.drawing > 0) | is_won
        levels.append(children)
        parents.append(rows[parent[new]])
        cards.append(card[new])
        ends.append(is_end)
        tried += np.bincount(children.game, minlength=games)
        tried[children.game[is_won]] = effort.most
        found[children.game[is_end]] = True
        goes_on = tried < np.where(found, enough, effort.most)
        kept = _narrowed(batch, judge, children, np.flatnonzero(~is_end & goes_on[children.game]), effort.width)
        beam, rows, total = children.take(kept), total + kept, total + len(new)
    positions, end_rows = Positions.joined(levels), np.flatnonzero(np.concatenate(ends))
    steps = np.repeat(np.arange(len(levels)), [len(level) for level in ends])[end_rows]
    at_ends = positions.take(end_rows)
    odds = np.where(batch.is_won(at_ends), WON, judge(batch, at_ends))
    worth = odds - STEP * steps
    return Ways(positions, np.concatenate(parents), np.concatenate(cards), end_rows, odds, worth)


def judged_again(batch: Batch, ways: Ways, judge: Judge, shortlist: Shortlist) -> Ways:
    """Only the best ways of each game, rated by a judge that is too slow to rate them all."""
    rows = best_of_each(ways.game, ways.worth, shortlist.most_ways)
    game, worth = ways.game[rows], ways.worth[rows]
    rows = rows[worth >= worth[np.searchsorted(game, game)] - shortlist.margin]
    ends = ways.positions.take(ways.ends[rows])
    odds = np.where(batch.is_won(ends), WON, judge(batch, ends))
    costs = ways.odds[rows] - ways.worth[rows]
    return ways._replace(ends=ways.ends[rows], odds=odds, worth=odds - costs)


def _narrowed(batch: Batch, judge: Judge, positions: Positions, rows: Array, width: int) -> Array:
    """The best of these rows. Only the games that have too many need judging."""
    game = positions.game[rows]
    is_crowded = np.bincount(game)[game] > width
    crowded = rows[is_crowded]
    best = best_of_each(game[is_crowded], judge(batch, positions.take(crowded)), width)
    return np.concatenate([rows[~is_crowded], crowded[best]])
