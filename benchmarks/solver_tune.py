"""Looks for better weights for the general solver: `python -m benchmarks.solver_tune PURPOSE GAME...`.

The games must be of one family. Each round prints its weights, to be copied into `weights.toml`.
"""

import argparse
import math
import statistics
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from random import Random
from unittest.mock import patch

from benchmarks.patience import FIRST_DEAL
from cardtui import games
from cardtui.engine import PLAYER
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.solver.coach import SolverCoach
from cardtui.games.patience.solver.positions import cards_left
from cardtui.games.patience.solver.search import decide, length, short_win
from cardtui.games.patience.solver.weights import Weights, weights_for

Deal = tuple[str, int]

TRIALS = 12
SPREAD, LEAST_SPREAD = 0.3, 0.4
"""A weight varies by this share of its size, and by at least this much."""
BUDGET = 8_000
WIDTH, LONGEST = 8, 120
SMALL_FEATURES = ("low_base", "misfit_rank", "low_in_waste", "deep", "load", "crowded_cell")
"""These are multiplied by large numbers, so they vary less."""


@cache
def coach_of(name: str) -> SolverCoach:
    return SolverCoach(games.find(name).rules())


@cache
def verdict_on(deal: Deal) -> bool | None:
    coach = coach_of(deal[0])
    return coach.can_win(coach.rules.deal(deal[1]), BUDGET)


def work_to_win(weights: Weights, deal: Deal) -> float:
    """The logarithm keeps one hard deal from outweighing all the others. A search that gives up pays for the cards
    that it never got home, so that there is something to learn even in a game that is seldom won.
    """
    coach = coach_of(deal[0])
    state = coach.rules.deal(deal[1])
    model = coach.model(state)
    found = decide(model, model.packed(state), BUDGET * coach.rules.patience.decks**2, weights)
    cost = math.log(found.work + 500)
    if found.winnable is None:
        cost += 1 + 2 * min(map(cards_left, found.met)) / len(coach.rules.pack)
    return cost


def moves_to_win(weights: Weights, deal: Deal) -> float:
    coach = coach_of(deal[0])
    state = coach.rules.deal(deal[1])
    model = coach.model(state)
    path = short_win(model, model.packed(state), WIDTH, LONGEST, 10 * BUDGET, weights)
    return length(model, path) if path else LONGEST


def shortfall_of_hints(weights: Weights, deal: Deal) -> float:
    """0 for a win, and up to 2 for a loss. Once every card is known, the solver's verdict stands for the rest."""
    coach = coach_of(deal[0])
    rules: PatienceRules = coach.rules
    state = start = rules.deal(deal[1])
    with patch("cardtui.games.patience.solver.coach.weights_for", return_value=weights):
        while rules.unseen(view := rules.view(state, PLAYER)) and (plan := coach.plan(view, Random(0))):
            for move in plan:
                state = rules.perform(state, move)[0]
    if not rules.unseen(view) and coach.can_win(state, BUDGET):
        return 0
    hidden = rules.piles.face_down(state) / (rules.piles.face_down(start) or 1)
    return 1 + (hidden + rules.cards_to_go(state) / len(rules.pack)) / 2


COSTS = {"win": work_to_win, "shorten": moves_to_win, "hint": shortfall_of_hints}


def evolve(
    weights: Weights, cost: Callable[[Weights, Deal], float], samples: Iterable[Sequence[Deal]], rng: Random
) -> None:
    """Each round tries changes in opposite pairs on fresh deals, and moves towards the better of each pair.

    A weight that is 0 stays so, since its feature does not apply.
    """
    for sample in samples:
        changes = [
            [_change(name, weight, rng) for name, weight in weights._asdict().items()] for _ in range(TRIALS // 2)
        ]
        changes += [[-each for each in change] for change in changes]
        results = sorted(
            (statistics.mean(cost(_moved(weights, each), deal) for deal in sample), each) for each in changes
        )
        best = [change for _, change in results[: TRIALS // 3]]
        weights = _moved(weights, [statistics.mean(each) for each in zip(*best, strict=True)])
        used = ", ".join(f"{name} = {weight:.2f}" for name, weight in weights._asdict().items() if weight)
        print(f"{statistics.mean(result for result, _ in results):.3f} {{ {used} }}", flush=True)


def _change(name: str, weight: float, rng: Random) -> float:
    least = 0 if name in ("repeat", "band") else LEAST_SPREAD / (4 if name in SMALL_FEATURES else 1)
    return rng.gauss(0, max(SPREAD * abs(weight), least)) if weight else 0


def _moved(weights: Weights, change: Sequence[float]) -> Weights:
    return Weights._make(weight + each for weight, each in zip(weights, change, strict=True))


def _sample(names: Sequence[str], size: int, must_be_won: bool, rng: Random) -> list[Deal]:
    """Deals that are proved lost teach nothing."""
    sample: list[Deal] = []
    while len(sample) < size:
        deal = names[len(sample) % len(names)], rng.randrange(1, FIRST_DEAL)
        if verdict_on(deal) or (verdict_on(deal) is None and not must_be_won):
            sample.append(deal)
    return sample


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("purpose", choices=COSTS)
    parser.add_argument("names", nargs="+", metavar="GAME")
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--deals", type=int, default=30, help="in each round (30)")
    args, rng = parser.parse_args(), Random()
    samples = (_sample(args.names, args.deals, args.purpose == "shorten", rng) for _ in range(args.rounds))
    evolve(weights_for(coach_of(args.names[0]).rules.patience, args.purpose), COSTS[args.purpose], samples, rng)


if __name__ == "__main__":
    main()
