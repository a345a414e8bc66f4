"""A slower and better network for limited passes. `benchmarks/klondike_train_cards.py` makes its weights.

Counts of cards cannot show that one particular card will be stranded. So a small network looks at each card that has
yet to move, and the sum of its outputs joins the counts in a network like that of `network`.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from cardtui.games.arrays import Array, dense, load_weights
from cardtui.games.klondike.batch import Batch, Positions
from cardtui.games.klondike.card_features import CardInputs, card_features
from cardtui.games.klondike.features import features
from cardtui.games.klondike.network import LAYERS

_CHUNK, _PART = 2000, 100
"""How many positions have their inputs made at a time, and how many go through the layers. Both fit the cache."""


class Layers(NamedTuple):
    """The inputs and each layer's outputs."""

    of_cards: list[Array]
    pooled: Array
    """The sums of the last of `of_cards` over each position's cards."""
    of_positions: list[Array]
    """The last of these are the log odds of winning."""


def card_layers(weights: Sequence[Array], counts: Array, cards: CardInputs) -> Layers:
    first, second, last, *for_cards, joining = weights
    of_cards = [cards.unpacked().astype(np.float32)]
    for matrix in for_cards:
        of_cards.append(_rectified(dense(matrix, of_cards[-1])))
    pooled = np.zeros((len(of_cards[-1]), counts.shape[1]), np.float32)
    starts = np.flatnonzero(np.diff(cards.rows, prepend=-1))
    pooled[:, cards.rows[starts]] = np.add.reduceat(of_cards[-1], starts, axis=1)
    inputs = counts.astype(np.float32)
    joined = dense(joining, pooled)
    wide = _rectified(dense(first, inputs) + joined[: len(first)])
    narrow = _rectified(dense(second, wide) + joined[len(first) :])
    return Layers(of_cards, pooled, [inputs, wide, narrow, dense(last, narrow)])


def _rectified(sums: Array) -> Array:
    return np.asarray(np.maximum(sums, 0, out=sums))


def card_odds(weights: Sequence[Array], batch: Batch, positions: Positions) -> Array:
    """The log odds of winning from each position."""
    result = np.empty(len(positions.game))
    for start in range(0, len(result), _CHUNK):
        chunk = positions.take(slice(start, start + _CHUNK))
        counts, cards = features(batch, chunk), card_features(batch, chunk)
        for at in range(0, len(chunk.game), _PART):
            layers = card_layers(weights, counts[:, at : at + _PART], cards.of_rows(at, at + _PART))
            result[start + at : start + at + _PART] = layers.of_positions[-1][0]
    return result


@cache
def trained_on_cards() -> list[Array]:
    return load_weights(__package__)[LAYERS:]
