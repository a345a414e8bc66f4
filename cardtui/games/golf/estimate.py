"""Estimating the chance of a win at the moment before a draw.

The estimate is a sum of weights, one for each feature of the position, read as log-odds. `benchmarks/golf_tune.py`
learns them by self-play.
"""

import math
from functools import cache
from importlib.resources import files
from itertools import pairwise

from cardtui.engine import ACE, JACK, KING
from cardtui.games.golf.board import Board, Taken
from cardtui.games.searches import float_sum

Stock = tuple[int, ...]
"""How many cards of each rank the stock holds."""
Feature = tuple[str | int, ...]
Weights = dict[Feature, float]

RANKS = range(ACE, KING + 1)
MOST_SPARE = 5
MOST_DEPTH = 5
SURE = 30.0
"""Log-odds are clipped to this size, since larger ones mean the same certainty."""


def weights_file(wraps: bool) -> str:
    return "weights_wrap.txt" if wraps else "weights.txt"


@cache
def learned_weights(wraps: bool) -> Weights:
    """Read the weights. Each line of the file is a feature's name, its numbers and its weight."""
    weights: Weights = {}
    for line in files(__package__).joinpath(weights_file(wraps)).read_text(encoding="utf-8").splitlines():
        name, *numbers, weight = line.split()
        weights[name, *map(int, numbers)] = float(weight)
    return weights


class Estimate:
    def __init__(self, board: Board, weights: Weights) -> None:
        self.board, self.weights = board, weights
        # Without wrap the ranks near either end are harder to play, each in its own way.
        self._kinds = [0 if board.wraps or ACE + 1 < rank < JACK else rank for rank in range(KING + 1)]
        self._hosts = [_hosts_of(board, rank) for rank in range(KING + 1)]
        self._shapes = [[self._shape(column[taken:]) for taken in range(len(column) + 1)] for column in board.columns]

    def chance(self, features: list[Feature]) -> float:
        weight = self.weights.get
        odds = float_sum([weight(feature, 0.0) for feature in features])
        return 1 / (1 + math.exp(-max(-SURE, min(SURE, odds))))

    def features(self, taken: Taken, stock: Stock) -> list[Feature] | None:
        """The position's features, or None if it is lost because a rank has too few cards left to be played on."""
        features: list[Feature] = []
        left, depth = [0] * (KING + 1), [MOST_DEPTH] * (KING + 1)
        for column, shapes, gone in zip(self.board.columns, self._shapes, taken, strict=True):
            features += shapes[gone]
            for place, rank in enumerate(column[gone:]):
                left[rank] += 1
                if place < depth[rank]:
                    depth[rank] = place
        cards, draws = sum(left), sum(stock)
        if not draws:
            return None
        stage = min(draws // 4, 3)
        for rank in RANKS:
            if not left[rank]:
                continue
            kind, (below, above) = self._kinds[rank], self._hosts[rank]
            in_stock = stock[below] + stock[above]
            spare = in_stock + left[below] + left[above] - left[rank]
            if spare < 0:
                return None
            features.append(("spare", kind, left[rank], min(spare, MOST_SPARE)))
            features.append(("starters", stage, min(in_stock, 3), depth[rank], min(spare, 2)))
            # The rank that is two higher competes for the cards of the rank in between.
            rival = above and above % KING + 1
            if left[rival] and self._hosts[rival][0] == above:
                beyond = self._hosts[rival][1]
                shared = spare + stock[beyond] + left[beyond] - left[rival]
                if shared < 0:
                    return None
                features.append(("shared", kind, min(shared, MOST_SPARE)))
            if above and left[above]:
                features.append(("neighbours", stage, min(depth[rank], 2), min(depth[above], 2)))
        playable = sum([stock[rank] for rank in RANKS if 0 in [depth[each] for each in self.board.follows[rank]]])
        features.append(("playable", stage, 5 * playable // draws))
        features += [("cards", cards), ("draws", draws), ("pace", stage, (cards - 2 * draws) // 2)]
        return features

    def _shape(self, column: tuple[int, ...]) -> list[Feature]:
        """The features that depend on one column alone."""
        features: list[Feature] = [("height", min(len(column), MOST_DEPTH))]
        for place, rank in enumerate(column[:MOST_DEPTH]):
            if self._kinds[rank]:
                features.append(("covers", rank, min(len(column) - place - 1, 2)))
        for upper, lower in pairwise(column):
            apart = min(abs(upper - lower), KING - abs(upper - lower)) if self.board.wraps else abs(upper - lower)
            if apart <= 3:
                features.append(("apart", apart, int(lower in self.board.follows[upper])))
        return features


def _hosts_of(board: Board, rank: int) -> tuple[int, int]:
    """The ranks below and above on which this one may be played, with 0 for one that is missing."""
    below, above = (rank - 2) % KING + 1, rank % KING + 1
    return below if rank in board.follows[below] else 0, above if rank in board.follows[above] else 0
