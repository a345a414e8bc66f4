"""Train Klondike's card network by self-play: `python -m benchmarks.klondike_train_cards [--rounds N] [--out FILE]`.

This is the second stage, after `klondike_train`. The first network stays as it is, and shortlists the ways. The card
network starts as a copy of it, with random weights for the cards, and goes on with temporal-difference learning in
games with a limit on passes. No numbered deal is ever trained on.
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
from typing import NamedTuple

import numpy as np

from benchmarks.klondike_train import EFFORT, dealt
from benchmarks.soap import Soap, learning_rate
from cardtui.games import klondike
from cardtui.games.arrays import Array, best_of_each, size
from cardtui.games.klondike.batch import BY_NUMBER, Batch, Games, Positions
from cardtui.games.klondike.beam import Judge, Shortlist, find_ways, judged_again
from cardtui.games.klondike.card_features import CardInputs, card_features
from cardtui.games.klondike.card_network import card_layers, card_odds
from cardtui.games.klondike.features import features
from cardtui.games.klondike.network import LAYERS, chance, odds, trained

ROUNDS = 260
REDEALS = np.repeat([2, 0], [2028, 20])
"""The redeals allowed in each of the games that a round plays side by side."""
SHORTLIST = Shortlist(margin=0.6, most_ways=6)
HIDDEN = (64, 48)
"""The layers of the network that the cards share."""
PIECE, PIECES_IN_A_BATCH = 256, 8
"""Positions are remembered in pieces of this many, which are small enough for the cache."""
DECAY = 0.04
COPY_RATE, CARD_RATE = 3e-4, 5e-3
"""The learning rates of the layers that were copied, and of the new ones."""
COOLING = 0.7
"""The share of the rounds, at the end, over which the rates fall to nothing."""
MEMORY, REPLAYS = 50, 3
"""How many rounds are remembered, and how often a position is learned from on average."""
FIRST_TRACE, LAST_TRACE = 0.6, 0.4
"""How much of what happened later a position is credited with: TD's lambda."""
NOISE, TALON_NOISE = 0.05, 0.1
"""The noise in the worth of a way and of a card in the talon, so that other ways than the best are learned too."""
START = 0.5
"""The size of the first weights for the cards."""
AVERAGING = 0.02
"""The games are played by a running average of the weights, which is far steadier than the latest ones."""


class Examples(NamedTuple):
    counts: Array
    cards: CardInputs
    targets: Array


def play(judge: Judge, trace: float, rng: np.random.Generator) -> tuple[list[Examples], Array]:
    """One round: the ends of the ways that were taken with what each proved to be worth, and which games were won."""
    games, playing, won = dealt(REDEALS, rng), np.arange(len(REDEALS)), np.zeros(len(REDEALS), bool)
    turns, all_games, all_ends = [], [], []
    while len(playing):
        batch = Batch(games)
        ways = judged_again(batch, find_ways(batch, partial(odds, trained()), EFFORT), judge, SHORTLIST)
        best = np.zeros(len(playing))
        np.maximum.at(best, ways.game, chance(ways.odds))
        noise = rng.normal(0, TALON_NOISE, len(playing))[ways.game] * size(ways.positions.talon[ways.ends])
        chosen = best_of_each(ways.game, ways.worth + noise + rng.gumbel(0, NOISE, len(noise)))
        is_won = batch.is_won(ways.positions.take(ways.ends[chosen]))
        won[playing[ways.game[chosen[is_won]]]] = True
        chosen = chosen[~is_won]
        ends = ways.positions.take(ways.ends[chosen])
        turns.append((playing, best, ends.game, chance(ways.odds[chosen])))
        all_games.append(games.take(ends.game))
        all_ends.append(ends)
        playing, games = playing[ends.game], batch.after_seeing(ends, rng.random((len(chosen), len(BY_NUMBER))))
    worth, targets = np.zeros(len(REDEALS)), []
    for playing, best, going_on, guess in reversed(turns):
        later = worth[playing[going_on]]
        best[going_on] += trace * (later - guess)
        worth[playing] = best.clip(0, 1)
        targets.insert(0, later)
    games = Games.joined(all_games)
    return in_pieces(games, Positions.joined(all_ends), np.concatenate(targets), rng), won


def in_pieces(games: Games, ends: Positions, targets: Array, rng: np.random.Generator) -> list[Examples]:
    """Shuffle some ends, each of which has a row of its own in `games`, and make their inputs."""
    pieces = []
    for rows in np.array_split(rng.permutation(len(targets)), len(targets) // PIECE):
        batch, positions = Batch(games.take(rows)), ends.take(rows)._replace(game=np.arange(len(rows)))
        counts, cards = features(batch, positions), card_features(batch, positions)
        pieces.append(Examples(counts, cards, targets[rows].astype(np.float32)))
    return pieces


def first_weights(rng: np.random.Generator) -> list[Array]:
    """The layer that joins the cards to the rest is zero, so the first guesses are those of the first network."""
    batch = Batch(dealt(REDEALS, rng))
    sizes = (len(card_features(batch, batch.start()).unpacked()), *HIDDEN)
    for_cards = [rng.normal(0, START * wide**-0.5, (narrow, wide + 1)) for wide, narrow in itertools.pairwise(sizes)]
    joining = np.zeros((sum(len(matrix) for matrix in trained()[:-1]), HIDDEN[-1] + 1))
    return [matrix.astype(np.float32) for matrix in (*trained(), *for_cards, joining)]


def slopes(weights: Sequence[Array], examples: Examples) -> list[Array]:
    """The gradient of the mean cross-entropy for each matrix."""
    _, second, last, _, second_for_cards, joining = weights
    of_cards, pooled, (inputs, wide, narrow, log_odds) = card_layers(weights, examples.counts, examples.cards)
    at_output = (chance(log_odds) - examples.targets) / len(examples.targets)
    at_narrow = (last[:, :-1].T @ at_output) * (narrow > 0)
    at_wide = (second[:, :-1].T @ at_narrow) * (wide > 0)
    at_joined = np.vstack([at_wide, at_narrow])
    at_cards = (joining[:, :-1].T @ at_joined).take(examples.cards.rows, axis=1) * (of_cards[2] > 0)
    within_cards = (second_for_cards[:, :-1].T @ at_cards) * (of_cards[1] > 0)
    errors = at_wide, at_narrow, at_output, within_cards, at_cards, at_joined
    layers = inputs, wide, narrow, of_cards[0], of_cards[1], pooled
    return [
        np.hstack([error @ layer.T, error.sum(axis=1, keepdims=True)])
        for error, layer in zip(errors, layers, strict=True)
    ]


def learn(optimisers: list[Soap], pieces: list[Examples], share_of_rate: float) -> None:
    weights = [optimiser.weights for optimiser in optimisers]
    of_pieces = [slopes(weights, piece) for piece in pieces]
    for number, optimiser in enumerate(optimisers):
        rate = COPY_RATE if number < LAYERS else CARD_RATE
        optimiser.descend(sum(each[number] for each in of_pieces) / len(pieces), rate * share_of_rate)


def train(rounds: int, out: Path) -> None:
    rng = np.random.default_rng(2)
    average = first_weights(rng)
    optimisers, results, memory = [Soap(matrix.copy(), DECAY) for matrix in average], [], deque()
    for done in range(1, rounds + 1):
        trace = FIRST_TRACE + (LAST_TRACE - FIRST_TRACE) * done / rounds
        pieces, won = play(partial(card_odds, average), trace, rng)
        results.append(won)
        memory.append(pieces)
        if len(memory) > min(MEMORY, 8 + done // 3):  # Early rounds go out of date quickly.
            memory.popleft()
        remembered = list(itertools.chain.from_iterable(memory))
        # Learning often from the few positions of the first rounds would spoil the copied layers.
        for _ in range(min(REPLAYS, 1 + done // 8) * len(pieces) // PIECES_IN_A_BATCH):
            some = [remembered[number] for number in rng.integers(len(remembered), size=PIECES_IN_A_BATCH)]
            learn(optimisers, some, learning_rate(1, (done - 1) / rounds, COOLING))
            for mean, optimiser in zip(average, optimisers, strict=True):
                mean += AVERAGING * (optimiser.weights - mean)
        if done % 10 == 0 or done == rounds:
            share = np.mean(results[-10:], axis=0)[REDEALS > 0].mean()
            print(f"{done * len(REDEALS):,} games, {time.process_time():.0f} s: won {share:.1%}", flush=True)
            np.savez_compressed(out, *(matrix.astype(np.float16) for matrix in (*trained(), *average)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Train Klondike's card network by self-play.")
    parser.add_argument("--rounds", type=int, default=ROUNDS, help=f"of {len(REDEALS)} games each")
    parser.add_argument("--out", type=Path, default=Path(klondike.__file__).with_name("weights.npz"))
    arguments = parser.parse_args()
    train(arguments.rounds, arguments.out)
