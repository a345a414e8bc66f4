"""A small neural network that rates the plays of a game of two. `benchmarks/shithead_train.py` makes its weights."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from cardtui.games.arrays import Array, load_weights
from cardtui.games.shithead import features
from cardtui.games.shithead.batch import GAMBLING, ONE, TAKING, TURNING_UP, ArrayRules, Piles, numbers
from cardtui.games.shithead.features import Views
from cardtui.games.shithead.packed import NO_RANK, Play
from cardtui.games.shithead.rules import ShitheadRules
from cardtui.games.shithead.state import ShitheadState

VALUE_WEIGHT, CORRECTION_WEIGHT = 12, 4
"""The network gives the log odds of winning after a play, and a correction. Their weighted sum is its preference."""
_GOING_OUT = 100
"""A play that wins at once is preferred by this much more."""
_RANKS = np.array([*range(NO_RANK), TAKING, GAMBLING, TURNING_UP])


class Network:
    """`weights` has a matrix for the position's inputs, and then a matrix and a bias for each of three layers."""

    def __init__(self, weights: Sequence[Array]) -> None:
        self.weights = [array.astype(np.float32) for array in weights]

    def layers(self, positions: Array, plays: Array, rows: Array) -> tuple[Array, Array, Array]:
        """Each layer's outputs, for plays made in these rows of the positions."""
        of_position, of_play, first_bias, middle, middle_bias, last, last_bias = self.weights
        first = plays @ of_play
        first += (positions @ of_position + first_bias).take(rows, axis=0)
        np.maximum(first, 0, out=first)
        second = np.maximum(first @ middle + middle_bias, 0)
        return first, second, second @ last + last_bias


class Ratings(NamedTuple):
    """Every legal play in some positions."""

    rows: Array
    """The position in which each play is made, in rising order."""
    rank: Array
    number: Array
    value: Array
    """The chance of winning after the play."""
    preference: Array
    """The log of how often the play was made in training, apart from a constant for each position."""
    position_inputs: Array
    play_inputs: Array


def value_and_preference(outputs: Array) -> tuple[Array, Array]:
    odds, correction = outputs.T
    return 1 / (1 + np.exp(-odds.clip(-30, 15))), VALUE_WEIGHT * odds + CORRECTION_WEIGHT * correction


def rate(packer: ArrayRules, network: Network, views: Views, piles: Piles) -> Ratings:
    held = np.where(views.hand, views.hand, views.up)
    may_gamble = (views.deck > 0) & packer.rules.gamble
    most = np.column_stack([numbers(held & packer.fits[piles.in_force]), piles.cards != 0, may_gamble, held == 0])
    rows, columns, fewer = np.nonzero(most[:, :, None] > np.arange(4))
    rank = _RANKS[columns]
    number = (fewer + 1) * (rank >= 0)

    each = views.take(rows)
    positions = features.of_positions(packer, views)
    plays = features.of_plays(packer, each, piles.take(rows), rank, number)
    value, preference = value_and_preference(network.layers(positions, plays, rows)[-1])
    goes_out = (each.hand + each.up == ONE[rank] * number) & (number > 0) & (each.down == 0) & (each.deck == 0)
    value[goes_out] = 1
    preference[goes_out] += _GOING_OUT
    return Ratings(rows, rank, number, value, preference, positions, plays)


def preferences(rules: ShitheadRules, view: ShitheadState) -> dict[Play, float]:
    """The trained network's preference for each play of the seat to move. Its favourite has 0, and the others less."""
    packer = _packer(rules)
    rated = rate(packer, trained(), Views.of(packer, view), Piles(*np.array(packer.pile(view))[:, None]))
    plays = zip(rated.rank.tolist(), rated.number.tolist(), strict=True)
    return dict(zip(plays, (rated.preference - rated.preference.max()).tolist(), strict=True))


@lru_cache(maxsize=16)
def _packer(rules: ShitheadRules) -> ArrayRules:
    return ArrayRules(rules)


@cache
def trained() -> Network:
    return Network(load_weights(__package__))
