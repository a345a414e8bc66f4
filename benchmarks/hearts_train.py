"""Train the networks of Hearts' `hard` from nothing.

python -m benchmarks.hearts_train [--rounds N] [--out FILE]

Each round plays some random deals, drawing each card by the networks' preferences, and takes one step along the
gradient of the policy. A critic, which sees all four hands, tells how much each card changed the likely result. It is
used only here. None of the deals is a numbered one.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.soap import Soap, learning_rate
from cardtui.engine import pack
from cardtui.games import hearts
from cardtui.games.arrays import Array, dense
from cardtui.games.hearts.batch import QUEEN, HeartsBatch, after_passing, against_the_others, penalties
from cardtui.games.hearts.features import Features, features, of_hand
from cardtui.games.hearts.network import Network, Networks, alone, draw, softmax
from cardtui.games.hearts.scoring import ALL_POINTS, PASSED
from cardtui.games.tricks.batch import PLACES
from cardtui.games.tricks.card_sets import PACK, SUIT_BITS, bit_of

WIDTHS, CRITIC_WIDTHS = (64, 32), (128, 48)
DEALS = 384
DUCKING_TABLES = 0.3
"""At this share of the tables, three seats simply duck. The networks learn there that a moon is worth trying."""
JACK_ROUNDS = 7
"""One round in so many is played with the jack of diamonds."""
TRACE = 0.82
"""How much of a later surprise is passed back to the card before it: the lambda of TD(lambda)."""
POINTS = 6
"""The critic's unit, in points."""
VARIETY = (0.09, 0.03)
"""The reward for varied play, in points, at the start and at the end."""
LEARNING_RATE, DECAY = 4e-3, 0.003
_CARDS = np.array([bit_of(card) for card in pack()])


class Decision(NamedTuple):
    """One choice of a card in each deal."""

    given: Features
    layers: list[Array]
    picked: Array


def random_layer(inputs: int, units: int, generator: np.random.Generator, scale: float = 1) -> Array:
    return generator.normal(0, scale * inputs**-0.5, (units, inputs + 1)).astype(np.float32)


def slope(error: Array, inputs: Array) -> Array:
    """The gradient of a layer's weights. The errors and the inputs have a row for each example."""
    return np.hstack([error.T @ inputs, error.sum(axis=0)[:, None]])


class Policy:
    def __init__(self, example: Features, generator: np.random.Generator) -> None:
        shapes = (len(example.of_deals), WIDTHS[0]), (len(example.of_cards), WIDTHS[0]), WIDTHS
        layers = [random_layer(*shape, generator) for shape in shapes]
        self.network = Network(*layers, random_layer(WIDTHS[1], 1, generator, 0.1))
        self.optimisers = [Soap(weights, DECAY) for weights in self.network]

    def decide(self, batch: HeartsBatch, choices: Array, generator: np.random.Generator) -> tuple[Array, Decision]:
        given = features(batch, choices)
        layers = self.network.layers(given)
        picked = draw(layers[-1], given.deal, generator)
        cards = np.zeros_like(choices)
        cards[given.deal[picked]] = given.cards[picked]
        return cards, Decision(given, layers, picked)

    def learn(self, examples: list[tuple[Decision, Array]], variety: float, rate: float) -> None:
        """Each decision comes with how many points its card cost, in each deal."""
        slopes = [self._slopes(decision, costs, variety) for decision, costs in examples]
        for optimiser, *parts in zip(self.optimisers, *slopes, strict=True):
            optimiser.descend(sum(parts) / DEALS, rate)

    def _slopes(self, decision: Decision, costs: Array, variety: float) -> list[Array]:
        given, (first, second, preferences), picked = decision
        chances = softmax(preferences, given.deal)
        surprise = -np.log(chances + 1e-12)
        entropy = np.bincount(given.deal, chances * surprise)[given.deal]
        error = costs[given.deal] * (picked - chances) - variety * chances * (surprise - entropy)
        error = error.astype(np.float32)[:, None]
        second_error = error * self.network.last[:, :-1] * (second > 0)
        first_error = second_error @ self.network.hidden[:, :-1] * (first > 0)
        return [
            slope(first_error, given.of_deals.T[given.deal]),
            slope(first_error, given.of_cards.T),
            slope(second_error, first),
            slope(error, second),
        ]


class Critic:
    """Guesses each seat's result. Its inputs and outputs begin with the seat to play."""

    def __init__(self, example: Array, generator: np.random.Generator) -> None:
        sizes = (len(example), *CRITIC_WIDTHS, 4)
        self.weights = [random_layer(inputs, units, generator, 0.7) for inputs, units in pairwise(sizes)]
        self.optimisers = [Soap(weights, DECAY) for weights in self.weights]

    @staticmethod
    def inputs(batch: HeartsBatch, of_deals: Array, ducks: Array) -> Array:
        places = [(batch.place + n) % 4 for n in range(4)]
        hands = [of_hand(batch, batch.hands[at], PACK & ~(batch.played | batch.hands[at])) for at in places[1:]]
        points = penalties(batch.taken[places])
        takes = [(batch.taker == at) & (batch.place > 0) for at in places]
        ducking = np.take_along_axis(ducks, (PLACES + batch.turn) % 4, axis=0)
        return np.vstack([of_deals, *hands, points > 0, points / 13, takes, ducking], dtype=np.float32)

    def guess(self, batch: HeartsBatch, of_deals: Array, ducks: Array) -> tuple[Array, list[Array]]:
        """Each seat's final points against the others, and the layers that led to that."""
        layers = [self.inputs(batch, of_deals, ducks)]
        for weights in self.weights[:-1]:
            layers.append(np.maximum(dense(weights, layers[-1]), 0))
        to_come = np.take_along_axis(dense(self.weights[-1], layers[-1]), (PLACES - batch.turn) % 4, axis=0)
        return against_the_others(batch.points()) + POINTS * to_come, layers

    def learn(self, layers: list[Array], errors: Array, rate: float) -> None:
        error = (errors / POINTS / errors.shape[1]).astype(np.float32)
        for weights, optimiser, inputs in reversed(list(zip(self.weights, self.optimisers, layers, strict=True))):
            gradient = slope(error.T, inputs.T)
            if inputs is not layers[0]:
                error = weights[:, :-1].T @ error * (inputs > 0)
            optimiser.descend(gradient, rate)


def ducking_cards(batch: HeartsBatch, choices: Array, generator: np.random.Generator) -> Array:
    """Lead low, play the highest card that does not take the trick, and throw away the queen or a high card."""
    given = features(batch, choices)
    cards, deal = given.cards, given.deal
    rank = np.bitwise_count(cards - 1) % SUIT_BITS + 14.0 * (cards == QUEEN)
    takes = (cards & batch.suit_led[deal] != 0) & (cards > batch.highest[deal]) | (batch.place == 0)
    picked = draw(np.where(takes, -rank, rank + 1), deal, generator, noise=0.3)
    chosen = np.zeros_like(choices)
    chosen[deal[picked]] = cards[picked]
    return chosen


def dealt(number: int, generator: np.random.Generator) -> Array:
    packs = generator.permuted(np.tile(_CARDS, (number, 1)), axis=1)
    return np.ascontiguousarray(packs.reshape(number, 4, 13).sum(axis=2).T)


class Trainer:
    def __init__(self, generator: np.random.Generator) -> None:
        self.generator = generator
        batch = HeartsBatch.dealt(dealt(2, generator), False)
        example = features(batch, batch.hand)
        self.passing, self.playing = Policy(example, generator), Policy(example, generator)
        self.critic = Critic(Critic.inputs(batch, example.of_deals, np.zeros((4, 2))), generator)
        self.ducks = (PLACES > 0) & (np.arange(DEALS) < DUCKING_TABLES * DEALS)

    def round(self, number: int, variety: float, rate: float) -> Array:
        """Play and learn, and return the points."""
        hands, counts_jack, along = dealt(DEALS, self.generator), number % JACK_ROUNDS == 0, number % 4
        unpassed, decisions = HeartsBatch.dealt(hands, counts_jack), []
        expected, _ = self.critic.guess(unpassed, features(unpassed, unpassed.hand).of_deals, self.ducks)
        kept = hands.ravel()
        for _ in range(PASSED if along else 0):
            cards, decision = self.passing.decide(alone(kept, counts_jack), kept, self.generator)
            kept = kept ^ cards
            decisions.append(decision)
        batch = HeartsBatch.dealt(after_passing(hands, hands ^ kept.reshape(4, -1), along), counts_jack)
        costs = ((self._play(batch, variety, rate) - expected) * ~self.ducks).ravel()
        if decisions:
            self.passing.learn([(decision, costs) for decision in decisions], variety, rate)
        return batch.points()

    def _play(self, batch: HeartsBatch, variety: float, rate: float) -> Array:
        """Play the tricks and learn from them. Returns what the hands proved to be worth to each seat."""
        steps, columns = [], np.arange(DEALS)
        while not batch.is_over:
            legal, ducks = batch.legal(), self.ducks[batch.turn, columns]
            cards, decision = self.playing.decide(batch, legal * ~ducks, self.generator)
            cards |= ducking_cards(batch, legal * ducks, self.generator) if ducks.any() else 0
            steps.append((batch.turn, decision, *self.critic.guess(batch, decision.given.of_deals, self.ducks)))
            batch.play(cards)
        worth = against_the_others(batch.points())
        examples, errors, layers = [], [], []
        for turn, decision, guess, critic_layers in reversed(steps):
            examples.append((decision, (worth - guess)[turn, columns]))
            errors.append(np.take_along_axis(guess - worth, (PLACES + turn) % 4, axis=0))
            layers.append(critic_layers)
            worth = guess + TRACE * (worth - guess)
        self.playing.learn(examples, variety, rate)
        # Neighbouring positions teach the critic much the same, so a third of them is enough.
        first = self.generator.integers(3)
        joined = [np.hstack(parts) for parts in zip(*layers[first::3], strict=True)]
        self.critic.learn(joined, np.hstack(errors[first::3]), rate)
        return worth


def main(rounds: int, out: Path) -> None:
    trainer, results = Trainer(np.random.default_rng(1)), []
    for number in range(1, rounds + 1):
        left = 1 - number / rounds
        variety = VARIETY[1] + (VARIETY[0] - VARIETY[1]) * left**2
        points = trainer.round(number, variety, learning_rate(LEARNING_RATE, number / rounds, cooling=0.8))
        if number % JACK_ROUNDS:
            results.append(points)
        if number % 500 == 0 or number == rounds:
            points, ducking = np.array(results), trainer.ducks[1]
            moons = (points.sum(axis=1) > ALL_POINTS) & (points[:, 0] == 0)
            print(
                f"round {number}: {points[:, 0, ducking].mean():.2f} points against ducking, where it shot "
                f"{moons[:, ducking].mean():.1%}; {moons[:, ~ducking].mean():.1%} against itself",
                flush=True,
            )
            results = []
            passing, playing = Networks(trainer.passing.network, trainer.playing.network)
            np.savez_compressed(out, *(weights.astype(np.float16) for weights in (*passing, *playing)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=10_000)
    parser.add_argument("--out", type=Path, default=Path(hearts.__file__).with_name("weights.npz"))
    arguments = parser.parse_args()
    main(arguments.rounds, arguments.out)
