"""Yukon: how many deals are solved with every card known, and how many the hints win without."""

import argparse

from benchmarks.patience import follow_hints, solve_each, unselected
from cardtui.games.yukon.coach import YukonCoach
from cardtui.games.yukon.rules import YukonRules


def main(games: int | None = None) -> None:
    coach, deals = YukonCoach(YukonRules()), unselected(games or 400)
    solve_each("Yukon", coach, deals)
    follow_hints("Yukon", coach, deals)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, help="deals to solve, and to play by hints (400)")
    main(parser.parse_args().games)
