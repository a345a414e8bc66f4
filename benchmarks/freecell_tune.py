"""FreeCell: look for better weights for the searches, and print them to be copied into the source."""

import argparse
import math
import statistics
from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from benchmarks.patience import FIRST_DEAL
from cardtui.games.freecell.estimate import TO_SHORTEN, TO_WIN, Weights
from cardtui.games.freecell.packed import packed
from cardtui.games.freecell.rules import FreeCellRules
from cardtui.games.freecell.search import decide, length, short_win

RULES = FreeCellRules()
TRIALS, KEPT = 16, 5
SPREAD = 0.35
BUDGET = 8_000
WIDTH, LONGEST = 8, 65


def work_to_win(weights: Weights, deal: int) -> float:
    """The root keeps one hard deal from outweighing all the others."""
    return math.sqrt(decide(packed(RULES.piles, RULES.deal(deal)), BUDGET, weights).work)


def moves_to_win(weights: Weights, deal: int) -> float:
    path = short_win(packed(RULES.piles, RULES.deal(deal)), WIDTH, LONGEST, weights)
    return length(path) if path else LONGEST


def evolve(weights: Any, cost: Callable[[Any, int], float], rounds: int, deals: int) -> None:
    """Each round tries some scalings of the weights on fresh deals, and goes on from the mean of the best."""
    rng = Random(1)
    for _ in range(rounds):
        sample = rng.sample(range(1, FIRST_DEAL - 1), deals)
        trials = []
        for _ in range(TRIALS // 2):
            factors = [rng.lognormvariate(0, SPREAD) for _ in weights]
            trials += [_scaled(weights, factors), _scaled(weights, [1 / factor for factor in factors])]
        results = sorted((statistics.mean(cost(trial, deal) for deal in sample), trial) for trial in trials)
        best = [trial for _, trial in results[:KEPT]]
        weights = weights._make(round(statistics.median(each), 2) for each in zip(*best, strict=True))
        print(f"{statistics.mean(result for result, _ in results):.1f} {weights}", flush=True)


def _scaled(weights: Any, factors: Sequence[float]) -> Any:
    return weights._make(weight * factor for weight, factor in zip(weights, factors, strict=True))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("aim", choices=("win", "shorten"), help="the search to tune")
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--deals", type=int, default=40, help="in each round (40)")
    args = parser.parse_args()
    if args.aim == "win":
        evolve(TO_WIN, work_to_win, args.rounds, args.deals)
    else:
        evolve(TO_SHORTEN, moves_to_win, args.rounds, args.deals)
