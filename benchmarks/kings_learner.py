"""Gradient descent for the Kill the Kings network. `kings_train` supplies the examples."""

import itertools
from typing import NamedTuple

import numpy as np

from benchmarks.soap import Soap
from cardtui.games.arrays import Array, dense, size
from cardtui.games.kings.features import Features, features
from cardtui.games.kings.network import Network
from cardtui.games.kings.positions import Positions
from cardtui.games.kings.rules import KINGS

COLUMN_UNITS = 96
HIDDEN = (256, 96, 32)
DECAY = 0.02
LUCK_WEIGHT = 0.5
"""How much an error in the luck of a draw counts, against one in the chance of winning."""


class Examples(NamedTuple):
    """Positions, each with the card drawn next, what that card changed in its chance, and what it proved worth."""

    positions: Positions
    drawn: Array
    change: Array
    worth: Array

    @staticmethod
    def joined(parts: list["Examples"]) -> "Examples":
        positions, *others = zip(*parts, strict=True)
        return Examples(Positions.joined(positions), *map(np.concatenate, others))

    def take(self, rows: Array) -> "Examples":
        return Examples(self.positions.take(rows), self.drawn[rows], self.change[rows], self.worth[rows])


class Learner:
    """Trains a network, and beside it a layer that guesses how lucky each draw was.

    Most of what happens to a position's chance is the luck of the next card. The guess averages zero over the
    deck however poor it is, so taking it away from the results removes much of their noise and adds no bias.
    """

    def __init__(self, example: Positions, rng: np.random.Generator) -> None:
        columns, table = features(example)
        sizes = (len(KINGS) * COLUMN_UNITS + len(table.inputs), *HIDDEN, 1)
        shapes = [(len(columns.inputs), COLUMN_UNITS), (len(table.inputs), COLUMN_UNITS), *itertools.pairwise(sizes)]
        self.network = Network([rng.normal(0, 0.7 * wide**-0.5, (narrow, wide + 1)) for wide, narrow in shapes])
        sets = len(KINGS) * len(columns.deck_sets) + len(table.deck_sets)
        self.luck_weights = np.zeros((sets, HIDDEN[0] + 1), np.float32)
        self.optimisers = [Soap(weights, DECAY) for weights in (*self.network.weights, self.luck_weights)]

    def luck(self, positions: Positions, drawn: Array) -> Array:
        """A guess at how much each drawn card adds to the chance of winning."""
        columns, table = features(positions)
        layers = self.network.layers(columns.inputs, table.inputs)
        return self._luck(layers, _surprises(columns, table, positions.deck, drawn))

    def _luck(self, layers: list[Array], surprises: Array) -> Array:
        chances = layers[-1]
        return np.sqrt(chances * (1 - chances)) * (dense(self.luck_weights, layers[1]) * surprises).sum(axis=0)

    def learn(self, examples: Examples, rate: float) -> None:
        columns, table = features(examples.positions)
        layers = self.network.layers(columns.inputs, table.inputs)
        surprises = _surprises(columns, table, examples.positions.deck, examples.drawn)
        luck_error = LUCK_WEIGHT * (self._luck(layers, surprises) - examples.change).astype(np.float32) * surprises
        slopes = [_slope(luck_error, layers[1])]
        error = (layers[-1] - examples.worth).astype(np.float32)[None]
        for depth, weights in reversed(list(enumerate(self.network.weights[2:]))):
            slopes.append(_slope(error, layers[depth]))
            error = weights[:, :-1].T @ error
            if depth == 1:
                error += self.luck_weights[:, :-1].T @ luck_error
            error *= layers[depth] > 0
        error = error[: len(KINGS) * COLUMN_UNITS].reshape(COLUMN_UNITS, len(KINGS), -1)
        slopes += [_slope(error.sum(axis=1), table.inputs), _slope(error, columns.inputs)]
        for optimiser, slope in zip(self.optimisers, reversed(slopes), strict=True):
            optimiser.descend(slope, rate)


def _surprises(columns: Features, table: Features, deck: Array, drawn: Array) -> Array:
    """For each set that the features count: whether the drawn card is in it, less the chance of that."""
    sets = np.vstack([*columns.deck_sets, *(cards & deck for cards in table.deck_sets)])
    expected = size(sets & deck) / np.maximum(size(deck), 1).astype(np.float32)
    return size(sets & drawn) - expected


def _slope(error: Array, inputs: Array) -> Array:
    """The gradient of a layer's weights, averaged over the positions."""
    flat = error.reshape(len(error), -1)
    slope = np.hstack([flat @ inputs.reshape(len(inputs), -1).T, flat.sum(axis=1, keepdims=True)])
    return slope / error.shape[-1]
