"""Train the network of Shithead's `hard` from nothing.

python -m benchmarks.shithead_train [--rounds N] [--out FILE]

Each round plays some games, drawing each play by the network's preferences. The value then learns by temporal
differences, and the correction by the gradient of the policy, as in PPO. None of the games is a numbered deal.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
from itertools import count
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.shithead_games import dealt, normal_plays, play
from cardtui.games import shithead
from cardtui.games.arrays import Array
from cardtui.games.shithead import features
from cardtui.games.shithead.batch import ArrayRules
from cardtui.games.shithead.network import CORRECTION_WEIGHT, Network, Ratings, rate, value_and_preference
from cardtui.games.shithead.rules import ShitheadRules

WIDTHS = (128, 32)
GAMES = 900
"""How many games a round plays. Every third round has other house rules."""
MOST_MOVES, UNFINISHED = 200, 0.02
"""A round stops after this many moves, or when only this share of its games is left."""
SELF_PLAY = 0.1
"""In this share of the games seat 1 follows the network too, so that it does not learn only to beat `normal`."""
TRACE = 0.85
"""How much of a later surprise is passed back to the play before it: the lambda of TD(lambda)."""
PLAY_COST = 0.0005
"""Each play costs this share of the result, and more in a stalled game, so that the network does not dawdle."""
GUIDANCE = 4
"""At first the play of `normal` is preferred by this much more, so that learning starts from games that end."""
VARIETY = 0.003
"""The reward for varied play, which keeps the policy trying other plays. It fades as training goes on."""
MOST_SHIFT = 0.5
"""One round stops pushing a preference once it has moved this far."""
STEP_ROWS = 384
LEARNING_RATE = 1e-3


class Examples(NamedTuple):
    """Some plays, each with another that the policy might have made instead."""

    position: Array
    play: Array
    other: Array
    lead: Array
    """How much the play was preferred to the other."""
    doubt: Array
    """The chance that the policy had of not making the play."""
    value: Array
    expected: Array
    """The mean value of the plays that the policy might have made."""
    target: Array
    """What the value should have been. Until the games are over, it holds the share that the play's cost leaves."""


def other_rules(generator: np.random.Generator) -> ShitheadRules:
    """A preset or random house rules, for two players."""
    mixed = {rule.name: rule.choices[generator.integers(len(rule.choices))] for rule in ShitheadRules.house_rules}
    kinds = [*ShitheadRules.presets.values(), mixed, mixed]
    return ShitheadRules({**kinds[generator.integers(len(kinds))], "players": 2})


def favourites(rated: Ratings, bonus: Array) -> Array:
    """The index of the most preferred play in each position."""
    merit, positions = rated.preference + bonus, np.arange(rated.rows[-1] + 1)
    most = np.maximum.reduceat(merit, rated.rows.searchsorted(positions))
    leaders = np.flatnonzero(merit == most[rated.rows])
    return leaders[rated.rows[leaders].searchsorted(positions)]


def drawn_plays(rated: Ratings, guidance: Array, idle: Array, generator: np.random.Generator) -> tuple[Array, Examples]:
    """Draw a play in each game, with the chances that the preferences give."""
    luck = guidance + generator.gumbel(size=len(guidance))
    chosen = favourites(rated, luck)
    luck[chosen] = -1e6
    other, preference = favourites(rated, luck), rated.preference + guidance
    chance = np.exp((preference - preference[chosen][rated.rows]).clip(-30, 30))
    total = np.bincount(rated.rows, chance)
    return chosen, Examples(
        rated.position_inputs,
        rated.play_inputs[chosen],
        rated.play_inputs[other],
        rated.preference[chosen] - rated.preference[other],
        1 - 1 / total,
        rated.value[chosen],
        np.bincount(rated.rows, chance * rated.value) / total,
        1 - PLAY_COST * (1 + idle / 12),
    )


def experience(
    rules: ShitheadRules, network: Network, number: int, guidance: float, generator: np.random.Generator
) -> tuple[list[Examples], float]:
    """Play games. Returns the examples of seat 0, and its mean result against `normal`."""
    packer, games = ArrayRules(rules), dealt(number, generator)
    numbers, plays_itself = np.arange(number), generator.random(number) < SELF_PLAY
    later, history = np.zeros(number), []
    for _ in range(MOST_MOVES):
        rank, cards = normal_plays(packer, games)
        rows = np.flatnonzero((games.turn == 0) | plays_itself[numbers])
        if len(rows):
            rated = rate(packer, network, games.views().take(rows), games.piles.take(rows))
            is_normal = (rated.rank == rank[rows][rated.rows]) & (rated.number == cards[rows][rated.rows])
            chosen, examples = drawn_plays(rated, guidance * is_normal, games.idle[rows], generator)
            rank[rows], cards[rows] = rated.rank[chosen], rated.number[chosen]
            own = np.flatnonzero(games.turn[rows] == 0)
            history.append(
                (numbers[rows[own]], Examples(*(part[own].astype(np.float32, copy=False) for part in examples)))
            )
            # If the round stops before this game ends, it has dragged on, and its value was too hopeful.
            later[numbers[rows[own]]] = examples.value[own] / 2
        play(packer, games, rank, cards)
        over, result = games.results()
        if over.any():
            later[numbers[over]] = result[over]
            games, numbers = games.take(np.flatnonzero(~over)), numbers[~over]
        if len(numbers) <= UNFINISHED * number:
            break
    mean = float(later[~plays_itself].mean())
    for played, examples in reversed(history):
        examples.target[:] *= later[played]
        later[played] = examples.expected + TRACE * (examples.target - examples.value)
    return [examples for _, examples in history], mean


def gradients(network: Network, examples: Examples, variety: float) -> list[Array]:
    """The slope of the loss for each weight. The value learns by cross-entropy, and the correction as in PPO."""
    number = len(examples.target)
    plays = np.concatenate([examples.play, examples.other])
    first, second, outputs = network.layers(examples.position, plays, np.tile(np.arange(number), 2))
    value, preference = value_and_preference(outputs)
    advantage = examples.target - examples.expected
    shift = preference[:number] - preference[number:] - examples.lead
    push = advantage * (shift * np.sign(advantage) < MOST_SHIFT) - variety * examples.lead.clip(-8, 8) / 2
    push *= examples.doubt * CORRECTION_WEIGHT
    error = np.zeros_like(outputs)
    error[:number, 0], error[:number, 1], error[number:, 1] = value[:number] - examples.target, -push, push
    error /= number
    middle, last = network.weights[3], network.weights[5]
    at_second = error @ last.T * (second > 0)
    at_first = at_second @ middle.T
    at_first *= first > 0
    slopes = [examples.position.T @ (at_first[:number] + at_first[number:]), plays.T @ at_first, at_first.sum(axis=0)]
    return [*slopes, first.T @ at_second, at_second.sum(axis=0), second.T @ error, error.sum(axis=0)]


def untrained(generator: np.random.Generator) -> Network:
    packer, games = ArrayRules(ShitheadRules()), dealt(1, generator)
    of_position = features.of_positions(packer, games.views()).shape[1]
    of_play = features.of_plays(packer, games.views(), games.piles, *normal_plays(packer, games)).shape[1]
    first, second = WIDTHS
    shapes = [(of_position, first), (of_play, first), (first,), (first, second), (second,), (second, 2), (2,)]
    return Network([generator.normal(0, 0.06, shape) for shape in shapes])


def learn(network: Network, slopes: list[Array], averages: list[tuple[Array, Array]], size: float) -> None:
    """Make one step of Adam. `averages` has the running mean of each slope and of its square."""
    for weights, slope, (mean, square) in zip(network.weights, slopes, averages, strict=True):
        # The small constants keep an unused weight's averages from sinking to denormal numbers, which are slow.
        mean += 0.1 * (slope - mean + 1e-20)
        square += 0.001 * (slope * slope - square + 1e-20)
        weights -= size * mean / (np.sqrt(square) + 1e-7)


def main(rounds: int, out: Path) -> None:
    generator = np.random.default_rng(1)
    network = untrained(generator)
    # The weights jump about while they learn, so their running average is what is kept.
    averaged = Network(network.weights)
    averages = [(np.zeros_like(array), np.zeros_like(array)) for array in network.weights]
    steps = count(1)
    for number in range(1, rounds + 1):
        guidance, left = GUIDANCE * 0.93**number, 1 - number / rounds
        rules = other_rules(generator) if number % 3 == 1 else ShitheadRules()
        played, won = experience(rules, network, GAMES, guidance, generator)
        examples = Examples(*map(np.concatenate, zip(*played, strict=True)))
        size = LEARNING_RATE * min(1, 0.03 + 1.3 * left)
        for rows in np.array_split(generator.permutation(len(examples.target)), len(examples.target) // STEP_ROWS):
            some = Examples(*(part.take(rows, axis=0) for part in examples))
            slopes = gradients(network, some, VARIETY * (0.3 + 0.7 * left))
            learn(network, slopes, averages, size * (1 - 0.999 ** next(steps)) ** 0.5)
        for average, weights in zip(averaged.weights, network.weights, strict=True):
            average += 0.2 * (weights - average)
        if number % 10 == 0:
            print(f"Round {number}: won {won:.1%} with plays drawn at random by preference", flush=True)
    np.savez_compressed(out, *averaged.weights)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path(shithead.__file__).with_name("weights.npz"))
    parser.add_argument("--rounds", type=int, default=560)
    main(**vars(parser.parse_args()))
