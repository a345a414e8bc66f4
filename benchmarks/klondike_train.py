"""Train Klondike's draw-three network by self-play: `python -m benchmarks.klondike_train [--rounds N] [--out FILE]`.

Temporal-difference learning from random weights. Cards are drawn from numpy's generator, so no
numbered deal is ever trained on. The card network's weights are kept as they are: `klondike_train_cards` makes those.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
import itertools
import time
from collections import deque
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.soap import Soap, learning_rate
from cardtui.games import klondike
from cardtui.games.arrays import Array, best_of_each, size
from cardtui.games.klondike.batch import BY_NUMBER, UNLIMITED, Batch, Games, bit_length
from cardtui.games.klondike.beam import Effort, Judge, find_ways
from cardtui.games.klondike.bits import KINGS, PACK
from cardtui.games.klondike.card_network import trained_on_cards
from cardtui.games.klondike.features import features
from cardtui.games.klondike.model import COLUMNS
from cardtui.games.klondike.network import chance, layers, odds

ROUNDS = 640
REDEALS = np.repeat([UNLIMITED, 2, 0], [256, 1772, 20])
"""The redeals allowed in each of the games that a round plays side by side."""
EFFORT = Effort(width=8, enough=64, most=900)
HIDDEN = (128, 48)
BATCH = 3072
ROUNDS_IN_A_BATCH = 8
DECAY = 0.06
RATE = 2e-3
COOLING = 0.6
"""The share of the rounds, at the end, over which the rate falls to nothing."""
MEMORY, REPLAYS = 40, 3
"""How many rounds are remembered, and how often a position is learned from on average."""
FIRST_TRACE, LAST_TRACE = 0.8, 0.5
"""How much of what happened later a position is credited with: TD's lambda. It falls as the guesses get better."""
NOISE, TALON_NOISE = 0.02, 0.1
"""The noise in the worth of a way and of a card in the talon, so that other ways than the best are learned too."""
CONSOLATION = 0.04
"""What a lost game is worth if every card was played or turned up. It gives a beginner something to learn from."""
START = 0.2
"""The size of the first weights. They are small because what is left of them is noise."""
AVERAGING = 0.02
"""The games are played by a running average of the weights, which is far steadier than the latest ones."""
STOCK = 24
CARDS = PACK.bit_length()


def dealt(redeals: Array, rng: np.random.Generator) -> Games:
    """Games without a limit on redeals start with the stock seen, because the hints look through it first."""
    packs = rng.permuted(np.tile(BY_NUMBER[1 : CARDS + 1], (len(redeals), 1)), axis=1)
    tops, zeros = packs[:, :COLUMNS], 0 * redeals
    is_seen = redeals == UNLIMITED
    order = np.pad(packs[:, -STOCK:] * is_seen[:, None], ((0, 0), (0, 1)))
    depth, run_under, head_under = np.zeros((3, len(packs), len(BY_NUMBER)), np.int64)
    np.put_along_axis(depth, bit_length(tops), np.arange(COLUMNS), axis=1)
    depth[:, -COLUMNS:] = np.arange(COLUMNS) - 1
    np.put_along_axis(head_under, bit_length(tops[:, 1:]), BY_NUMBER[1 - COLUMNS :], axis=1)
    runs = tops.sum(axis=1)
    heads, unseen = runs & ~(tops[:, 0] & KINGS), PACK - runs - order.sum(axis=1)
    return Games(runs, heads, zeros, order, zeros, redeals, unseen, STOCK * ~is_seen, depth, run_under, head_under)


def play(judge: Judge, trace: float, rng: np.random.Generator) -> tuple[Array, Array, Array]:
    """One round: the inputs of the positions met, what each proved to be worth, and which games were won."""
    games, playing, won = dealt(REDEALS, rng), np.arange(len(REDEALS)), np.zeros(len(REDEALS), bool)
    turns = []
    while len(playing):
        batch = Batch(games)
        ways = find_ways(batch, judge, EFFORT)
        best = CONSOLATION * (size(games.runs | games.home) / CARDS) ** 2
        top = best_of_each(ways.game, ways.worth)
        best[ways.game[top]] = chance(ways.odds[top])
        noise = rng.normal(0, TALON_NOISE, len(playing))[ways.game] * size(ways.positions.talon[ways.ends])
        chosen = best_of_each(ways.game, ways.worth + noise + rng.gumbel(0, NOISE, len(noise)))
        is_won = batch.is_won(ways.positions.take(ways.ends[chosen]))
        won[playing[ways.game[chosen[is_won]]]] = True
        chosen = chosen[~is_won]
        ends = ways.positions.take(ways.ends[chosen])
        inputs = features(batch, batch.start()).T, features(batch, ends).T
        turns.append((playing, best, ends.game, chance(ways.odds[chosen]), *inputs))
        playing, games = playing[ends.game], batch.after_seeing(ends, rng.random((len(chosen), len(BY_NUMBER))))
    worth, all_inputs, targets = np.zeros(len(REDEALS)), [], []
    for playing, best, going_on, guess, at_start, at_end in reversed(turns):
        later = worth[playing[going_on]]
        best[going_on] += trace * (later - guess)
        worth[playing] = best.clip(0, 1)
        all_inputs += [at_start[::2], at_end]
        targets += [worth[playing][::2], later]
    return np.ascontiguousarray(np.concatenate(all_inputs)), np.concatenate(targets), won


def untrained(rng: np.random.Generator) -> list[Array]:
    batch = Batch(dealt(REDEALS, rng))
    sizes = (len(features(batch, batch.start())), *HIDDEN, 1)
    return [
        rng.normal(0, START * wide**-0.5, (narrow, wide + 1)).astype(np.float32)
        for wide, narrow in itertools.pairwise(sizes)
    ]


def learn(optimisers: list[Soap], inputs: Array, targets: Array, rate: float) -> None:
    """One step of gradient descent on the cross-entropy."""
    *outputs, log_odds = layers([each.weights for each in optimisers], inputs.T)
    error = (chance(log_odds) - targets.astype(np.float32)) / len(targets)
    for optimiser, layer in zip(optimisers[::-1], outputs[::-1], strict=True):
        slope = np.hstack([error @ layer.T, error.sum(axis=1, keepdims=True)])
        if layer is not outputs[0]:
            error = (optimiser.weights[:, :-1].T @ error) * (layer > 0)
        optimiser.descend(slope, rate)


def examples(memory: Sequence[tuple[Array, Array]], rng: np.random.Generator) -> tuple[Array, Array]:
    """Some inputs and their targets, from a few of the remembered rounds."""
    inputs, targets = [], []
    for number in rng.integers(len(memory), size=ROUNDS_IN_A_BATCH):
        old_inputs, old_targets = memory[number]
        rows = rng.integers(len(old_targets), size=BATCH // ROUNDS_IN_A_BATCH)
        inputs.append(old_inputs[rows])
        targets.append(old_targets[rows])
    return np.concatenate(inputs), np.concatenate(targets)


def train(rounds: int, out: Path) -> None:
    rng = np.random.default_rng(1)
    average = untrained(rng)
    optimisers, results, memory = [Soap(matrix.copy(), DECAY) for matrix in average], [], deque()
    for done in range(1, rounds + 1):
        trace = FIRST_TRACE + (LAST_TRACE - FIRST_TRACE) * done / rounds
        inputs, targets, won = play(partial(odds, average), trace, rng)
        results.append(won)
        memory.append((inputs, targets))
        if len(memory) > min(MEMORY, 1 + done // 4):  # Early rounds go out of date quickly.
            memory.popleft()
        rate = learning_rate(RATE, (done - 1) / rounds, COOLING)
        for _ in range(REPLAYS * len(targets) // BATCH):
            learn(optimisers, *examples(memory, rng), rate)
            for mean, optimiser in zip(average, optimisers, strict=True):
                mean += max(AVERAGING, 10 / (10 + optimiser.steps)) * (optimiser.weights - mean)
        if done % 20 == 0 or done == rounds:
            shares = np.mean(results[-20:], axis=0)
            won_by_rule = ", ".join(f"{shares[left == REDEALS].mean():.1%}" for left in (UNLIMITED, 2, 0))
            print(f"{done * len(REDEALS):,} games, {time.process_time():.0f} s: won {won_by_rule}", flush=True)
            np.savez_compressed(out, *(matrix.astype(np.float16) for matrix in (*average, *trained_on_cards())))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Train Klondike's draw-three network by self-play.")
    parser.add_argument("--rounds", type=int, default=ROUNDS, help=f"of {len(REDEALS)} games each")
    parser.add_argument("--out", type=Path, default=Path(klondike.__file__).with_name("weights.npz"))
    arguments = parser.parse_args()
    train(arguments.rounds, arguments.out)
