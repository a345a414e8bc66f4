"""Klondike: how many deals `solve` decides, how many the hints win, and how long the coach thinks."""

import argparse
from functools import partial
from random import Random

import numpy as np

from benchmarks.patience import follow_hints, solve_each, unselected
from cardtui.engine.chance import shuffled
from cardtui.games.klondike.adviser import TRIAL_SEARCH, search, seen_game
from cardtui.games.klondike.batch import Batch, Games
from cardtui.games.klondike.coach import KlondikeCoach
from cardtui.games.klondike.model import DRAWN, Model
from cardtui.games.klondike.network import chance
from cardtui.games.klondike.rules import KlondikeRules
from cardtui.games.patience.state import PatienceState


def luck_of_cards(rules: KlondikeRules, before: PatienceState, after: PatienceState) -> float:
    """How much better the networks find the cards that a move has shown than the others that it could have shown.

    This averages zero however poor the networks are, so a result less its luck has the same mean and far less noise.
    """
    unseen = set(rules.unseen(before))
    known = after.as_remembered()
    shown = [card for pile in known.piles.values() for card in pile if card in unseen]
    if not shown:
        return 0
    cards = [*shown, *shuffled(rules.unseen(after), Random(str(shown)))]
    games = []
    for first in range(len(cards)):
        instead = dict(zip(shown, cards[first:] + cards, strict=False))
        piles = {name: tuple(instead.get(card, card) for card in pile) for name, pile in known.piles.items()}
        other = known.with_piles(piles)
        games.append(seen_game(rules, other, Model(rules, other)))
    ways = search(rules, TRIAL_SEARCH, Batch(Games.joined(games)))
    chances = np.zeros(len(games))
    np.maximum.at(chances, ways.game, chance(ways.odds))
    return float(chances[0] - chances.mean())


def main(games: int | None = None) -> None:
    games = games or 1000
    for draw, passes, solved, played in (
        (3, "unlimited", games // 2, games),
        (1, "unlimited", games // 2, games // 2),
        (3, 3, games // 10, games),
        (1, 1, games // 10, games // 5),
    ):
        title = f"Klondike, draw {draw}, passes {passes}"
        rules = KlondikeRules({"draw": draw, "passes": passes})
        coach = KlondikeCoach(rules)
        solve_each(title, coach, unselected(solved or 1))
        luck = partial(luck_of_cards, rules) if draw == DRAWN and rules.passes else None
        follow_hints(title, coach, unselected(played or 1), luck)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--games", type=int, help="games to play by hints, drawing three (1,000); the rest scale with it"
    )
    main(parser.parse_args().games)
