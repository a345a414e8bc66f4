"""Short ways to set up and play Machiavelli positions."""

from functools import cache
from random import Random

from cardtui.engine import Match, parse_cards
from cardtui.games import read_record
from cardtui.games.machiavelli import GAME


def table(hand, *melds, options=None, piles=None, **fields):
    """Return a two-player match with seat 1 to move."""
    named = {f"meld{number}": meld for number, meld in enumerate(melds, 1)}
    start = {"piles": {"hand1": hand, "hand2": "2C 9D", **named, **(piles or {})}, **fields}
    record = {"game": "machiavelli", "options": {"players": 2, **(options or {})}, "start": start}
    return read_record(record).replay()[0]


def play(match, *moves):
    for move in moves:
        assert match.play(match.rules.parse(str(move))) is None, move
    return match


def refusal(match, move):
    return match.rules.check(match.state, match.rules.parse(move))


def hint(match):
    return GAME.coach(match.rules).hint(match.view(), Random(0))


def turn(match, level):
    return GAME.coach(match.rules).play(match.view(), level, match.rng())


@cache
def casual_game(deal):
    """Return a game in which `normal` players, who miss a good deal, play until one is out. Do not change it."""
    match = Match.dealt(GAME.rules({"finish": "first-wins"}), deal)
    while not match.outcome:
        play(match, *turn(match, "normal"))
    return match


def told(match):
    return [event.text for event in match.entries[-1].events if event.text]


def melds(match):
    return sorted(match.state.melds.values())


def piles(*texts):
    return sorted(map(parse_cards, texts))
