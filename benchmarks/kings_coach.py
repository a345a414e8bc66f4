"""Measure Kill the Kings' hints and solver: `python -m benchmarks.kings_coach [--games N]`."""

import argparse
from collections import Counter

import numpy as np

from benchmarks.figures import mean_rate, rate, timed, times
from cardtui.engine import Match, Record, State
from cardtui.games.kings.coach import KingsCoach
from cardtui.games.kings.expectimax import after_drawing, expected_chances
from cardtui.games.kings.network import trained
from cardtui.games.kings.positions import Positions, mask
from cardtui.games.kings.rules import DRAW, KingsRules

GAMES = 1000
FIRST_DEAL = 1
"""The network never trains on numbered deals, and the search's settings were chosen on deals above 1,000,000."""


def luck_of_draw(state: State) -> float:
    """How much better the network finds the deck's top card than an average one.

    This averages zero however poor the network is, so a result less its luck has the same mean and far less noise.
    """
    before = Positions.of(state, state["deck"])
    replies, _ = after_drawing(before, np.array([mask(state["deck"][-1:])]))
    return float(trained().chances(replies).max(initial=0) - expected_chances(trained(), before, 1)[0])


def measure_hints(coach: KingsCoach, deals: range) -> None:
    wins, without_luck, seconds = 0, [], []
    for deal in deals:
        match, luck = Match.dealt(coach.rules, deal), 0.0
        while not match.outcome:
            with timed(seconds):
                (move,) = coach.hint(match.view(), match.rng()).moves
            if move == DRAW:
                luck += luck_of_draw(match.state)
            if refusal := match.play(move):
                raise SystemExit(f"Deal {deal}: the hint {move} was refused. {refusal.reason}")
        wins += bool(match.outcome.winners)
        without_luck.append(bool(match.outcome.winners) - luck)
    print(f"Kings, following the hints: won {rate(wins, len(deals))}")
    print(f"Kings, less the luck of the draws: {mean_rate(without_luck)}")
    print(f"Kings, a hint: {times(seconds)}", flush=True)


def measure_solver(coach: KingsCoach, deals: range) -> None:
    verdicts, seconds = Counter(), []
    for deal in deals:
        start = coach.rules.deal(deal)
        with timed(seconds):
            winnable, moves = coach.solve(start)
        match, refused = Record(coach.rules, start, moves).replay()
        if winnable and (refused or not match.outcome or not match.outcome.winners):
            raise SystemExit(f"Deal {deal}: the solver's line does not win.")
        verdicts[winnable] += 1
    print(f"Kings, solver: found a win in {rate(verdicts[True], len(deals))}")
    print(f"Kings, solver: {verdicts[False]} proved lost, {verdicts[None]} undecided; {times(seconds)}")


def main(games: int | None = None) -> None:
    coach, deals = KingsCoach(KingsRules()), range(FIRST_DEAL, FIRST_DEAL + (games or GAMES))
    measure_hints(coach, deals)
    measure_solver(coach, deals)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Measure Kill the Kings' hints and solver.")
    parser.add_argument("--games", type=int, help=f"how many deals (default {GAMES})")
    main(parser.parse_args().games)
