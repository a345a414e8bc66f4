"""Train the Kill the Kings network by self-play: `python -m benchmarks.kings_train [--rounds N] [--out FILE]`.

Temporal-difference learning from random weights. Cards are drawn from numpy's generator, so no
numbered deal is ever trained on.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
import time
from pathlib import Path

import numpy as np

from benchmarks.kings_learner import Examples, Learner
from benchmarks.soap import learning_rate
from cardtui.games import kings
from cardtui.games.arrays import Array, best_of_each, members, size
from cardtui.games.kings.expectimax import after_drawing
from cardtui.games.kings.network import Network
from cardtui.games.kings.positions import BITS, Positions
from cardtui.games.kings.rules import KingsRules

ROUNDS = 1600
GAMES = 1024
"""Played side by side in each round."""
BATCH = 2048
RATE = 3e-3
COOLING = 0.7
"""The share of the rounds, at the end, over which the rate falls to nothing."""
MEMORY, REPLAYS = 16, 1.5
"""How many rounds are remembered, and how often a position is learned from on average."""
TRACE = 0.6
"""How much of what happened later a position is credited with: TD's lambda."""
NOISE = 0.015
HASTY = 0.12
"""The share of games that also move reserve cards early, as people do, so that their positions are learned too."""


def opening() -> Positions:
    rules = KingsRules()
    state = rules.deal(0)
    return Positions.of(state, state["deck"])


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


def play(learner: Learner, rng: np.random.Generator) -> tuple[Examples, float]:
    """One round: its examples, and the share of unhurried games won."""
    network, games, positions = learner.network, np.arange(GAMES), opening().take(np.zeros(GAMES, int))
    haste = np.where(rng.random(GAMES) < HASTY, rng.random(GAMES), 0)
    steps, won, guess = [], np.zeros(GAMES, bool), network.chances(positions)
    while len(games):
        drawn = draw(positions, rng)
        replies, parent = after_drawing(positions, drawn)
        chances = network.chances(replies)
        best = np.zeros(len(games))
        np.maximum.at(best, parent, chances)
        steps.append((games, guess, Examples(positions, drawn, best - guess, best - learner.luck(positions, drawn))))
        chosen = best_of_each(parent, chances + rng.gumbel(0, NOISE, len(parent)) * np.sqrt(chances * (1 - chances)))
        games, positions = games[parent[chosen]], replies.take(chosen)
        positions, guess = hurry(network, positions, chances[chosen], rng.random(len(games)) < haste[games], rng)
        won[games[positions.won]] = True
        games, positions, guess = games[~positions.won], positions.take(~positions.won), guess[~positions.won]
    later_error = np.zeros(GAMES)
    for games, guess, examples in reversed(steps):
        examples.worth[:] += TRACE * later_error[games]
        later_error[games] = examples.worth - guess
    return Examples.joined([examples for *_, examples in steps]), won[haste == 0].mean()


def train(rounds: int, out: Path) -> None:
    rng = np.random.default_rng(1)
    learner, shares, memory = Learner(opening(), rng), [], []
    for done in range(1, rounds + 1):
        examples, share = play(learner, rng)
        shares.append(share)
        memory = [*memory, examples][-min(MEMORY, 1 + done // 8) :]  # Early rounds go out of date quickly.
        remembered = Examples.joined(memory)
        batches = round(REPLAYS * len(examples.drawn) / BATCH)
        for rows in rng.integers(len(remembered.drawn), size=(batches, BATCH)):
            learner.learn(remembered.take(rows), learning_rate(RATE, done / rounds, COOLING))
        if done % 20 == 0 or done == rounds:
            print(f"{done * GAMES:,} games, {time.process_time():.0f} s: won {np.mean(shares[-20:]):.1%}", flush=True)
            np.savez_compressed(out, *(array.astype(np.float16) for array in learner.network.weights))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Train the Kill the Kings network by self-play.")
    parser.add_argument("--rounds", type=int, default=ROUNDS, help=f"of {GAMES} games each")
    parser.add_argument("--out", type=Path, default=Path(kings.__file__).with_name("weights.npz"))
    arguments = parser.parse_args()
    train(arguments.rounds, arguments.out)
