"""Search for better weights for the policy of Shithead's `hard`, one weight at a time.

python -m benchmarks.shithead_tune [--games N] [--rounds N]
"""

import argparse
from collections.abc import Mapping
from random import Random

from benchmarks.figures import rate
from cardtui.engine import Match
from cardtui.games.shithead.opponents import normal
from cardtui.games.shithead.playout import Playouts
from cardtui.games.shithead.policy import WEIGHTS
from cardtui.games.shithead.rules import ShitheadRules
from cardtui.games.shithead.sampling import Sampler

FIRST_DEAL = 500_000
"""Far from the deals that the benchmark plays."""


def main(games: int = 20_000, rounds: int = 3) -> None:
    rules = ShitheadRules()
    packer, samples = Playouts(rules), []
    for deal in range(FIRST_DEAL, FIRST_DEAL + games):
        match = Match.dealt(rules, deal)
        while match.state.swapping:
            for move in normal(rules, match.view()):
                match.play(move)
        samples.append(Sampler(rules, packer, match.view()).deal(Random(-deal << 64)))

    def wins(weights: Mapping[str, int]) -> int:
        playouts = Playouts(rules, weights)
        return sum(playouts.finish(sample, 0)[0] for sample in samples)

    best, most = WEIGHTS, wins(WEIGHTS)
    print(f"The policy alone against normal: {rate(most, games)}", flush=True)
    for step in range(rounds, 0, -1):
        for name in WEIGHTS:
            for change in (step, -step):
                while (won := wins(trial := {**best, name: best[name] + change})) > most:
                    best, most = trial, won
        print(f"{rate(most, games)} with {best}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--rounds", type=int, default=3, help="with ever smaller steps; 0 only measures")
    main(**vars(parser.parse_args()))
