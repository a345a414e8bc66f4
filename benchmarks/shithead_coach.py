"""How often each Shithead opponent beats the one below it, and how long `hard` thinks.

python -m benchmarks.shithead_coach [--games N]
"""

import argparse
import sys

from benchmarks.figures import rate, timed, times
from cardtui.engine import Match
from cardtui.games.shithead.coach import ShitheadCoach
from cardtui.games.shithead.rules import ShitheadRules

FIRST_DEAL = 1
"""The coach was tuned on other deals. Consecutive numbers rotate the starter."""


def duel(level: str, opponent: str, games: int) -> list[float]:
    """Print the first level's results, and return its thinking times."""
    rules = ShitheadRules()
    coach = ShitheadCoach(rules)
    seconds: list[float] = []
    wins = draws = 0
    for deal in range(FIRST_DEAL, FIRST_DEAL + games):
        match = Match.dealt(rules, deal)
        while not (outcome := match.outcome):
            measured = match.state.turn == 1
            with timed(seconds if measured else []):
                moves = coach.play(match.view(), level if measured else opponent, match.rng())
            for move in moves:
                if refusal := match.play(move):
                    raise RuntimeError(f"deal {deal}: {move} was refused: {refusal.reason}")
        wins += outcome.winners == (1,)
        draws += not outcome.losers
        if level == "hard" and (played := deal - FIRST_DEAL + 1) % 100 == 0:
            print(f"  so far {wins} of {played}", file=sys.stderr)
    print(f"Shithead, {level} against {opponent}: won {rate(wins, games)}, drew {draws:,}", flush=True)
    return seconds


def main(games: int | None = None) -> None:
    duel("normal", "easy", games or 20_000)
    print(f"Shithead, a move by hard: {times(duel('hard', 'normal', games or 1_000))}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, help="games for each pairing (default: 20,000 and 1,000)")
    main(parser.parse_args().games)
