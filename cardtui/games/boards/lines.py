"""Sorting the lines of a pasted board into headings, columns and everything else."""

import re
from contextlib import AbstractContextManager
from typing import Literal, NamedTuple

from cardtui.engine.cards import is_card
from cardtui.engine.errors import error_prefix
from cardtui.engine.moves import ARROW

Kind = Literal["foundations", "cells", "talon", "column", "words", "blank"]

_INVISIBLE = re.compile("[\ufeff\u200b\ufe0e\ufe0f]")
_QUOTING = re.compile(r"^[\s>]*")
_WORD = re.compile(r'[^\s,;|"]+')
_HEADINGS: dict[Kind, re.Pattern[str]] = {
    "foundations": re.compile(r"(?:foundations?|founds?)\s*:", re.IGNORECASE),
    "cells": re.compile(r"(?:free ?cells?|cells|fc)\s*:", re.IGNORECASE),
    "talon": re.compile(r"(?:talon|stock)\s*:", re.IGNORECASE),
}
# A label that is only a number has one digit, since two digits are a move in FreeCell's notation.
_LABEL = re.compile(r":|(?:(?:column|col|cascade|pile|stack) ?)?(?:\d\d? ?[:.)]|\d(?![^\s,;|]))", re.IGNORECASE)
_LONGEST_CARD = 3


class Line(NamedTuple):
    number: int
    kind: Kind
    text: str
    """The line's text, without its heading or label."""
    label: str = ""
    """What stood before a column's cards, such as `:` or `3:`."""

    @property
    def words(self) -> list[str]:
        return _WORD.findall(self.text)

    @property
    def column_number(self) -> int | None:
        digits = re.search(r"\d+", self.label)
        return int(digits[0]) if digits else None


def read_lines(text: str) -> list[Line]:
    return [_line(number, typed) for number, typed in enumerate(text.split("\n"), 1)]


def is_face_down(word: str) -> bool:
    return word.startswith("<") and word.endswith(">")


def card_spelling(word: str) -> str:
    return word[1:-1] if is_face_down(word) else word


def names_a_card(word: str) -> bool:
    return is_card(card_spelling(word))


def on_line(line: Line) -> AbstractContextManager[None]:
    return error_prefix(f"line {line.number}")


def _line(number: int, typed: str) -> Line:
    visible = _INVISIBLE.sub("", typed).replace("\xa0", " ")
    # A Markdown fence is a line of words, since a blank line may be an empty column.
    text = _QUOTING.sub("", visible.replace("`", "")).rstrip()
    if not _WORD.search(text):
        return Line(number, "words" if "`" in visible else "blank", "")
    for kind, pattern in _HEADINGS.items():
        if heading := pattern.match(text):
            return Line(number, kind, text[heading.end() :])
    label = _LABEL.match(text)
    column = Line(number, "column", text[label.end() :], label[0]) if label else Line(number, "column", text)
    return column if _is_column(column) else Line(number, "words", text)


def _is_column(line: Line) -> bool:
    """Whether the line is a column. One with a mistyped card still counts, so that the typo is reported."""
    words = line.words
    cards = sum(map(names_a_card, words))
    if not words:
        return True
    if any(map(ARROW.fullmatch, words)):
        return False
    if line.label == ":":
        return cards > 0 or (line.text[0].isspace() and len(words[0]) <= _LONGEST_CARD)
    is_terse = all(len(card_spelling(word)) <= _LONGEST_CARD for word in words)
    return 2 * cards > len(words) or (cards > 0 and is_terse and 2 * cards == len(words))
