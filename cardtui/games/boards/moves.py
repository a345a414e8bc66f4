"""The moves that are written under a pasted board. A line that holds moves is read or refused, never dropped."""

import re
from contextlib import suppress
from itertools import pairwise
from typing import Any

from cardtui.engine import Rules, Unreadable
from cardtui.engine.errors import quoted
from cardtui.engine.moves import ARROW
from cardtui.games.boards.lines import Line, on_line

_CAPTION = re.compile(r"^[A-Za-z ]+:")
_STEP_NUMBER = re.compile(r"(?<!\S)\d+[.):](?!\S)")
_SHAPED_LIKE_NOTATION = re.compile(r"\d\w\w?|\w\d\w?")
_IN_FC_SOLVE_WORDS = re.compile(r"Move (?:a card|\d+ cards) from ")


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
    """A single word may be a deal's number."""
    if len(rules.split_notation(_bare(line))) > 1:
        raise Unreadable(f"line {line.number}: moves belong under the board, not above it")


def _bare(line: Line) -> str:
    """Without a caption such as `Solution:`, the numbers of the steps, or a full stop."""
    text = _STEP_NUMBER.sub("", _CAPTION.sub("", line.text.removesuffix(".")))
    return text.replace('"', "").strip(" \t,;")


def _refuse_unread_moves(rules: Rules[Any], text: str) -> None:
    words = re.findall(r"[^\s,;.!?()]+", text)
    is_move = [bool(rules.split_notation(word)) for word in words]
    shaped = [word for word in words if rules.split_notation(word) or _SHAPED_LIKE_NOTATION.fullmatch(word)]
    mistyped = [word for word in words if not rules.split_notation(word)]
    is_terse = all(len(word) <= 2 for word in words)
    if mistyped and shaped and (is_terse or 2 * len(shaped) > len(words) > 1):
        raise Unreadable(f"{quoted(mistyped[0])} is not a move")
    if _IN_FC_SOLVE_WORDS.match(text):
        raise Unreadable("these are fc-solve's moves in words: give it -m -snx for standard notation")
    names_a_pile = any(rules.pile_named(word.lower()) for word in words)
    if any(map(all, pairwise(is_move))) or (names_a_pile and ARROW.search(text)):
        raise Unreadable("this line has moves among other text: put the moves on lines of their own")
