"""Grades the deals of the patiences, and checks the grades: `python -m benchmarks.difficulty write|check GAME...`."""

import argparse
from collections.abc import Callable, Sequence
from functools import partial
from importlib.resources import files
from itertools import islice
from pathlib import Path
from random import Random
from statistics import mean, quantiles
from typing import Any

from benchmarks.winnable import each_variant, won_deals
from cardtui import games
from cardtui.engine import Match, Rules
from cardtui.games import Game
from cardtui.games.deal_lists import DIFFICULTY_FILE, deals_as_line
from cardtui.games.difficulty import GRADES, Limits, graded_deals

DEALS = 1000
FEWER_DEALS = {f"cells={cells}": 120 for cells in range(9) if cells != 4}
"""More are graded in the background for a player who has used these up."""
NEARLY_ALWAYS = 0.99999
"""Deals that the simple player wins every time are easy, even if they are more than a quarter."""
CHECKED_DEALS = 250
FRESH_SEEDS = 10**6
"""It is added to a deal's number, so that the check repeats none of the games that graded the deal."""
CARELESS_SHARE = 0.05
"""How often the careless player makes a random move in place of the hint."""
MOST_MOVES = 2000


def write(game: Game[Any]) -> None:
    lines = []
    for name, rules in each_variant(game).items():
        player = game.simple_player(rules)
        deals = islice(game.listed_deals(rules) or won_deals(game, rules), FEWER_DEALS.get(name, DEALS))
        eases = {deal: player.ease(deal) for deal in deals}
        lowest, _, highest = quantiles(eases.values())
        limits = Limits(round(lowest, 5), min(round(highest, 5), NEARLY_ALWAYS))
        lines.append(f"{name}, limits: {limits.hard} {limits.easy}\n")
        for grade in GRADES:
            deals = [deal for deal, ease in eases.items() if limits.grade(ease) == grade]
            lines.append(deals_as_line(f"{name}, {grade}", deals))
            print(f"{game.title}, {name}: {len(deals)} {grade}", flush=True)
    Path(str(files(type(game).__module__)), DIFFICULTY_FILE).write_text("".join(lines), encoding="ascii")


def simple_player_wins(game: Game[Any], rules: Rules[Any], deal: int) -> bool:
    end = game.simple_player(rules).play(rules.deal(deal), Random(FRESH_SEEDS + deal))
    return bool(end.outcome and end.outcome.winners)


def careless_player_wins(game: Game[Any], rules: Rules[Any], deal: int) -> bool:
    """It follows the hints, which share nothing with the simple player, but now and then moves at random."""
    match, coach, rng = Match.dealt(rules, deal), game.coach(rules), Random(deal)
    while not match.outcome and match.at < MOST_MOVES:
        if rng.random() < CARELESS_SHARE:
            moves = (rng.choice(rules.legal_moves(match.state)),)
        elif not (moves := coach.hint(match.view(), match.rng()).moves):
            break
        for move in moves:
            match.play(move)
    return bool(match.outcome and match.outcome.winners)


def win_rates(game: Game[Any], rules: Rules[Any], wins: Callable[[int], bool], most: int) -> Sequence[float]:
    """The share of the first `most` deals of each grade that a player wins, the easy ones first."""
    return [mean(map(wins, graded_deals(game, rules, grade)[:most])) for grade in GRADES]


def check(game: Game[Any], careless_deals: int) -> None:
    players = [(simple_player_wins, CHECKED_DEALS), (careless_player_wins, careless_deals)]
    for name, rules in each_variant(game).items():
        cells = [
            " / ".join(f"{rate:.0%}" for rate in win_rates(game, rules, partial(wins, game, rules), most))
            for wins, most in players
            if most
        ]
        print(f"| {game.title}, {name} | {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=("write", "check"))
    parser.add_argument("names", nargs="+", metavar="GAME")
    parser.add_argument("--careless", type=int, default=60, help="the deals of each grade for the careless player")
    arguments = parser.parse_args()
    for game in map(games.find, arguments.names):
        if arguments.job == "write":
            write(game)
        else:
            check(game, arguments.careless)


if __name__ == "__main__":
    main()
