"""The ranks that do something, under one choice of house rules."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from cardtui.engine import Card
from cardtui.games.shithead.rules import EIGHT, TEN, THREE, TWO, ShitheadRules


class Power(NamedTuple):
    mark: str
    """The symbol on the card's face."""
    word: str
    sentence: str


@lru_cache(maxsize=16)
def powers(rules: ShitheadRules) -> Mapping[int, Power]:
    """The power of each rank that has one, lowest rank first."""
    found = {
        TWO: Power("○", "resets", "A two goes on anything, and anything may follow it."),
        TEN: Power("▲", "burns", "A ten burns the pile, and you lead again."),
    }
    if rules.reverse:
        wild = " It goes on anything." if rules.reverse in rules.wild else ""
        found[rules.reverse] = Power(
            "↓", "go lower", f"After it, the next card must be {rules.reverse} or lower.{wild}"
        )
    if rules.eights_skip:
        found[EIGHT] = Power("→", "skips", "Each eight played skips one player.")
    if rules.threes_invisible:
        found[THREE] = Power("≈", "invisible", "A three goes on anything, and the card beneath it stays in force.")
    return dict(sorted(found.items()))


def mark_of(rules: ShitheadRules, card: Card) -> str:
    power = powers(rules).get(card.rank)
    return power.mark if power else ""
