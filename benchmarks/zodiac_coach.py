"""Zodiac: how many deals can be won, whether the hints win them, and how long the coach thinks."""

import argparse
import statistics
from random import Random

from benchmarks.figures import rate, timed, times
from cardtui.engine import Match, State
from cardtui.engine.chance import pick
from cardtui.games.zodiac.achievements import passes
from cardtui.games.zodiac.backward_search import best_plan
from cardtui.games.zodiac.coach import ZodiacCoach
from cardtui.games.zodiac.rules import DRAW, EQUATOR, ZodiacRules

FIRST_DEAL = 100_001
"""Far from the deals on which the hints and the search were tried out."""
RULES = ZodiacRules()
COACH = ZodiacCoach(RULES)


def judge_afresh(match: Match[State], seconds: list[float]) -> bool | None:
    """The worst case: in play, three suits out of four are remembered from the move before."""
    view = match.view()
    best_plan.cache_clear()
    with timed(seconds):
        return COACH.winnable(view)


def follow_hints(match: Match[State], seconds: list[float]) -> None:
    while not match.outcome:
        view = match.view()
        with timed(seconds):
            advice = COACH.hint(view, match.rng())
        while True:
            if refusal := match.play(advice.moves[0]):
                raise RuntimeError(f"deal {match.deal}: a hint was refused: {refusal.reason}")
            if not advice.until or match.state.top(advice.until[0]) in advice.until[1]:
                break


def play_carelessly(match: Match[State], seconds: list[float]) -> None:
    """Build whatever fits, which makes harder positions to judge than good play does."""
    rng = Random(match.deal)
    while not match.outcome and match.at < 200:
        builds = [move for move in RULES.legal_moves(match.state) if move != DRAW and move.target not in EQUATOR]
        match.play(pick(builds, rng) if builds else DRAW)
        if match.at % 20 == 0:
            judge_afresh(match, seconds)


def main(games: int | None = None) -> None:
    games = games or 200
    dealt: list[float] = []
    careless: list[float] = []
    hints: list[float] = []
    deals = range(FIRST_DEAL, FIRST_DEAL + 10 * games)
    winnable = [deal for deal in deals if judge_afresh(Match.dealt(RULES, deal), dealt)]
    print(f"Zodiac deals that can be won: {rate(len(winnable), len(deals))}")
    print(f"Verdict on a new deal, nothing cached: {times(dealt)}")
    for deal in deals[:games]:
        play_carelessly(Match.dealt(RULES, deal), careless)
    print(f"Verdict during careless play, nothing cached: {times(careless)}")
    wins, rounds = 0, []
    for deal in winnable[:games]:
        match = Match.dealt(RULES, deal)
        follow_hints(match, hints)
        wins += bool(match.outcome and match.outcome.winners)
        rounds.append(passes(match))
    print(f"Winnable deals won by following the hints: {rate(wins, len(rounds))}")
    print(f"Passes through the stock: mean {statistics.mean(rounds):.1f}, most {max(rounds)}")
    print(f"Hint: {times(hints)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, help="games to play by hints (200); ten times as many deals are judged")
    main(parser.parse_args().games)
