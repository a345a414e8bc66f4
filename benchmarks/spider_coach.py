"""Spider: how many deals the solver decides, how many the hints win, and how long the coach thinks."""

import argparse

from benchmarks.patience import follow_hints, solve_each, unselected
from cardtui.engine.words import count
from cardtui.games.spider.coach import SpiderCoach
from cardtui.games.spider.rules import SpiderRules


def main(games: int | None = None) -> None:
    games = games or 200
    for suits in (1, 2, 4):
        title, coach = f"Spider in {count(suits, 'suit')}", SpiderCoach(SpiderRules({"suits": suits}))
        solve_each(title, coach, unselected(games))
        follow_hints(title, coach, unselected(max(1, games // 2)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, help="deals to solve in each number of suits (200); hints play half")
    main(parser.parse_args().games)
