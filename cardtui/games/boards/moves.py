"""The moves that are written under a pasted board. A line that holds moves is read or refused, never dropped."""

import re
from contextlib import suppress
from itertools import pairwise
from typing import Any

from cardtui.engine import Rules, Unreadable
from cardtui.engine.cards import is_card
from cardtui.engine.errors import quoted
from cardtui.engine.moves import ARROW
from cardtui.games.boards.lines import Line, on_line

_CAPTION = re.compile(r"^[A-Za-z ]+:")
_STEP_NUMBER = re.compile(r"(?<!\S)\d+[.):](?!\S)")
_SHAPED_LIKE_NOTATION = re.compile(r"\d\w\w?|\w\d\w?")
_IN_FC_SOLVE_WORDS = re.compile(r"Move (?:a card|\d+ cards) from ")
_IN_PLAIN_WORDS = re.compile(r"(?:(?:move|put|play) )?(?:the )?(\S+) (?:to|on|onto|home)\b", re.IGNORECASE)
_REMARK = re.compile(r"\s(?:[(\[#]|//|--).*")
_DIGIT_AND_LETTER = re.compile(r"(?:\d[a-z]|[a-z]\d)\b", re.IGNORECASE)


def moves_on(rules: Rules[Any], line: Line) -> list[str]:
    """The moves of a line as a record would hold them. A line of other words has none."""
    text = _bare(line)
    if notation := rules.split_notation(text):
        return notation
    with suppress(Unreadable):
        move = rules.parse(text)
        if move.action in rules.actions or rules.pile_named(move.source.lower()):
            return [text]
    with on_line(line):
        _refuse_unread_moves(rules, text)
        if line.kind == "column":
            raise Unreadable("there is a column under the moves: paste one board only, with its moves last")
    return []


def is_notation(rules: Rules[Any], line: Line) -> bool:
    return bool(rules.split_notation(_bare(line)))


def refuse_moves_above(rules: Rules[Any], line: Line) -> None:
    """Refuse a line of moves above the board. A single word is allowed, as it may be the deal's number."""
    if len(rules.split_notation(_bare(line))) > 1:
        raise Unreadable(f"line {line.number}: moves belong under the board, not above it")


def _bare(line: Line) -> str:
    """The line's text without a caption such as `Solution:`, the numbers of the steps, or a full stop."""
    text = _STEP_NUMBER.sub("", _CAPTION.sub("", line.text.removesuffix(".")))
    return text.replace('"', "").strip(" \t,;")


def _refuse_unread_moves(rules: Rules[Any], text: str) -> None:
    words = re.findall(r"[^\s,;.!?()]+", text)
    moves = {word for word in words if rules.split_notation(word)}
    mistyped = [word for word in words if word not in moves]
    shaped = [word for word in words if word in moves or _SHAPED_LIKE_NOTATION.fullmatch(word)]
    is_terse = all(len(word) <= 2 for word in words)
    if mistyped and shaped and (is_terse or 2 * len(shaped) > len(words) > 1):
        raise Unreadable(f"{quoted(mistyped[0])} is not a move")
    if _IN_FC_SOLVE_WORDS.match(text):
        raise Unreadable("these are fc-solve's moves in words: give it -m -snx for standard notation")
    if (in_words := _IN_PLAIN_WORDS.match(text)) and is_card(in_words[1]):
        raise Unreadable("this is a move in words: write it as a record does, like column1 6S > column2")
    if _are_moves_spaced_wrongly(rules, text):
        raise Unreadable("these look like moves: write each as one word, with a space between them, like 1a 2b")
    names_a_pile = any(rules.pile_named(word.lower()) for word in words)
    has_two_moves_in_a_row = any(first in moves and second in moves for first, second in pairwise(words))
    if has_two_moves_in_a_row or (names_a_pile and ARROW.search(text)) or _begins_with_a_move(rules, text):
        raise Unreadable("this line has moves among other text: put the moves on lines of their own")


def _are_moves_spaced_wrongly(rules: Rules[Any], text: str) -> bool:
    """Whether the text is like `1a2b`, `1a/2b` or `1 a`. A word like `ahab` and a deal's `#1234` are not moves."""
    if text.startswith("#") or not re.search(r"\d", text):
        return False
    pairs = re.findall(r"..?", re.sub(r"\W", "", text))
    return bool(rules.split_notation(" ".join(pairs)))


def _begins_with_a_move(rules: Rules[Any], text: str) -> bool:
    """Whether the text begins with a move. Words like `12` and `ah` count only before a remark like `(forced)`."""
    if rules.split_notation(_REMARK.sub("", text)):
        return True
    first = _DIGIT_AND_LETTER.match(text)
    return bool(first and rules.split_notation(first[0]))
