"""FreeCell: how many deals are solved and in how few moves, beside fc-solve, and whether the hints win them."""

import argparse
import re
import statistics
from collections.abc import Iterable

from benchmarks import fc_solve
from benchmarks.figures import rate, timed, times
from benchmarks.patience import follow_hints, solve_each, unselected
from cardtui.engine import Move
from cardtui.games.freecell import IMPOSSIBLE
from cardtui.games.freecell.notation import single_moves
from cardtui.games.freecell.rules import FreeCellRules
from cardtui.games.patience.parts import home_of
from cardtui.games.patience.solver.coach import SolverCoach

RULES = FreeCellRules()
COACH = SolverCoach(RULES)
FC_SOLVE_SETTINGS = ((), ("-l", "lg"), ("-l", "qsi"))
"""Its default, a preset for speed, and a preset for short lines."""


def judge(title: str, deals: Iterable[int], expected: bool) -> None:
    seconds: list[float] = []
    verdicts = []
    for deal in deals:
        state = RULES.deal(deal)
        with timed(seconds):
            verdicts.append(COACH.winnable(state))
    print(f"FreeCell: {title} {rate(verdicts.count(expected), len(verdicts))}")
    print(f"FreeCell: that takes {times(seconds)}", flush=True)


def run_fc_solve(deals: range, settings: tuple[str, ...]) -> None:
    seconds, lengths = [], []
    for deal in deals:
        answer = fc_solve.solve(RULES, RULES.deal(deal), settings)
        seconds.append(answer.seconds)
        if answer.winnable:
            lengths.append(_single_moves_in(deal, answer.output))
    title = " ".join(["fc-solve", *settings])
    print(f"{title}: wins {rate(len(lengths), len(deals))}")
    print(f"{title}: {statistics.mean(lengths or [0]):.1f} single-card moves on average")
    print(f"{title}: with its start, it takes {times(seconds)}", flush=True)


def _single_moves_in(deal: int, output: str) -> int:
    """Its line is played under our rules, and its runs are spelled out as ours are."""
    state, total = RULES.deal(deal), 0
    piles = {"stack": RULES.piles.columns, "freecell": RULES.piles.cells}
    for cards, kind, index, to_kind, to_index in re.findall(
        r"Move (\w+) cards? from (\w+) (\d) to (\w+) (\w+)", output
    ):
        source = piles[kind][int(index)]
        run = state[source][-1 if cards == "a" else -int(cards) :]
        target = piles[to_kind][int(to_index)] if to_kind in piles else home_of(run[0])
        move = Move("", source, run, target)
        if refusal := RULES.check(state, move):
            raise RuntimeError(f"fc-solve, deal {deal}: {move} is refused: {refusal.reason}")
        total += len(single_moves(RULES, state, [move]))
        state, _ = RULES.apply(state, move)
    if not state.outcome:
        raise RuntimeError(f"fc-solve, deal {deal}: the line does not win")
    return total


def main(games: int | None = None) -> None:
    games = games or 150
    deals = unselected(games)
    wins = {deal: each.moves for deal, each in solve_each("FreeCell", COACH, deals).items() if each.winnable}
    lengths = [len(single_moves(RULES, RULES.deal(deal), moves)) for deal, moves in wins.items()]
    print(f"FreeCell: {statistics.mean(lengths):.1f} single-card moves on average, {max(lengths)} at most")
    for settings in FC_SOLVE_SETTINGS if fc_solve.is_installed() else ():
        run_fc_solve(deals, settings)
    judge("the light says winnable of", unselected(10 * games), True)
    judge("of the impossible deals it proves", sorted(IMPOSSIBLE), False)
    follow_hints("FreeCell, deals that solve wins", COACH, list(wins)[: max(1, games // 3)])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, help="deals to solve (150); a third of them are played by hints")
    main(parser.parse_args().games)
