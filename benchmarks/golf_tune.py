"""Learn Golf's weights by self-play: `python -m benchmarks.golf_tune [--wrap] [--games N]`.

Temporal-difference learning, which goes on from the weights in the file and writes them back. The packs are shuffled
here, so no numbered deal is trained on. Without wrap a beginner hardly ever wins: start from a copy of the other file.
"""

import argparse
import math
from collections import defaultdict
from pathlib import Path
from random import Random

from cardtui.engine import KING
from cardtui.engine.chance import shuffled
from cardtui.games import golf
from cardtui.games.golf.board import Board
from cardtui.games.golf.estimate import RANKS, Estimate, Feature, Weights, learned_weights, weights_file

COLUMNS, HEIGHT = 7, 5
RATE = 0.1
TRACE = 0.5
"""How much of what happened later a position is credited with: TD's lambda."""
LEAST_WEIGHT = 0.005
REPORTS = 10


def play(weights: Weights, wraps: bool, rng: Random) -> tuple[list[tuple[list[Feature], float]], bool]:
    """The features and the estimate before each draw, and whether the game was won."""
    cards = shuffled([*RANKS] * 4, rng)
    columns = tuple(tuple(cards.pop() for _ in range(HEIGHT)) for _ in range(COLUMNS))
    board = Board(columns, 0, wraps)
    estimate, taken = Estimate(board, weights), board.untouched
    history: list[tuple[list[Feature], float]] = []
    while True:
        ends = board.chains(taken, cards.pop())
        if board.cleared in ends:
            return history, True
        stock = tuple(cards.count(rank) for rank in range(KING + 1))
        choices = [
            (estimate.chance(features), sum(end), end, features)
            for end in ends
            if (features := estimate.features(end, stock))
        ]
        if not choices:
            return history, False
        chance, _, taken, features = max(choices)
        history.append((features, chance))


def learn(wraps: bool, games: int, rng: Random) -> Weights:
    weights = defaultdict(float, learned_weights(wraps))
    # Each weight moves more slowly the more it has been pulled about, as in AdaGrad.
    pulled: Weights = defaultdict(lambda: 0.5)
    wins = 0
    for game in range(1, games + 1):
        history, won = play(weights, wraps, rng)
        target, rate = float(won), RATE * min(1, 2 * (1 - game / games))
        for features, chance in reversed(history):
            error = target - chance
            for feature in features:
                pulled[feature] += error * error
                weights[feature] += rate * error / math.sqrt(pulled[feature])
            target = TRACE * target + (1 - TRACE) * chance
        wins += won
        if game % (games // REPORTS) == 0:
            print(f"{game:,} games: {wins / (games // REPORTS):.1%} won", flush=True)
            wins = 0
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wrap", action="store_true")
    parser.add_argument("--games", type=int, default=30_000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    weights = learn(args.wrap, max(args.games, REPORTS), Random(args.seed))
    lines = [
        f"{' '.join(map(str, feature))} {weight:.3f}\n"
        for feature, weight in sorted(weights.items())
        if abs(weight) >= LEAST_WEIGHT
    ]
    Path(golf.__file__).with_name(weights_file(args.wrap)).write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
