"""Tune Spider's weights: `python -m benchmarks.spider_tune solver|hints [--suits N] [--rounds N]`.

Each deal is played twice, with every weight nudged at random one way and then the other, and the weights move towards
the nudges that did better. It starts from the weights in use, and prints new ones to be copied in.
"""

import argparse
import math
import statistics
from collections.abc import Callable
from random import Random

from benchmarks.patience import FIRST_DEAL
from cardtui.engine import PLAYER
from cardtui.games.patience.state import PatienceState
from cardtui.games.spider import planner, search
from cardtui.games.spider.board import Board
from cardtui.games.spider.columns import Costs
from cardtui.games.spider.rules import SpiderRules

Weights = dict[str, int]
Trial = Callable[[SpiderRules, PatienceState, Weights], float]

DEALS_IN_A_ROUND = 40
RATE = 1.5
NUDGE = 0.25
"""As a share of a weight's first value."""
LEAST_NUDGE = 12
SMALL_NUDGES = {
    "card": 1.5,
    "step": 1.2,
    "rank": 1.2,
    "tried": 3,
    "kept": 1.5,
    "sibling": 6,
    "buried_suit": 6,
    "late_step": 3,
}
POSITIVE = ("card", "step", "tried", "kept", "stall_limit", "last_stall_limit", "other_suit", "late_step")
SOLVER_WORK = 8_000


def split(weights: Weights) -> tuple[Costs, Weights]:
    costs = Costs(*(weights[name] for name in Costs._fields))
    return costs, {name: value for name, value in weights.items() if name not in Costs._fields}


def solver_trial(rules: SpiderRules, state: PatienceState, weights: Weights) -> float:
    """A win counts for more the sooner it is found."""
    costs, tuning = split(weights)
    searching = search.Search(Board(rules, state, costs), search.Tuning(**tuning))
    return 1 - searching.work / SOLVER_WORK / 2 if searching.run(SOLVER_WORK) else 0


def hints_trial(rules: SpiderRules, state: PatienceState, weights: Weights) -> float:
    """Wins are rare in four suits, so cards turned up and runs sent home count too."""
    costs, tuning = split(weights)
    face_down = rules.piles.face_down(state)
    while True:
        board = Board(rules, rules.view(state, PLAYER), costs)
        steps = planner.Planner(board, planner.Tuning(**tuning)).steps()
        if not steps:
            break
        for move in board.moves(steps):
            state, _ = rules.perform(state, move)
    return (1 - rules.piles.face_down(state) / face_down + rules.piles.at_home(state) / len(rules.pack)) / 2


def tune(trial: Trial, rules: SpiderRules, start: Weights, rounds: int, rng: Random) -> Weights:
    """The mean of the later rounds' weights, which is steadier than the last."""
    nudges = {name: SMALL_NUDGES.get(name, max(LEAST_NUDGE, NUDGE * abs(value))) for name, value in start.items()}
    weights: dict[str, float] = dict(start)
    history = []
    for number in range(rounds):
        results, pulls = [], dict.fromkeys(weights, 0.0)
        for _ in range(DEALS_IN_A_ROUND):
            state = rules.deal(rng.randrange(1_000, FIRST_DEAL - 1))
            nudge = {name: rng.choice((-size, size)) for name, size in nudges.items()}
            ahead, behind = (
                trial(rules, state, whole({name: weights[name] + way * nudge[name] for name in weights}))
                for way in (1, -1)
            )
            results.append((ahead, behind))
            for name in weights:
                pulls[name] += (ahead - behind) * nudge[name]
        spread = math.sqrt(statistics.mean((ahead - behind) ** 2 for ahead, behind in results)) or 1
        weights = {name: weights[name] + RATE * pulls[name] / spread / DEALS_IN_A_ROUND for name in weights}
        history.append(weights)
        print(f"Round {number + 1}: {statistics.mean(map(statistics.mean, results)):.3f}", flush=True)
    return whole({name: statistics.mean(each[name] for each in history[rounds * 2 // 3 :]) for name in weights})


def whole(weights: dict[str, float]) -> Weights:
    return {name: max(1, round(value)) if name in POSITIVE else round(value) for name, value in weights.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("solver", "hints"))
    parser.add_argument("--suits", type=int, choices=(1, 2, 4), default=4)
    parser.add_argument("--rounds", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    trial, tuned = (solver_trial, search) if args.what == "solver" else (hints_trial, planner)
    start = tuned.COSTS._asdict() | tuned.TUNING._asdict()
    print(*split(tune(trial, SpiderRules({"suits": args.suits}), start, args.rounds, Random(args.seed))), sep="\n")


if __name__ == "__main__":
    main()
