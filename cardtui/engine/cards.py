"""Cards, suits and piles."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum, IntEnum
from functools import cache
from typing import NamedTuple

from cardtui.engine.errors import Unreadable, quoted

ACE, JACK, QUEEN, KING = 1, 11, 12, 13
HIGH_ACE = KING + 1
RANK_CODES = "?A23456789TJQK"
RANK_LABELS = ("?", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
RANK_NAMES = (
    "unseen card", "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "jack", "queen", "king",
)  # fmt: skip
RANK_PLURALS = tuple("sixes" if name == "six" else f"{name}s" for name in RANK_NAMES)


class Colour(Enum):
    BLACK = "black"
    RED = "red"

    @property
    def other(self) -> Colour:
        return Colour.RED if self is Colour.BLACK else Colour.BLACK

    def __str__(self) -> str:
        return self.value


class Suit(IntEnum):
    SPADES = 0
    HEARTS = 1
    DIAMONDS = 2
    CLUBS = 3

    @property
    def letter(self) -> str:
        return "SHDC"[self]

    @property
    def symbol(self) -> str:
        return "♠♥♦♣"[self]

    @property
    def singular(self) -> str:
        return ("spade", "heart", "diamond", "club")[self]

    @property
    def colour(self) -> Colour:
        return Colour.RED if 0 < self < 3 else Colour.BLACK


class Card(NamedTuple):
    """A rank from 1 (ace) to 13 (king) and a suit. Twins from different decks are equal."""

    rank: int
    suit: Suit

    @property
    def colour(self) -> Colour:
        return self.suit.colour

    @property
    def code(self) -> str:
        """The card as a record writes it: `TH`."""
        return RANK_CODES[self.rank] + "SHDC"[self.suit] if self.rank else "??"

    def __str__(self) -> str:
        """The card as a player reads it: `10♥`."""
        return RANK_LABELS[self.rank] + "♠♥♦♣"[self.suit] if self.rank else "??"


Pile = tuple[Card, ...]
"""A pile lists its cards from the bottom up, so the last card is the top one."""

UNSEEN = Card(0, Suit.SPADES)
"""In a view, this takes the place of each card that the seat cannot see."""

_DECK = tuple(Card(rank, suit) for suit in Suit for rank in range(ACE, KING + 1))
_SPELLINGS = {
    spelling: card
    for card in _DECK
    for rank in (card.code[0], "1" if card.rank == ACE else RANK_LABELS[card.rank])
    for suit in (card.suit.letter, card.suit.symbol, "♤♡♢♧"[card.suit])
    for spelling in (rank + suit, suit + rank)
}


def strength(card: Card) -> int:
    """A card's rank with aces high: from 2 for a two to 14 for an ace."""
    return HIGH_ACE if card.rank == ACE else card.rank


@cache
def pack(decks: int = 1) -> Pile:
    """Every card, in the order ♠♥♦♣, ace to king, twins together."""
    return tuple(card for card in _DECK for _ in range(decks))


def parse_card(text: str) -> Card:
    """Read `TH`, `10h`, `10♥` or `♥10`. An ace may be written as 1."""
    card = _SPELLINGS.get(_tidied(text))
    if card is None:
        raise Unreadable(f"{quoted(text)} is not a card: write a rank (A23456789TJQK) and a suit (SHDC)")
    return card


def is_card(text: str) -> bool:
    return _tidied(text) in _SPELLINGS


def _tidied(text: str) -> str:
    # Phones and chat programs put a variation selector after a suit symbol.
    return text.strip().upper().replace("\ufe0e", "").replace("\ufe0f", "")


def parse_cards(text: str) -> Pile:
    """Read cards that are separated by spaces or commas."""
    return tuple(parse_card(word) for word in text.replace(",", " ").split())


def codes(cards: Iterable[Card]) -> str:
    """The cards as a record writes them: `TH 9S`."""
    return " ".join(card.code for card in cards)


def spell(cards: Iterable[Card]) -> str:
    """The cards as a player reads them: `10♥ 9♠`."""
    return " ".join(map(str, cards))


def without(pile: Pile, cards: Iterable[Card]) -> Pile:
    """The pile with one copy of each of the cards removed. They must all be in it."""
    left = list(pile)
    for card in cards:
        left.remove(card)
    return tuple(left)
