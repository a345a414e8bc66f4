"""What is measured in every patience: how many deals `solve` decides, and how many the hints win."""

import statistics
from collections.abc import Callable, Iterable

from benchmarks.figures import mean_rate, rate, timed, times
from cardtui.engine import Match, Move
from cardtui.games.coach import Solution
from cardtui.games.patience.coach import PatienceCoach
from cardtui.games.patience.state import PatienceState

FIRST_DEAL = 20_001
"""Far from the deals on which the coaches were tuned."""
Luck = Callable[[PatienceState, PatienceState], float]
"""Given the views before and after a move, how much the cards that it showed added to the chance of winning."""


def unselected(number: int) -> range:
    return range(FIRST_DEAL, FIRST_DEAL + number)


def solve_each(title: str, coach: PatienceCoach, deals: range) -> dict[int, Solution]:
    """Every line is played, to see that it wins."""
    seconds: list[float] = []
    solutions = {}
    for deal in deals:
        match = Match.dealt(coach.rules, deal)
        with timed(seconds):
            solutions[deal] = coach.solve(match.state)
        _play(match, solutions[deal].moves)
        if bool(solutions[deal].winnable) != _is_won(match):
            raise RuntimeError(f"{title}, deal {deal}: the line does not win")
    lengths = [len(each.moves) for each in solutions.values() if each.winnable]
    decided = sum(each.winnable is not None for each in solutions.values())
    print(f"{title}: solve decides {rate(decided, len(deals))}")
    in_time = sum(
        each.winnable is not None and took <= 1 for each, took in zip(solutions.values(), seconds, strict=True)
    )
    print(f"{title}: within a second, {rate(in_time, len(deals))}")
    print(f"{title}: it wins {len(lengths):,}, in {statistics.mean(lengths or [0]):.0f} moves on average")
    print(f"{title}: solve takes {times(seconds)}", flush=True)
    return solutions


def follow_hints(title: str, coach: PatienceCoach, deals: Iterable[int], luck: Luck | None = None) -> None:
    seconds: list[float] = []
    matches = [_played_by_hints(coach, deal, seconds) for deal in deals]
    print(f"{title}: the hints win {rate(sum(map(_is_won, matches)), len(matches))}")
    if luck:
        without_luck = [_is_won(match) - _total_luck(match, luck) for match in matches]
        print(f"{title}: less the luck of the cards, {mean_rate(without_luck)}")
    print(f"{title}: a hint takes {times(seconds)}", flush=True)


def _played_by_hints(coach: PatienceCoach, deal: int, seconds: list[float]) -> Match[PatienceState]:
    match, met = Match.dealt(coach.rules, deal), set()
    while not match.outcome:
        view = match.view()
        if (position := (tuple(view.piles.items()), view.seen_stock)) in met:
            raise RuntimeError(f"deal {deal}: the hints go in a circle")
        met.add(position)
        with timed(seconds):
            moves = coach.hint(view, match.rng()).moves
        if not moves:
            break
        _play(match, moves)
    return match


def _total_luck(played: Match[PatienceState], luck: Luck) -> float:
    match, total = Match.dealt(played.rules, played.deal), 0.0
    for move in played.moves:
        before = match.view()
        _play(match, [move])
        total += luck(before, match.view())
    return total


def _play(match: Match[PatienceState], moves: Iterable[Move]) -> None:
    for move in moves:
        if refusal := match.play(move):
            raise RuntimeError(f"deal {match.deal}: {move} is refused: {refusal.reason}")


def _is_won(match: Match[PatienceState]) -> bool:
    return bool(match.outcome and match.outcome.winners)
