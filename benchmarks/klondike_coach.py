"""Klondike: how many deals `solve` decides, how many the hints win, and how long the coach thinks."""

import argparse

from benchmarks.patience import follow_hints, solve_each, unselected
from cardtui.games.klondike.coach import KlondikeCoach
from cardtui.games.klondike.rules import KlondikeRules


def main(games: int | None = None) -> None:
    games = games or 1000
    for draw, passes, solved, played in (
        (3, "unlimited", games // 2, games),
        (1, "unlimited", games // 2, games // 2),
        (3, 3, games // 10, games),
        (1, 1, games // 10, games // 5),
    ):
        title = f"Klondike, draw {draw}, passes {passes}"
        coach = KlondikeCoach(KlondikeRules({"draw": draw, "passes": passes}))
        solve_each(title, coach, unselected(solved or 1))
        follow_hints(title, coach, unselected(played or 1))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--games", type=int, help="games to play by hints, drawing three (1,000); the rest scale with it"
    )
    main(parser.parse_args().games)
