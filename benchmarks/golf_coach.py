"""Golf: how many deals can be won, how many the hints win, and how long the coach thinks."""

import argparse

from benchmarks.patience import follow_hints, solve_each, unselected
from cardtui.games.golf.coach import GolfCoach
from cardtui.games.golf.rules import GolfRules


def main(games: int | None = None) -> None:
    deals = unselected(games or 500)
    for title, wrap in (("Golf", False), ("Golf with wrap", True)):
        coach = GolfCoach(GolfRules({"wrap": wrap}))
        solve_each(title, coach, deals)
        follow_hints(title, coach, deals)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, help="deals to solve and to play by hints, under each rule (500)")
    main(parser.parse_args().games)
