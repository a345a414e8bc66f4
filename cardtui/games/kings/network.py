"""A small neural network that guesses the chance of winning. `benchmarks/kings_tune.py` makes its weights."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from importlib.resources import files

import numpy as np

from cardtui.engine import KING, QUEEN, Card, Suit
from cardtui.games.kings.tables import CARDS, DEAD, FITTING, STAGES, Array, Tables, mask, size

_NEAR = 5
"""How many ranks below a column's last card are looked at one by one."""
_CHUNK = 1024
"""Rows weighed at a time: few enough to stay in the processor's cache."""


def _groups(last: Card) -> list[int]:
    """Sets of cards that matter to a column, told relative to its last card so that all suits learn together."""
    own, other, another, twin = (Suit(last.suit ^ flip) for flip in range(len(Suit)))
    kinds = ((own,), (other, another), (twin,))
    lower = range(1, last.rank)
    return [
        *(_cards([last.rank - gap], suits) for suits in kinds for gap in range(1, _NEAR + 1)),
        *(_cards(lower, [suit]) for suit in (own, other, another, twin)),
        _cards([last.rank], list(Suit)),
        _cards(range(last.rank + 1, KING), list(Suit)),
    ]


def _cards(ranks: Sequence[int], suits: Sequence[Suit]) -> int:
    return mask(Card(rank, suit) for rank in ranks if rank > 0 for suit in suits)


def _by_column(living: Array) -> Array:
    """Add the dead column's row, which is all noughts."""
    return np.concatenate([living, np.zeros_like(living[:1])])


_GROUPS = _by_column(np.repeat([_groups(card) for card in CARDS], len(STAGES), axis=0))
_LAST_RANK = _by_column(np.repeat([card.rank for card in CARDS], len(STAGES)))
_SHAPE = np.hstack(
    [_LAST_RANK[:, None] > np.arange(KING), _by_column(np.tile(np.eye(len(STAGES), dtype=bool), (len(CARDS), 1)))]
)
_RANKS = np.array([_cards([rank], list(Suit)) for rank in range(1, KING)])
_RED = _cards(range(1, KING), [Suit.HEARTS, Suit.DIAMONDS])
_BELOW = np.array([_cards(range(1, rank), list(Suit)) for rank in range(KING + 1)])


def features(tables: Tables) -> Array:
    """What the network is told: nearly all are counts of cards, in the deck and in the reserve."""
    rows, deck, reserve = tables.rows, tables.deck[:, None], tables.reserve[:, None]
    columns = -np.sort(-np.where(tables.columns == DEAD, -1, tables.columns), axis=1)  # Highest first, dead last.
    groups, fitting, below = _GROUPS[columns].reshape(rows, -1), FITTING[columns], _BELOW[_LAST_RANK[columns]]
    homeless = ~np.bitwise_or.accumulate(fitting, axis=1)
    coming, held = size(deck & _RANKS), size(reserve & _RANKS)
    triple = coming + held >= 3
    triples, pairs = (triple @ _RANKS)[:, None], ((triple & (held >= 2)) @ _RANKS)[:, None]
    of_deck = [size(deck & groups), size(deck & homeless), coming, size(deck), size(deck & triples & below)]
    exact = [
        _SHAPE[columns].reshape(rows, -1),
        size(reserve & groups),
        size(reserve & homeless),
        size(reserve & triples & fitting),
        size(reserve & triples & below),
        size(reserve & pairs & fitting),
        size(reserve & pairs & below),
        size(reserve & _RED & _RANKS),
        held,
        held >= 2,
        triple,
        tables.free[:, None] > np.arange(4),
        size(deck) > np.arange(0, QUEEN, 2),
    ]
    counts = np.concatenate([part.view(np.uint8) for part in (*of_deck, *exact)], axis=1).astype(np.float32)
    # Roots keep a full deck's counts small, and the last few cards of a kind are those that matter.
    width = sum(part.shape[1] for part in of_deck)
    np.sqrt(counts[:, :width], out=counts[:, :width])
    return counts


class Network:
    """Dense layers: `weights` holds each one's matrix and then its bias."""

    def __init__(self, weights: Sequence[Array]) -> None:
        self.weights = [array.astype(np.float32) for array in weights]

    def layers(self, inputs: Array) -> list[Array]:
        """The inputs and every layer's outputs. The last is the chance of winning."""
        result = [inputs]
        for matrix, bias in zip(self.weights[:-2:2], self.weights[1::2], strict=False):
            layer = result[-1] @ matrix
            layer += bias
            result.append(np.maximum(layer, 0, out=layer))
        odds = result[-1] @ self.weights[-2] + self.weights[-1]
        return [*result, 1 / (1 + np.exp(-odds.clip(-30, 12)))]

    def chances(self, tables: Tables) -> Array:
        """The chance of winning each position, if the next move is a draw or the deck is spent."""
        result = np.empty(tables.rows)
        for start in range(0, tables.rows, _CHUNK):
            rows = np.arange(start, min(start + _CHUNK, tables.rows))
            result[rows] = self.layers(features(tables.take(rows)))[-1][:, 0]
        result[tables.won] = 1
        return result


@cache
def trained() -> Network:
    with files(__package__).joinpath("weights.npz").open("rb") as file, np.load(file) as arrays:
        return Network([arrays[name] for name in arrays.files])
