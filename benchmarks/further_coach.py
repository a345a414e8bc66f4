"""The patiences that are files, Pyramid and TriPeaks: what `solve` decides, beside fc-solve, and what the hints win."""

from benchmarks import fc_solve
from benchmarks.figures import rate, times
from benchmarks.patience import follow_hints, solve_each, unselected
from cardtui.games import find
from cardtui.games.coach import Solution
from cardtui.games.patience.rules import PatienceRules

DEALS, FEWER_DEALS = 200, {"thieves": 100}
MORE_DEALS = {"russian": 1000, "scorpion": 400}
"""Few deals of these games can be won."""
DEALS_FOR_HINTS = 25
"""Where nothing is hidden, the hints should win every deal that `solve` wins, and they are slow to follow."""
DEALS_FOR_FC_SOLVE = 100


def compare_with_fc_solve(rules: PatienceRules, ours: dict[int, Solution]) -> None:
    theirs = {deal: fc_solve.solve(rules, rules.deal(deal)) for deal in list(ours)[:DEALS_FOR_FC_SOLVE]}
    decided = [deal for deal, answer in theirs.items() if answer.winnable is not None]
    ours_decided = sum(ours[deal].winnable is not None for deal in theirs)
    verdicts = [(ours[deal].winnable, answer.winnable) for deal, answer in theirs.items()]
    print(f"fc-solve: answers {rate(len(decided), len(theirs))}, where solve decides {ours_decided}")
    print(f"fc-solve: wins {verdicts.count((False, True))} that solve calls lost")
    # Its default search leaves some moves out.
    print(f"fc-solve: gives up on {verdicts.count((True, False))} that solve wins")
    print(f"fc-solve: with its start, it takes {times([answer.seconds for answer in theirs.values()])}", flush=True)


def main(name: str, games: int | None = None) -> None:
    game = find(name)
    coach = game.coach(game.rules())
    solutions = solve_each(game.title, coach, unselected(games or (FEWER_DEALS | MORE_DEALS).get(name, DEALS)))
    if name in fc_solve.GAMES and fc_solve.is_installed():
        compare_with_fc_solve(coach.rules, solutions)
    won = [deal for deal, solution in solutions.items() if solution.winnable]
    if won:
        follow_hints(f"{game.title}, deals that solve wins", coach, won[:DEALS_FOR_HINTS] if game.exact else won)
