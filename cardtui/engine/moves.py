"""Moves and their text form."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from cardtui.engine.cards import Pile, parse_cards
from cardtui.engine.errors import Unreadable, quoted
from cardtui.engine.words import listed

ACTIONS: Mapping[str, int] = {"draw": 0, "take": 0, "ready": 0, "end": 0, "swap": 2}
"""The record format's own actions, and how many cards each names."""

# The arrow of a move, as people type it and as chat programs and word processors rewrite it.
ARROW = re.compile("[-=–—]{0,2}(?:>|&gt;)|[→⟶⇒⟹➔➜➝➞➡⮕＞][\ufe0e\ufe0f]?")


class Move(NamedTuple):
    """A named action, or cards from one pile to another.

    >>> str(Move("draw")), str(Move(source="down1", place=2, target="pile"))
    ('draw', 'down1 #2 > pile')
    """

    action: str = ""
    source: str = ""
    cards: Pile = ()
    target: str = ""
    place: int = 0
    """Which unseen card of the source moves, counted from 1. It is 0 if the move does not choose one."""

    def __str__(self) -> str:
        words = [self.action or self.source, *(card.code for card in self.cards)]
        if self.place:
            words.append(f"#{self.place}")
        return " ".join(words if self.action else [*words, ">", self.target])


def parse_move(text: str, actions: Mapping[str, int] = ACTIONS) -> Move:
    """Read `draw`, `swap 3H KS`, `hand1 7H 7S > pile` or `down1 #2 > pile`. Pile names come back in lower case."""
    left, arrow, right = ARROW.sub(">", text, count=1).partition(">")
    head, *rest = left.split() or [""]
    head = head.lower()
    if not arrow:
        if head not in actions:
            raise Unreadable(f"{quoted(text)} is not a move: write SOURCE > TARGET, or {listed(actions, 'or')}")
        cards = parse_cards(" ".join(rest))
        if len(cards) != actions[head]:
            raise Unreadable(f"{quoted(text)} is not a move: {head} names {actions[head] or 'no'} cards")
        return Move(head, cards=cards)
    target = right.strip().lower()
    if not (_is_name(head) and _is_name(target)):
        raise Unreadable(f"{quoted(text)} is not a move: it needs one pile before the > and one after it")
    if rest and rest[0].startswith("#"):
        number = " ".join(rest)[1:].strip()
        if not (number.isascii() and number.isdigit() and len(number) < 5 and int(number)):
            raise Unreadable(f"{quoted(text)} is not a move: # takes one number, counted from 1")
        return Move(source=head, target=target, place=int(number))
    return Move(source=head, cards=parse_cards(" ".join(rest)), target=target)


def _is_name(word: str) -> bool:
    return word.isascii() and word.isalnum() and word[0].isalpha() and len(word) <= 32
