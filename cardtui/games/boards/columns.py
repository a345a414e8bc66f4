"""Deciding which column each card of a pasted board lies in."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cardtui.engine import Unreadable
from cardtui.games.boards.lines import Line

_FREECELL_IN_ROWS = [8, 8, 8, 8, 8, 8, 4]
_FREECELL_IN_COLUMNS = [7, 7, 7, 7, 6, 6, 6, 6]
_ROW = 8
_CARD_WIDTH = 3
_ADVICE = 'write each column on a line, after a ":", and an empty one as ":" alone'


class Placed(NamedTuple):
    column: int
    """The column's number, counted from 1."""
    word: str
    line: Line


def place_cards(lines: list[Line], columns: int, after_a_blank: bool) -> Iterator[Placed]:
    """Give each card its column. `lines` run from the first column to the last, with any blank lines between them."""
    written = [line for line in lines if line.kind != "blank"]
    if [len(line.words) for line in written] == _FREECELL_IN_ROWS and columns == _ROW:
        for line in written:
            yield from (Placed(column, word, line) for column, word in enumerate(line.words, 1))
        return
    if columns == _ROW and _are_rows_with_gaps(written):
        raise Unreadable(f"line {written[0].number}: this looks like rows of eight: {_ADVICE}")
    if any(line.column_number is not None for line in written):
        numbered = _by_their_numbers(written)
    else:
        numbered = dict(enumerate(_with_empty_columns(lines, columns, after_a_blank), 1))
    for column, line in numbered.items():
        if column > columns and line.words:
            raise Unreadable(f"line {line.number}: this would be column {column}, and the game has {columns}")
        yield from (Placed(column, word, line) for word in line.words)


def _are_rows_with_gaps(lines: list[Line]) -> bool:
    """Whether a game in progress is written in rows. Nothing in such rows says for sure which column a card is in."""
    lengths = [len(line.words) for line in lines]
    if not lengths or lengths != sorted(lengths, reverse=True) or lengths[0] > _ROW:
        return False
    if lengths == _FREECELL_IN_COLUMNS or (len(lines) >= _ROW and all(line.label for line in lines)):
        return False
    return lengths[:2] == [_ROW, _ROW] or _leave_room_for_a_card(lines)


def _leave_room_for_a_card(lines: list[Line]) -> bool:
    widths = []
    for line in lines:
        for gap in re.findall(r"(?<=[^\s,;])[\s,;]+(?=[^\s,;])", line.text):
            widths.append(len(re.sub("[\t,;]", " " * _CARD_WIDTH, gap)))
    return bool(widths) and max(widths) - min(widths) >= _CARD_WIDTH


def _by_their_numbers(lines: list[Line]) -> dict[int, Line]:
    counts_from_zero = any(line.column_number == 0 for line in lines)
    numbered: dict[int, Line] = {}
    for line in lines:
        if line.column_number is None:
            raise Unreadable(f"line {line.number}: this column has no number, though others have")
        column = line.column_number + 1 if counts_from_zero else line.column_number
        if column in numbered:
            raise Unreadable(f"line {line.number}: column {line.column_number} is given twice")
        numbered[column] = line
    return numbered


def _with_empty_columns(lines: list[Line], columns: int, after_a_blank: bool) -> list[Line]:
    """A line for each column. If too few are written, blank lines are empty columns, and any others come last."""
    written = [line for line in lines if line.kind != "blank"]
    if len(written) >= columns or not written:
        return written
    if len(lines) > columns:
        blank = next(line for line in lines if line.kind == "blank")
        raise Unreadable(f"line {blank.number}: it is not clear which blank lines are empty columns: {_ADVICE}")
    if len(lines) < columns and after_a_blank:
        raise Unreadable(f"line {lines[0].number - 1}: this blank line may or may not be an empty column: {_ADVICE}")
    return lines
