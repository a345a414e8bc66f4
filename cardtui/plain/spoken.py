"""Cards in words, and back. A screen reader calls the sign of a heart a "black heart suit", or skips it."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby

from cardtui.engine import Card, Suit, Unreadable, parse_card, parse_cards
from cardtui.engine.cards import RANK_LABELS, RANK_NAMES
from cardtui.engine.words import listed
from cardtui.play.keymap import fill_actions

_CARD = r"(?:10|[2-9AJQK])[♠♥♦♣]"
_CARDS = re.compile(rf"(?<!\w){_CARD}(?: {_CARD})*")
_SUITS = {suit.symbol: suit.name.lower() for suit in Suit}
_SIGNS = {**_SUITS, " · ": "; ", "★ ": "", "✓ ": "", "…": "."}
_RANKS = dict(zip(RANK_NAMES[1:], RANK_LABELS[1:], strict=True))
_RANK = rf"(?:{'|'.join(_RANKS)}|10|[2-9])"
_SPOKEN_CARDS = re.compile(rf"\b({_RANK}(?:(?:,| and|, and) {_RANK}){{0,25}}) of ({'|'.join(_SUITS.values())})\b")
_RANGE = re.compile(rf"(?<=[♠♥♦♣])-(?={_CARD})")
_COURT = re.compile(r"\b[AJQK](?= or (?:higher|lower))")
_WORTH_GROUPING = 5


def spoken(text: str) -> str:
    """`7♥ 8♥ 9♥` gives `7, 8 and 9 of hearts`. Where an action's key would stand, its name does."""
    text = _RANGE.sub(" to ", fill_actions(text, str))
    text = _COURT.sub(lambda found: RANK_NAMES[RANK_LABELS.index(found[0])], text)
    text = _CARDS.sub(lambda found: _cards(parse_cards(found[0])), text)
    for sign, said in _SIGNS.items():
        text = text.replace(sign, said)
    return text


def _cards(cards: Sequence[Card]) -> str:
    """A suit is named only once where that is easier to follow: in a run, or a long list that is sorted by suit."""
    by_suit = [(suit, list(map(_rank, same))) for suit, same in groupby(cards, key=lambda card: card.suit)]
    is_sorted = [card.suit for card in cards] == sorted(card.suit for card in cards)
    if len(by_suit) == 1 or (is_sorted and len(cards) >= _WORTH_GROUPING):
        return "; ".join(f"{listed(ranks)} of {suit.name.lower()}" for suit, ranks in by_suit)
    return ", ".join(f"{_rank(card)} of {card.suit.name.lower()}" for card in cards)


def _rank(card: Card) -> str:
    label = RANK_LABELS[card.rank]
    return label if label.isdigit() else RANK_NAMES[card.rank]


def in_codes(typed: str) -> str:
    """Turn cards in words back into codes: `8 and 9 of spades` gives `8s 9s`."""

    def codes(found: re.Match[str]) -> str:
        return " ".join(_RANKS.get(rank, rank) + found[2][0] for rank in re.findall(_RANK, found[1]))

    return _SPOKEN_CARDS.sub(codes, typed.lower())


def mentions(line: str, wanted: str) -> bool:
    """Whether a line names this card, pile, suit or rank. `meld1` is not `meld12`, but `melds` is."""
    with suppress(Unreadable):
        return str(parse_card(in_codes(wanted))) in line
    word = re.sub(r" (?=\d)", "", wanted.replace("sixes", "six").removesuffix("s")) or wanted
    if _RANKS.get(word, "").isdigit():
        word = _RANKS[word]
    if word.isdigit():
        return bool(re.search(rf"(?<!\w){word}[♠♥♦♣]", line))
    end = r"\b" if word[-1].isdigit() else ""
    return bool(re.search(rf"\b{re.escape(word)}{end}", spoken(line), re.IGNORECASE))
