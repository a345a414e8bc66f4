"""Positions for Klondike's tests."""

from cardtui.engine import KING, Card, Suit
from cardtui.engine.cards import codes
from cardtui.engine.chance import pick, shuffled
from cardtui.engine.positions import read_position

HOUSE_RULES = [{"draw": draw, "passes": passes} for draw in (1, 3) for passes in ("unlimited", 1, 3)]


def typed(rules, redeals=0, **piles):
    """Return a position in which the cards that are not named are on the foundations."""
    named = " ".join(piles.values()).split()
    for suit in Suit:
        cards = [Card(rank, suit) for rank in range(1, KING + 1)]
        piles[f"home{suit.letter}"] = codes(card for card in cards if card.code not in named)
    return read_position(rules, {"piles": piles, "redeals": redeals})


def small_position(rules, rng, lowest):
    """Return a position with only the high cards left, in random order, face up or face down."""
    heights = {suit: lowest + pick((0, 1, 2), rng) for suit in Suit}
    cards = [Card(rank, suit) for suit in Suit for rank in range(heights[suit], KING + 1)]
    names = ["stock", "stock", "waste", "column1", "column2", "column3", *["down1", "down2"] * 3]
    names = pick([names, ["stock"] * 6 + ["waste", "down1", "down1"], [*names, *rules.piles.columns]], rng)
    piles = dict.fromkeys(names, "")
    for card in shuffled(cards, rng):
        piles[pick(names, rng)] += f" {card.code}"
    return typed(rules, pick(range(rules.passes or 1), rng), **piles)
