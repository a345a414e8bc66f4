"""Typed positions for the patiences. In a column, `|` follows the face-down cards."""

import json
from pathlib import Path

from cardtui import games
from cardtui.games import read_record

CLASSICS = ("klondike", "freecell", "spider", "yukon", "golf")
FURTHER = ("pyramid", "tripeaks", *games.GROUPS["All face up"], *games.GROUPS["Hidden cards"])
_LEFT_OUT = set(FURTHER[2:]) - {"seahaven", "canfield", "scorpion"}
GAME_SAMPLE = [name for name in games.names() if name not in _LEFT_OUT]
"""Every game that has code of its own, and enough of those that are files to have each kind of pile."""
WON_GAMES = Path(__file__).parents[2] / "data/cases/won-patiences.jsonl"
LONG_SPIDER = (
    "AS AH AD AC AS|KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S KH QH JH TH 9H 8H 7H",
    "AH|KD QD JD TD 9D 8D 7D 6D 5D 4D 3D 2D KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C KD QD JD TD 9D 8D 7D 6D 5D",
    "8S",
    "KC QC JC|4H 3H 2H",
    "",
    "2C 3C|KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H",
    "6H",
    "9C",
    "5H",
    "TS",
)


def won_match(name):
    """A game that the solver has won. It is written down, because solving takes longer than the tests that use it."""
    records = map(json.loads, WON_GAMES.read_text(encoding="utf-8").splitlines())
    return read_record(next(each for each in records if each["game"] == name)).replay()[0]


def record(*columns, options=None, fields=None, **piles):
    for number, column in enumerate(columns, 1):
        down, _, piles[f"column{number}"] = column.rpartition("|")
        if down:
            piles[f"down{number}"] = down
    return {"options": options or {}, "start": {"piles": piles, **(fields or {})}}


def position(game, *columns, **more):
    return read_record({"game": game, **record(*columns, **more)}).replay()[0]


def opened(game, *columns, **more):
    """Return the keyword arguments that open this position with `sit`."""
    return {"game": game, "record": record(*columns, **more)}


def up_to(rank, suits="SHDC"):
    """Return the foundations of these suits, built up to this rank."""
    ranks = "A23456789TJQK"[: "A23456789TJQK".index(rank) + 1]
    return {f"home{suit}": " ".join(each + suit for each in ranks) for suit in suits}


def play(match, *moves):
    for move in moves:
        assert (refusal := match.play(match.rules.parse(str(move)))) is None, (move, refusal)
    return match


def refusal(match, move):
    return match.rules.check(match.state, match.rules.parse(move)).reason


def dead_end(but=""):
    """Return Klondike columns with every card except K♣. The only move is J♠ between the two red queens."""
    buried = "KS 3S 3H 3D 3C 4S 4H 4D 4C 5H 5D 6S 6H 6D 6C 7S 7H 7D 7C 8S 8H 8D 8C 9C TS TH TD TC JH JD JC QS QC KH KD"
    return f"{buried.replace(but, '')} AS 9S|QH JS", "AH|QD", "AD|5S", "AC|5C", "2S|9D", "2H|9H", "2D|2C"
