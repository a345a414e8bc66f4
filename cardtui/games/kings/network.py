"""A small neural network that guesses the chance of winning. `benchmarks/kings_tune.py` makes its weights."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from importlib.resources import files

import numpy as np

from cardtui.engine import KING, Card, Suit
from cardtui.games.kings.positions import CARDS, DEAD, FITTING, STAGES, Array, Positions, mask, size
from cardtui.games.kings.rules import Kill, link

_NEAR = 5
"""How many ranks below a column's last card are looked at one by one."""
_CHUNK = 1024
"""How many rows are evaluated at a time. They are few enough to stay in the processor's cache."""


def _groups(last: Card) -> list[int]:
    """The sets of cards that matter to a column. They are relative to its last card, so all suits share weights."""
    own, other, another, twin = (Suit(last.suit ^ flip) for flip in range(len(Suit)))
    lower = range(1, last.rank)
    return [
        *(_cards([last.rank - gap], suits) for suits in ([own], [other, another]) for gap in range(1, _NEAR + 1)),
        *(_cards(lower, [suit]) for suit in (own, other, another, twin)),
        _cards([last.rank], list(Suit)),
        _cards(range(last.rank + 1, KING), list(Suit)),
    ]


def _cards(ranks: Sequence[int], suits: Sequence[Suit]) -> int:
    return mask(Card(rank, suit) for rank in ranks if rank > 0 for suit in suits)


def _by_column(living: Array) -> Array:
    """Add a row of zeros for a dead column."""
    return np.concatenate([living, np.zeros_like(living[:1])])


_GROUPS = _by_column(np.repeat([_groups(card) for card in CARDS], len(STAGES), axis=0))
_LAST_RANK = _by_column(np.repeat([card.rank for card in CARDS], len(STAGES)))
_SHAPE = np.hstack(
    [_LAST_RANK[:, None] > np.arange(KING), _by_column(np.tile(np.eye(len(STAGES), dtype=bool), (len(CARDS), 1)))]
)
_RANKS = np.array([_cards([rank], list(Suit)) for rank in range(1, KING)])
_RED = _cards(range(1, KING), [Suit.HEARTS, Suit.DIAMONDS])
_BELOW = np.array([_cards(range(1, rank), list(Suit)) for rank in range(KING + 1)])
_LINKS = {
    kill: _by_column(
        np.repeat([mask(card for card in CARDS if link(last, card) is kill) for last in CARDS], len(STAGES))
    )
    for kill in Kill
}
_SHORT = {
    kill: _by_column(np.tile([kill.needs - (length if plan is kill else 1) for plan, length in STAGES], len(CARDS)))
    + (_LAST_RANK == KING)
    for kill in Kill
}


def _nearness(columns: Array, reserve: Array) -> list[Array]:
    """For each column and kill, whether the reserve's cards would finish it, or leave it one card short."""
    help_at_hand = {kill: size(reserve & _LINKS[kill][columns]) for kill in (Kill.RANK, Kill.SUIT)}
    chain, last = np.zeros(columns.shape, np.uint8), columns
    for _ in range(Kill.COLOUR.needs - 1):
        followers = reserve & _LINKS[Kill.COLOUR][last]
        chain += followers != 0
        last = (np.frexp(followers)[1] - 1) * len(STAGES)  # The highest follower; with none, an ace takes over.
        np.maximum(last, 0, out=last)
    help_at_hand[Kill.COLOUR] = chain
    short = [_SHORT[kill][columns] - cards for kill, cards in help_at_hand.items()]
    return [chain, *(cards <= most for cards in short for most in (0, 1))]


def features(positions: Positions) -> Array:
    """The network's inputs. Nearly all are counts of cards in the deck and in the reserve."""
    rows, deck, reserve = positions.rows, positions.deck[:, None], positions.reserve[:, None]
    columns = -np.sort(-np.where(positions.columns == DEAD, -1, positions.columns), axis=1)  # Highest first, dead last.
    groups, fitting, below = _GROUPS[columns].reshape(rows, -1), FITTING[columns], _BELOW[_LAST_RANK[columns]]
    homeless = ~np.bitwise_or.accumulate(fitting, axis=1)
    coming, held = size(deck & _RANKS), size(reserve & _RANKS)
    triple = coming + held >= 3
    triples, pairs = (triple @ _RANKS)[:, None], ((triple & (held >= 2)) @ _RANKS)[:, None]
    of_deck = [size(deck & groups), size(deck & homeless), coming, size(deck), size(deck & triples & below)]
    exact = [
        _SHAPE[columns].reshape(rows, -1),
        *_nearness(columns, reserve),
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
        positions.free[:, None] > np.arange(4),
        size(deck) > np.arange(0, 12, 2),
    ]
    counts = np.concatenate([part.view(np.uint8) for part in (*of_deck, *exact)], axis=1).astype(np.float32)
    # Square roots keep a full deck's counts small, and give most weight to the last few cards of a kind.
    width = sum(part.shape[1] for part in of_deck)
    np.sqrt(counts[:, :width], out=counts[:, :width])
    return counts


class Network:
    """A network of dense layers. `weights` holds each layer's matrix and then its bias."""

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

    def chances(self, positions: Positions) -> Array:
        """The chance of winning each position, if the next move is a draw or the deck is spent."""
        result = np.empty(positions.rows)
        for start in range(0, positions.rows, _CHUNK):
            rows = np.arange(start, min(start + _CHUNK, positions.rows))
            result[rows] = self.layers(features(positions.take(rows)))[-1][:, 0]
        result[positions.won] = 1
        return result


@cache
def trained() -> Network:
    with files(__package__).joinpath("weights.npz").open("rb") as file, np.load(file) as arrays:
        return Network([arrays[name] for name in arrays.files])
