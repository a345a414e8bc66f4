"""What the coaches that use numpy have in common. A set of cards is a bit mask, and an array holds many sets."""

from importlib.resources import files
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def size(sets: Array) -> Array:
    """How many cards each set has."""
    return np.bitwise_count(sets.view(np.uint64))


def members(sets: Array) -> tuple[Array, Array]:
    """Every card of every set: the set's row, in rising order, and the number of the card's bit."""
    bits = np.unpackbits(sets.astype("<i8").view(np.uint8), bitorder="little")
    found = np.flatnonzero(bits.view(bool))
    return found >> 6, found & 63


def best_of_each(group: Array, scores: Array, number: int = 1) -> Array:
    """The rows with the highest scores in each group, group by group and best first."""
    rows = np.lexsort((-scores, group))
    return rows[np.arange(len(rows)) - np.searchsorted(group[rows], group[rows]) < number]


def leading(scores: Array, margin: float, most: int) -> Array:
    """The few rows whose scores are within a margin of the best, best first."""
    rows = np.argsort(-scores, kind="stable")[:most]
    return np.asarray(rows[scores[rows] >= scores[rows[0]] - margin])


def undecided(chances: Array, margin: float) -> Array:
    """Which chances are further than a margin from both 0 and 1."""
    return np.asarray(np.abs(chances - 0.5) < 0.5 - margin)


def dense(weights: Array, inputs: Array) -> Array:
    """The sums of a network's layer, with the units on the first axis. The last column of `weights` is the bias."""
    sums = weights[:, :-1] @ inputs.reshape(len(inputs), -1)
    sums += weights[:, -1:]
    return np.asarray(sums.reshape(len(sums), *inputs.shape[1:]))


def load_weights(package: str) -> list[Array]:
    """The weights of the network that comes with a game."""
    with files(package).joinpath("weights.npz").open("rb") as file, np.load(file) as arrays:
        return [arrays[name].astype(np.float32) for name in arrays.files]
