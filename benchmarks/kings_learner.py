"""Gradient descent for the Kill the Kings network. `kings_tune` supplies the lessons."""

import itertools
from typing import NamedTuple

import numpy as np

from cardtui.games.kings.features import Features, features
from cardtui.games.kings.network import Network, dense
from cardtui.games.kings.positions import Array, Positions, size
from cardtui.games.kings.rules import KINGS

COLUMN_UNITS = 64
HIDDEN = (208, 80, 32)
DECAY = 0.02
LUCK_WEIGHT = 0.5
"""How much an error in the luck of a draw counts, against one in the chance of winning."""


class Lessons(NamedTuple):
    """Positions, each with the card drawn next, what that card changed in its chance, and what it proved worth."""

    positions: Positions
    drawn: Array
    change: Array
    worth: Array

    @staticmethod
    def joined(parts: list["Lessons"]) -> "Lessons":
        positions, *others = zip(*parts, strict=True)
        return Lessons(Positions.joined(positions), *map(np.concatenate, others))

    def take(self, rows: Array) -> "Lessons":
        return Lessons(self.positions.take(rows), self.drawn[rows], self.change[rows], self.worth[rows])


class Soap:
    """Adam along the principal axes of a matrix's gradients (Vyas and others, 2024). It needs far fewer lessons."""

    def __init__(self, weights: Array) -> None:
        self.weights, self.steps = weights, 0
        self.mean, self.square = np.zeros_like(weights), np.zeros_like(weights)
        self.spreads = [np.eye(length, dtype=np.float32) * 1e-12 for length in weights.shape]

    def descend(self, slope: Array, rate: float) -> None:
        slope = slope + 1e-12  # Keeps an idle unit's averages from sinking to denormal numbers, which are slow.
        for spread, side in zip(self.spreads, (slope, slope.T), strict=True):
            spread += 0.02 * (side @ side.T - spread)
        if self.steps < 10 or self.steps % 40 == 0:
            self.axes = [np.linalg.eigh(spread).eigenvectors for spread in self.spreads]
        self.steps += 1
        left, right = self.axes
        self.mean += 0.1 * (slope - self.mean)
        self.square += 0.01 * ((left.T @ slope @ right) ** 2 + 1e-20 - self.square)
        step = (left.T @ self.mean @ right) / (np.sqrt(self.square / (1 - 0.99**self.steps)) + 1e-8)
        self.weights -= rate * min(1, self.steps / 50) * (left @ step @ right.T + DECAY * self.weights)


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
        self.optimisers = [Soap(weights) for weights in (*self.network.weights, self.luck_weights)]

    def luck(self, positions: Positions, drawn: Array) -> Array:
        """A guess at how much each drawn card adds to the chance of winning."""
        columns, table = features(positions)
        layers = self.network.layers(columns.inputs, table.inputs)
        return self._luck(layers, _surprises(columns, table, positions.deck, drawn))

    def _luck(self, layers: list[Array], surprises: Array) -> Array:
        chances = layers[-1]
        return np.sqrt(chances * (1 - chances)) * (dense(self.luck_weights, layers[1]) * surprises).sum(axis=0)

    def learn(self, lessons: Lessons, rate: float) -> None:
        columns, table = features(lessons.positions)
        layers = self.network.layers(columns.inputs, table.inputs)
        surprises = _surprises(columns, table, lessons.positions.deck, lessons.drawn)
        luck_error = LUCK_WEIGHT * (self._luck(layers, surprises) - lessons.change).astype(np.float32) * surprises
        slopes = [_slope(luck_error, layers[1])]
        error = (layers[-1] - lessons.worth).astype(np.float32)[None]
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
