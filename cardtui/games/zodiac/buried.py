"""The cards that a Zodiac pile buries, written to fit the space beneath it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from cardtui.engine import Pile
from cardtui.engine.cards import RANK_LABELS
from cardtui.games.zodiac.rules import neighbours

_ROOM_FOR_SUITS = 11
"""In less room than this, few piles could show their suits, and the mixture of styles would be hard to read."""


@lru_cache(maxsize=128)
def buried_lines(cards: Pile, width: int, rows: int) -> tuple[str, ...]:
    """The cards from the bottom up, in as few rows as will hold them. The last resort gives only the ends: `K…565`."""
    ways = list(_ways_to_write(cards, width))
    for most in range(1, rows + 1):
        for words, room in ways:
            lines = _wrapped(words, room)
            if len(lines) <= most and all(len(line) <= room for line in lines):
                return lines
    letters = "".join(card.code[0] for card in cards)  # Without blanks, a ten must be one letter.
    if len(letters) > width * rows:
        letters = f"{letters[0]}…{letters[2 - width * rows :]}"
    return _wrapped(letters, width)


def _ways_to_write(cards: Pile, width: int) -> Iterator[tuple[list[str], int]]:
    """The words of each way, clearest first, with the width that it may take: `9♥ 8♥ 7♥`, `9 8 7` and `9-7`."""
    ranks = [RANK_LABELS[card.rank] for card in cards]
    # If a list were any wider, the gap before the next pile's list would look like one of its blanks.
    spaced = width - 1
    if width >= _ROOM_FOR_SUITS:
        yield [f" {card}" for card in cards], spaced
    yield [f" {rank}" for rank in ranks], spaced
    if len(cards) > 1 and all(neighbours(*pair) for pair in pairwise(cards)):
        turns = [ranks[n] for n in range(1, len(cards) - 1) if cards[n - 1] == cards[n + 1]]
        words = [ranks[0], *(f"-{rank}" for rank in (*turns, ranks[-1]))]
        yield words, width
        yield [word.replace("10", "T") for word in words], width


def _wrapped(words: Sequence[str], width: int) -> tuple[str, ...]:
    """Join words that bring their own separators, and begin a new line where the next one does not fit."""
    lines: list[str] = []
    for word in words:
        if lines and len(lines[-1]) + len(word) <= width:
            lines[-1] += word
        else:
            lines.append(word.lstrip())
    return tuple(lines)
