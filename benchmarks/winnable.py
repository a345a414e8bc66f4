"""Writes the lists of winnable deals that a patience lacks: `python -m benchmarks.winnable GAME...`.

A list that exists is kept, since the daily deals are taken from it.
"""

import argparse
from collections.abc import Iterator
from importlib.resources import files
from itertools import count, islice, product
from pathlib import Path
from typing import Any

from cardtui import games
from cardtui.engine import Match, Rules
from cardtui.games import Game
from cardtui.games.deal_lists import WINNABLE_FILE, deals_as_line, list_name, read_deals
from cardtui.games.klondike.coach import KlondikeCoach

DEALS = 4000
SHORT_LISTS = {
    "draw=1 passes=3": 1000,
    "draw=3 passes=3": 1000,
    "draw=1 passes=1": 400,
    "draw=3 passes=1": 150,
    "suits=4": 2000,
}
"""Where winnable deals are slow to find."""
ONE_PASS_BUDGET = 4000
"""Few deals of Klondike can be won in one pass, and most of those are won at once."""


def each_variant(game: Game[Any]) -> dict[str, Rules[Any]]:
    names = [option.name for option in game.rules.house_rules]
    choices = product(*(option.choices for option in game.rules.house_rules))
    every = (game.rules(dict(zip(names, chosen, strict=True))) for chosen in choices)
    return {list_name(rules.options): rules for rules in every}


def won_deals(game: Game[Any], rules: Rules[Any]) -> Iterator[int]:
    """From deal 1 on. Each line is played, to see that it wins."""
    coach = game.coach(rules)
    if isinstance(coach, KlondikeCoach) and rules.options["passes"] == 1:
        coach.budget = ONE_PASS_BUDGET
    for deal in count(1):
        match = Match.dealt(rules, deal)
        for move in coach.solve(match.state).moves:
            match.play(move)
        if match.outcome and match.outcome.winners:
            yield deal


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="+", metavar="GAME", choices=("klondike", "spider", "yukon", "golf"))
    for game in map(games.find, parser.parse_args().names):
        package = type(game).__module__
        for name, rules in each_variant(game).items():
            if not read_deals(game, WINNABLE_FILE, name):
                deals = list(islice(won_deals(game, rules), SHORT_LISTS.get(name, DEALS)))
                with Path(str(files(package)), WINNABLE_FILE).open("a", encoding="ascii") as file:
                    file.write(deals_as_line(name, deals))
                print(f"{game.title}, {name}: {len(deals):,} of the first {deals[-1]:,} deals", flush=True)


if __name__ == "__main__":
    main()
