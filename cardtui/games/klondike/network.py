"""A small neural network that guesses the odds of winning. `benchmarks/klondike_train.py` makes its weights."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from cardtui.games.arrays import Array, dense, load_weights
from cardtui.games.klondike.batch import Batch, Positions
from cardtui.games.klondike.features import features

LAYERS = 3
"""How many of the matrices in `weights.npz` are this network's. The rest belong to `card_network`."""
_CHUNK, _PART = 4000, 200
"""How many positions have their inputs counted at a time, and how many go through the layers. Both fit the cache."""
_LEAST = 0.001
"""This keeps the log odds of a sure loss or win finite."""


def layers(weights: Sequence[Array], inputs: Array) -> list[Array]:
    """The inputs and each layer's outputs, with a column for each position. The last are the log odds of winning."""
    result = [inputs.astype(np.float32)]
    for matrix in weights:
        sums = dense(matrix, result[-1])
        result.append(sums if matrix is weights[-1] else np.maximum(sums, 0, out=sums))
    return result


def odds(weights: Sequence[Array], batch: Batch, positions: Positions) -> Array:
    """The log odds of winning from each position."""
    result = np.empty(len(positions.game))
    for start in range(0, len(result), _CHUNK):
        inputs = features(batch, positions.take(slice(start, start + _CHUNK)))
        parts = [layers(weights, inputs[:, at : at + _PART])[-1][0] for at in range(0, inputs.shape[1], _PART)]
        result[start : start + _CHUNK] = np.concatenate(parts)
    return result


def chance(odds: Array) -> Array:
    return np.asarray((1 + np.tanh(odds / 2)) / 2)


def log_odds(chances: Array) -> Array:
    return np.asarray(np.log((chances + _LEAST) / (1 - chances + _LEAST)))


@cache
def trained() -> list[Array]:
    return load_weights(__package__)[:LAYERS]
