"""Teach the Kill the Kings network by self-play: `python -m benchmarks.kings_tune [--rounds N] [--out FILE]`.

Temporal-difference learning from random weights. Cards are drawn from numpy's generator, so no
numbered deal is ever trained on.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
import itertools
import time
from collections import deque
from pathlib import Path

import numpy as np

from cardtui.games import kings
from cardtui.games.kings.expectimax import after_drawing, best_of_each
from cardtui.games.kings.network import Network, features
from cardtui.games.kings.positions import BITS, Array, Positions, members, size
from cardtui.games.kings.rules import KingsRules

ROUNDS = 1600
GAMES = 256
"""Played side by side in each round."""
HIDDEN = (192, 48)
BATCH = 512
RATE = 1.5e-3
COOLING = 0.5
"""The share of the rounds, at the end, over which the rate falls to nothing."""
DECAY = 0.03
MEMORY, REPLAYS = 40, 2
"""How many rounds are remembered, and how often a position is learned from on average."""
TRACE = 0.6
"""How much of what happened later a position is credited with: TD's lambda."""
NOISE = 0.01
HASTY = 0.15
"""The share of games that also move reserve cards early, as people do, so that their positions are learned too."""


def opening() -> Positions:
    rules = KingsRules()
    state = rules.deal(0)
    return Positions.of(state, state["deck"])


def untrained(rng: np.random.Generator) -> Network:
    sizes = (features(opening()).shape[1], *HIDDEN, 1)
    layers = [
        (rng.normal(0, wide**-0.5, (wide, narrow)), np.zeros(narrow)) for wide, narrow in itertools.pairwise(sizes)
    ]
    return Network([array for layer in layers for array in layer])


def draw(positions: Positions, rng: np.random.Generator) -> Array:
    counts = size(positions.deck).astype(int)
    cards = np.append(members(positions.deck)[1], 0)
    return np.where(
        counts, BITS[cards[np.cumsum(counts) - counts + (rng.random(positions.rows) * counts).astype(int)]], 0
    )


def hurry(
    network: Network, positions: Positions, guess: Array, hasty: Array, rng: np.random.Generator
) -> tuple[Positions, Array]:
    """Make one more reserve move, a fairly good one, in the hasty rows."""
    moved = positions.placing(np.where(hasty, positions.reserve, 0))
    chances = network.chances(moved.positions)
    best = best_of_each(moved.parent, chances + rng.gumbel(0, 5 * NOISE, len(moved.parent)))
    rows = np.arange(positions.rows)
    rows[moved.parent[best]] = positions.rows + best
    return Positions.joined([positions, moved.positions]).take(rows), np.concatenate([guess, chances])[rows]


def play(network: Network, rng: np.random.Generator) -> tuple[Positions, Array, float]:
    """One round: the positions met, what each proved to be worth, and the share of unhurried games won."""
    games, positions = np.arange(GAMES), opening().take(np.zeros(GAMES, int))
    haste = np.where(rng.random(GAMES) < HASTY, rng.random(GAMES), 0)
    steps, won, guess = [], np.zeros(GAMES, bool), np.zeros(GAMES)
    while len(games):
        replies, parent = after_drawing(positions, draw(positions, rng))
        chances = network.chances(replies)
        best = np.zeros(len(games))
        np.maximum.at(best, parent, chances)
        steps.append((games, positions, guess, best))
        chosen = best_of_each(parent, chances + rng.gumbel(0, NOISE, len(parent)) * np.sqrt(chances * (1 - chances)))
        games, positions = games[parent[chosen]], replies.take(chosen)
        positions, guess = hurry(network, positions, chances[chosen], rng.random(len(games)) < haste[games], rng)
        won[games[positions.won]] = True
        games, positions, guess = games[~positions.won], positions.take(~positions.won), guess[~positions.won]
    surprise, targets = np.zeros(GAMES), []
    for games, _, guess, best in reversed(steps):
        targets.append(best + TRACE * surprise[games])
        surprise[games] = targets[-1] - guess
    return Positions.joined([step[1] for step in reversed(steps)]), np.concatenate(targets), won[haste == 0].mean()


class Adam:
    """Gradient descent on the cross-entropy, as if each input had mean 0 and spread 1, which learns far faster."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self.means = [np.zeros_like(array) for array in network.weights]
        self.squares = [np.zeros_like(array) for array in network.weights]
        self.steps = 0

    def standardise(self, inputs: Array) -> None:
        self.centre, self.spread = inputs.mean(axis=0), np.sqrt(inputs.var(axis=0) + 0.03)[:, None]

    def learn(self, inputs: Array, targets: Array, rate: float) -> None:
        weights = self.network.weights
        *layers, chances = self.network.layers(inputs)
        error = (chances - targets[:, None].astype(np.float32)) / len(targets)
        slopes: list[Array] = []
        for depth in reversed(range(len(layers))):
            slopes[:0] = layers[depth].T @ error, error.sum(axis=0)
            if depth:
                error = (error @ weights[2 * depth].T) * (layers[depth] > 0)
        slopes[0] -= np.outer(self.centre, slopes[1])
        self.steps += 1
        rate *= (1 - 0.999**self.steps) ** 0.5
        for array, slope, mean, square in zip(weights, slopes, self.means, self.squares, strict=True):
            slope += 1e-12  # Keeps an idle unit's averages from sinking to denormal numbers, which are slow.
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope * slope - square)
            step = mean / (np.sqrt(square) + 1e-8)
            if array is weights[0]:
                step = step / self.spread + DECAY * array
                weights[1] += rate * (self.centre @ step)
            elif array.ndim > 1:
                step += DECAY * array
            array -= rate * step


def tune(rounds: int, out: Path) -> None:
    rng = np.random.default_rng(1)
    network = untrained(rng)
    adam, shares, memory = Adam(network), [], deque()
    for done in range(1, rounds + 1):
        positions, targets, share = play(network, rng)
        shares.append(share)
        rate = RATE * min(1, (1 - done / rounds) / COOLING)
        memory.append((positions, targets))
        if len(memory) > min(MEMORY, 1 + done // 10):  # Early rounds go out of date quickly.
            memory.popleft()
        lessons = REPLAYS * positions.rows // BATCH
        positions, targets = Positions.joined([old for old, _ in memory]), np.concatenate([old for _, old in memory])
        adam.standardise(features(positions.take(rng.integers(positions.rows, size=2 * BATCH))))
        for rows in rng.integers(positions.rows, size=(lessons, BATCH)):
            adam.learn(features(positions.take(rows)), targets[rows], rate)
        if done % 100 == 0 or done == rounds:
            print(f"{done * GAMES:,} games, {time.process_time():.0f} s: won {np.mean(shares[-100:]):.1%}", flush=True)
            np.savez_compressed(out, *(array.astype(np.float16) for array in network.weights))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Teach the Kill the Kings network by self-play.")
    parser.add_argument("--rounds", type=int, default=ROUNDS, help=f"of {GAMES} games each")
    parser.add_argument("--out", type=Path, default=Path(kings.__file__).with_name("weights.npz"))
    arguments = parser.parse_args()
    tune(arguments.rounds, arguments.out)
