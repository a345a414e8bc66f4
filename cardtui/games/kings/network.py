"""A small neural network that guesses the chance of winning. `benchmarks/kings_train.py` makes its weights."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

import numpy as np

from cardtui.games.arrays import Array, dense, load_weights
from cardtui.games.kings.features import features
from cardtui.games.kings.positions import Positions

_CHUNK = 1024
"""How many rows are evaluated at a time. They are few enough to stay in the processor's cache."""


class Network:
    """The first layer reads each column, and the table, with the same weights. Dense layers then combine the four."""

    def __init__(self, weights: Sequence[Array]) -> None:
        self.weights = [array.astype(np.float32) for array in weights]

    def layers(self, columns: Array, table: Array) -> list[Array]:
        """The inputs of every layer after the first, and then the chance of winning."""
        column_weights, table_weights, *hidden, last = self.weights
        first = dense(column_weights, columns)
        first += dense(table_weights, table)[:, None]
        np.maximum(first, 0, out=first)
        result = [np.concatenate([first.reshape(-1, table.shape[1]), table])]
        for weights in hidden:
            sums = dense(weights, result[-1])
            result.append(np.maximum(sums, 0, out=sums))
        odds = dense(last, result[-1])[0]
        return [*result, 1 / (1 + np.exp(-odds.clip(-30, 12)))]

    def chances(self, positions: Positions) -> Array:
        """The chance of winning each position, if the next move is a draw or the deck is spent."""
        result = np.empty(positions.rows)
        for start in range(0, positions.rows, _CHUNK):
            rows = np.arange(start, min(start + _CHUNK, positions.rows))
            columns, table = features(positions.take(rows))
            result[rows] = self.layers(columns.inputs, table.inputs)[-1]
        result[positions.won] = 1
        return result


@cache
def trained() -> Network:
    return Network(load_weights(__package__))
