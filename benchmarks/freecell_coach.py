"""FreeCell: how many deals are solved and in how few moves, beside fc-solve, and whether the hints win them."""

import argparse
import re
import resource
import shutil
import statistics
import subprocess
from collections.abc import Iterable

from benchmarks.figures import rate, timed, times
from benchmarks.patience import follow_hints, solve_each, unselected
from cardtui.engine import Move
from cardtui.engine.cards import codes
from cardtui.games.freecell import IMPOSSIBLE
from cardtui.games.freecell.coach import FreeCellCoach
from cardtui.games.freecell.notation import single_moves
from cardtui.games.freecell.rules import FreeCellRules
from cardtui.games.patience.parts import home_of

RULES = FreeCellRules()
COACH = FreeCellCoach(RULES)
FC_SOLVE_SETTINGS = ((), ("-l", "lg"), ("-l", "qsi"))
"""Its default, a preset for speed, and a preset for short lines."""
FC_SOLVE_MOST_POSITIONS = 500_000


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
    command = ["fc-solve", *settings, "--max-iters", str(FC_SOLVE_MOST_POSITIONS), "-m"]
    seconds, lengths = [], []
    for deal in deals:
        state = RULES.deal(deal)
        board = "".join(f": {codes(state[column])}\n" for column in RULES.piles.columns)
        before = _time_of_children()
        output = subprocess.run(command, input=board, capture_output=True, text=True, check=False).stdout
        seconds.append(_time_of_children() - before)
        if "This game is solveable" in output:
            lengths.append(_single_moves_in(deal, output))
    title = " ".join(["fc-solve", *settings])
    print(f"{title}: wins {rate(len(lengths), len(deals))}")
    print(f"{title}: {statistics.mean(lengths or [0]):.1f} single-card moves on average")
    print(f"{title}: with its start, it takes {times(seconds)}", flush=True)


def _time_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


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
    for settings in FC_SOLVE_SETTINGS if shutil.which("fc-solve") else ():
        run_fc_solve(deals, settings)
    judge("the light says winnable of", unselected(10 * games), True)
    judge("of the impossible deals it proves", sorted(IMPOSSIBLE), False)
    follow_hints("FreeCell, deals that solve wins", COACH, list(wins)[: max(1, games // 3)])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, help="deals to solve (150); a third of them are played by hints")
    main(parser.parse_args().games)
