"""Typed positions for the tests of Spider's coach."""

from collections import Counter
from random import Random

from cardtui.engine import KING, Card, Suit, parse_cards
from cardtui.engine.cards import codes
from cardtui.engine.chance import shuffled
from cardtui.engine.positions import read_position
from cardtui.games.spider.coach import SpiderCoach
from cardtui.games.spider.rules import SpiderRules

COACHES = {suits: SpiderCoach(SpiderRules({"suits": suits})) for suits in (1, 2, 4)}


def run(high, low, suit="S"):
    return codes(Card(rank, Suit("SHDC".index(suit))) for rank in range(high, low - 1, -1))


def position(coach, *columns, stock=""):
    """A column is `face down | face up`. The cards that are not named must make whole runs, and are home."""
    piles = {"stock": stock}
    for number, column in enumerate(columns, 1):
        piles[f"down{number}"], _, piles[f"column{number}"] = column.rpartition("|")
    rest = Counter(coach.rules.pack) - Counter(parse_cards(" ".join(piles.values())))
    piles["home"] = " ".join(run(KING, 1, suit.letter) for suit in Suit for _ in range(rest[Card(KING, suit)]))
    return read_position(coach.rules, {"piles": piles})


def scattered(coach, seed, runs, stock=0):
    """Return a position with the cards of a few whole runs scattered at random."""
    rng = Random(seed)
    suits = int(coach.rules.options["suits"])
    cards = shuffled([Card(rank, Suit(each % suits)) for each in range(runs) for rank in range(1, KING + 1)], rng)
    columns = [cards[stock + first :: 10] for first in range(10)]
    hidden = [int(rng.random() * len(column)) for column in columns]
    typed = [f"{codes(column[:down])}|{codes(column[down:])}" for column, down in zip(columns, hidden, strict=True)]
    return position(coach, *typed, stock=codes(cards[:stock]))


def after(rules, state, moves):
    for move in moves:
        assert move in rules.candidates(state)
        state, _ = rules.apply(state, move)
    return state


def wins(rules, state, moves):
    outcome = after(rules, state, moves).outcome
    return bool(outcome and outcome.winners)
