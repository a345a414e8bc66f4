"""Writes the lists of winnable deals that a patience lacks: `python -m benchmarks.winnable GAME...`.

A list that exists is kept, since the daily deals are taken from it.
"""

import argparse
from collections.abc import Iterator, Sequence
from importlib.resources import files
from itertools import count, islice, product
from pathlib import Path
from typing import Any

from cardtui import games
from cardtui.engine import Match, Move, Rules
from cardtui.games import Game
from cardtui.games.coach import Coach
from cardtui.games.deal_lists import WINNABLE_FILE, deals_as_line, list_name, read_deals
from cardtui.games.klondike.coach import KlondikeCoach
from cardtui.games.patience.solver.coach import SolverCoach
from cardtui.games.patience.solver.search import BUDGET, decide
from cardtui.games.patience.solver.unpacking import moves_for
from cardtui.games.patience_files import SHIPPED, FileGame

DEALS = 4000
SHORT_LISTS = {
    "draw=1 passes=3": 1000,
    "draw=3 passes=3": 1000,
    "draw=1 passes=1": 400,
    "draw=3 passes=1": 150,
    "suits=4": 2000,
    "cells=0": 120,
    "cells=1": 600,
    "cells=2": 1500,
    "cells=3": 1500,
}
"""Where winnable deals are slow to find."""
LONG_LISTS = ("klondike", "spider", "yukon", "golf")
FEWER_DEALS = {"russian": 1000, "scorpion": 1000, "thieves": 1000}
USUAL_DEALS = 1500
"""How many deals are listed for a game that is neither among the `LONG_LISTS` nor has `FEWER_DEALS`."""
NEED_NO_LIST = tuple(f"cells={cells}" for cells in range(4, 9))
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
        for move in _some_win(coach, match.state):
            match.play(move)
        if match.outcome and match.outcome.winners:
            yield deal


def _some_win(coach: Coach[Any], state: Any) -> Sequence[Move]:
    """The general solver is given a quarter of its budget, so that the hints find the win of a listed deal quickly."""
    if type(coach) is not SolverCoach:
        return coach.solve(state).moves
    model = coach.model(state)
    path = decide(model, model.packed(state), BUDGET // 4).path
    return tuple(moves_for(coach.rules, model, state, path)) if path else ()


def _file_of(game: Game[Any]) -> Path:
    if isinstance(game, FileGame):
        return SHIPPED / f"{game.name}.{WINNABLE_FILE}"
    return Path(str(files(type(game).__module__)), WINNABLE_FILE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="+", metavar="GAME")
    for game in map(games.find, parser.parse_args().names):
        usual = DEALS if game.name in LONG_LISTS else FEWER_DEALS.get(game.name, USUAL_DEALS)
        for name, rules in each_variant(game).items():
            if name not in NEED_NO_LIST and not read_deals(game, WINNABLE_FILE, name):
                deals = list(islice(won_deals(game, rules), SHORT_LISTS.get(name, usual)))
                with _file_of(game).open("a", encoding="ascii") as file:
                    file.write(deals_as_line(name, deals))
                print(f"{game.title}, {name}: {len(deals):,} of the first {deals[-1]:,} deals", flush=True)


if __name__ == "__main__":
    main()
