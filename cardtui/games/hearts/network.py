"""The two small networks that choose the cards in the search's trial hands: one passes, and one plays."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

import numpy as np

from cardtui.games.arrays import Array, load_weights
from cardtui.games.hearts.batch import HeartsBatch
from cardtui.games.hearts.features import Features, features
from cardtui.games.hearts.scoring import PASSED
from cardtui.games.tricks.batch import PLACES


class Network(NamedTuple):
    """Each matrix has a row for each unit, whose last column is the bias. The first two feed the same units."""

    of_deal: Array
    of_card: Array
    hidden: Array
    last: Array

    def layers(self, given: Features) -> list[Array]:
        """The two hidden layers, with a row for each card, and then how much each card is preferred."""
        first = given.of_cards.T @ self.of_card[:, :-1].T
        first += (given.of_deals.T @ self.of_deal[:, :-1].T + self.of_deal[:, -1])[given.deal]
        second = np.maximum(first, 0, out=first) @ self.hidden[:, :-1].T
        second += self.hidden[:, -1]
        return [first, second, np.maximum(second, 0, out=second) @ self.last[0, :-1]]

    def choose(self, batch: HeartsBatch, choices: Array, generator: np.random.Generator, noise: float = 1) -> Array:
        """One of the choices in each deal, drawn by the network's preferences. With no `noise`, it is the favourite."""
        is_open = choices & (choices - 1) != 0
        if not is_open.any():
            return choices
        given = features(batch, choices * is_open)
        chosen, picked = choices.copy(), draw(self.layers(given)[-1], given.deal, generator, noise)
        chosen[given.deal[picked]] = given.cards[picked]
        return chosen

    def chances(self, batch: HeartsBatch, choices: Array) -> tuple[Features, Array]:
        """How likely `choose` is to draw each card."""
        given = features(batch, choices)
        return given, softmax(self.layers(given)[-1], given.deal)


def _highest_of_deal(values: Array, deal: Array) -> Array:
    highest = np.full(deal[-1] + 1, -np.inf, values.dtype)
    np.maximum.at(highest, deal, values)
    return np.asarray(highest[deal])


def softmax(preferences: Array, deal: Array) -> Array:
    weights = np.exp(preferences - _highest_of_deal(preferences, deal))
    return np.asarray(weights / np.bincount(deal, weights)[deal])


def draw(preferences: Array, deal: Array, generator: np.random.Generator, noise: float = 1) -> Array:
    """Draw a card in each deal, and mark it as True. Adding Gumbel noise and taking the highest samples the softmax."""
    merits = preferences - noise * np.log(generator.standard_exponential(len(deal)))
    return np.asarray(merits == _highest_of_deal(merits, deal))


class Networks(NamedTuple):
    passing: Network
    playing: Network

    def passes(self, hands: Array, counts_jack: bool, generator: np.random.Generator) -> Array:
        """The cards to pass from each hand, which are chosen one after another."""
        kept = hands
        for _ in range(PASSED):
            kept = kept ^ self.passing.choose(alone(kept, counts_jack), kept, generator)
        return np.asarray(hands ^ kept)


def alone(hands: Array, counts_jack: bool) -> HeartsBatch:
    """A batch in which each of the hands is to move, and nothing else is known."""
    nothing = np.zeros((4, len(hands)), np.int64)
    return HeartsBatch(hands * (PLACES == 0), nothing, nothing, nothing[0], counts_jack)


@cache
def trained() -> Networks:
    weights = load_weights(__package__)
    return Networks(Network(*weights[:4]), Network(*weights[4:]))
