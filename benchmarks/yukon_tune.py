"""Yukon: look for better weights for the hints, and print them to be copied into the source."""

import argparse
from random import Random

from benchmarks.patience import FIRST_DEAL
from cardtui.games.patience.solver.positions import DOWN
from cardtui.games.searches import moves_along
from cardtui.games.yukon.evaluation import COSTS, Costs
from cardtui.games.yukon.planner import way_to_turn_up
from cardtui.games.yukon.rules import YukonRules
from cardtui.games.yukon.tables import MODEL

RULES = YukonRules()
HINT_WIDTH, HINT_BUDGET = 4, 500
"""Far less than in play, for speed."""
NUDGES = Costs(*[1.0] * len(COSTS))._replace(
    face_down=3, deep=0.6, covered_column=3, empty_column=3, card=0.5, load=0.3, misfit_rank=0.2, misfit_king=2,
    early_home=2, blind_move=0.6, later_move=0.4,
)  # fmt: skip
LEARNING_RATE = 0.04
PAIRS_A_ROUND = 250
HIDING = bytes(min(card, DOWN) for card in range(256))


def turns_all_up(costs: Costs, deal: int, width: int = HINT_WIDTH, budget: int = HINT_BUDGET) -> bool:
    """Whether the hints do, which is nearly as good as a win."""
    position = MODEL.packed(RULES.deal(deal))
    while True:
        columns, *others = position
        view = tuple(sorted(column.translate(HIDING) for column in columns)), *others
        if DOWN not in b"".join(view[0]):
            return True
        path = way_to_turn_up(view, costs, width, budget)
        if not path:
            return False
        for wanted, _ in moves_along(path, MODEL.successors):
            position = next(child for child, step, _ in MODEL.successors(position) if step == wanted)


def climb(costs: Costs, rounds: int) -> None:
    """Play each deal with every weight nudged one way and then the other, and lean towards the side that wins."""
    rng = Random(str(costs))
    for _ in range(rounds):
        wins = 0
        for _ in range(PAIRS_A_ROUND):
            deal, nudges = rng.randrange(1, FIRST_DEAL - 1), [rng.choice((-size, size)) for size in NUDGES]
            forth, back = (turns_all_up(_moved(costs, nudges, way), deal) for way in (1, -1))
            costs = _moved(costs, nudges, LEARNING_RATE * (forth - back))
            wins += forth + back
        print(f"{wins / PAIRS_A_ROUND / 2:.1%} {Costs(*(round(each, 2) for each in costs))}", flush=True)


def _moved(costs: Costs, nudges: list[float], times: float) -> Costs:
    return Costs(*(value + times * nudge for value, nudge in zip(costs, nudges, strict=True)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=12)
    climb(COSTS, parser.parse_args().rounds)
