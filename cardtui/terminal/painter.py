"""Remembering what the terminal shows, so that each frame can be cut down to the cells that change."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import compress, count, repeat
from operator import is_, is_not, itemgetter
from typing import NamedTuple

from rich.cells import cell_len

from cardtui.terminal.cells import DEFAULT_PEN, Pen, Row, Uneven, change_of_pen, parsed

_TOKEN = re.compile(
    r"((?:[^\x00-\x1f]+|\x1b\[[\d;]*m)+)|\x1b\[(\d+);(\d+)H|(\n)|(\x1b\[[ -?]*[@-~]|\x1b\].*?(?:\x07|\x1b\\)|\x07)"
)
_ENDS_WITH_A_MOVE = re.compile(r"\x1b\[\d+;\d+H\Z")
# Textual asks for shapes of the mouse pointer, which the Linux console would print as text.
_POINTER_SHAPE = "\x1b]22;"
_SHORTEST_MOVE = len("\x1b[2C")
_DOWN = "\x1bD"
"""A line feed will not do, as it may also change the column."""
_WIDEST_GAP = 5
_WORTH_A_SHIFT = 10
"""Shifting a row is worth its escape sequence only if it saves sending this many cells."""
_WORTH_ERASING = 12
"""Erasing is worth its escape sequences only if it saves sending this many spaces."""
_ERASABLE = re.compile(rb"[^\0]{%d,}" % _WORTH_ERASING)


class _Run:
    """Neighbouring cells of one row that can be written with one pen."""

    def __init__(self, x: int, y: int, text: str, pen: Pen) -> None:
        self.x, self.y, self.text, self.pen = x, y, text, pen
        self.end = x + len(text)


class _Erasure(NamedTuple):
    layer: int
    """An erasure may lie within one of a lower layer, as a card does on the felt."""
    pen: Pen
    x: int
    y: int
    end: int


class Painter:
    """Filters what Textual writes, which is cursor positions and styled text that ends in a reset.

    A new painter assumes nothing about the terminal, so it paints every cell that it is given.
    """

    def __init__(self, width: int, height: int, can_erase: bool = False) -> None:
        """`can_erase` says that the terminal erases cells to the pen's background."""
        self._width, self._can_erase = width, can_erase
        self._rows: list[Row] = [[None] * width for _ in range(height)]
        self._pen: Pen | None = None
        self._cursor: tuple[int, int] | None = None
        self._sent: dict[int, Row] = {}
        """What the terminal still shows in each row that has unsent changes."""

    def paint(self, frame: str) -> str:
        """Return the least output that has the same effect as `frame`, including the cursor's last move."""
        output: list[str] = []
        x = y = 0
        pen = DEFAULT_PEN
        for styled, row, column, newline, other in _TOKEN.findall(frame):
            if styled:
                parts, pen = parsed(styled, pen)
                for part in parts:
                    if isinstance(part, Uneven):
                        output += self._flush(), self._draw_uneven(x, y, *part)
                        x += cell_len(part.text)
                    else:
                        self._draw(x, y, part)
                        x += len(part)
            elif row:
                x, y = int(column) - 1, int(row) - 1
            elif newline:
                x, y = 0, y + 1
            elif not other.startswith(_POINTER_SHAPE):
                output += self._flush(), other
        output.append(self._flush())
        if _ENDS_WITH_A_MOVE.search(frame[-12:]):
            output.append(self._move(x, y))
        return "".join(output)

    def _draw(self, x: int, y: int, cells: Row) -> None:
        if x >= self._width or y >= len(self._rows):
            return
        row, cells = self._rows[y], cells[: self._width - x]
        if cells != row[x : x + len(cells)]:
            if y not in self._sent:
                self._sent[y] = row.copy()
            row[x : x + len(cells)] = cells

    def _flush(self) -> str:
        """Return the unsent changes grouped by pen, as moving the cursor takes fewer bytes than changing colour."""
        output, runs, erasures = [], list[_Run](), list[_Erasure]()
        for y in sorted(self._sent):
            old, new = self._sent[y], self._rows[y]
            changes = _changed_columns(old, new)
            if self._can_erase and (erased := list(_erase(old, new, changes, y))):
                erasures += erased
                changes = _changed_columns(old, new)
            elif gap := _gap_to_close(old, new, changes):
                output.append(f"\x1b[{y + 1};{changes[0] + 1}H\x1b[{gap}P")
                old, self._cursor = _shifted(old, changes[0], gap), (changes[0], y)
                changes = _changed_columns(old, new)
            runs += _runs(new, changes, y)
        self._sent.clear()
        for _, pen, x, y, end in sorted(erasures, key=lambda each: (each.layer, each.pen.background, each.x)):
            output.append(self._prepare(x, y, pen) + ("\x1b[K" if end == self._width else f"\x1b[{end - x}X"))
        for pen, its_runs in _by_pen(runs):
            for run in _in_writing_order(its_runs):
                output.append(self._prepare(run.x, run.y, pen) + run.text)
                self._cursor = run.end, run.y
        return "".join(output)

    def _draw_uneven(self, x: int, y: int, text: str, pen: Pen) -> str:
        """Send text with wide or combining characters. Their cells become unknown."""
        if x >= self._width or y >= len(self._rows):
            return ""
        end = min(x + cell_len(text), self._width)
        self._rows[y][x:end] = [None] * (end - x)
        output = self._prepare(x, y, pen) + text
        self._cursor = None
        return output

    def _prepare(self, x: int, y: int, pen: Pen) -> str:
        change = "" if pen is self._pen else change_of_pen(self._pen, pen)
        self._pen = pen
        return self._move(x, y) + change

    def _move(self, x: int, y: int) -> str:
        before, self._cursor = self._cursor, (x, y)
        absolute = f"\x1b[{y + 1};{x + 1}H"
        # Terminals differ on where the cursor is once the last column has been written.
        if before and before[0] < self._width and 0 <= (down := y - before[1]) <= 1:
            relative = _step(x - before[0]) + _DOWN * down
            return relative if len(relative) < len(absolute) else absolute
        return absolute


@lru_cache(maxsize=512)
def _step(right: int) -> str:
    """The shortest sequence that moves the cursor along its row."""
    if right < 0:
        return min("\b" * -right, f"\x1b[{-right}D", key=len)
    return {0: "", 1: "\x1b[C"}.get(right, f"\x1b[{right}C")


def _changed_columns(old: Row, new: Row) -> list[int]:
    return list(compress(count(), map(is_not, old, new)))


def _shifted(row: Row, x: int, by: int) -> Row:
    return row[:x] + row[x + by :] + [None] * by


def _gap_to_close(old: Row, new: Row, changes: list[int]) -> int:
    """How far to have the terminal shift the rest of a row left, if that saves bytes, as when a card leaves a fan."""
    if len(changes) < _WORTH_A_SHIFT or not (all(old) and all(new)):
        return 0
    # Looking only at the changed cells rules most shifts out quickly.
    changed_cells, padded = itemgetter(*changes), old + [None] * _WIDEST_GAP
    wanted, gaps = changed_cells(new), range(1, _WIDEST_GAP + 1)
    useful = (by for by in gaps if sum(map(is_, changed_cells(padded[by:]), wanted)) >= _WORTH_A_SHIFT)
    still_changed = ((sum(map(is_not, _shifted(old, changes[0], by), new)), by) for by in useful)
    left, by = min(still_changed, default=(len(changes), 0))
    return by if len(changes) - left >= _WORTH_A_SHIFT else 0


def _erase(old: Row, new: Row, changes: list[int], y: int) -> Iterator[_Erasure]:
    """Find the stretches of a row that are better erased than filled with spaces, and erase them in `old`.

    No cell is erased that is right already and would have to be written again.
    """
    if len(changes) < _WORTH_ERASING:
        return
    for layer, (cell, number) in enumerate(Counter(itemgetter(*changes)(new)).most_common(3)):
        if cell and cell[0] == " " and not cell[1].effects and number >= _WORTH_ERASING:
            # Each cell scores one if it has to change, and one if it is to be this blank. One addition does them all.
            both = int.from_bytes(map(is_not, old, new)) + int.from_bytes(map(is_, new, repeat(cell)))
            for stretch in _ERASABLE.finditer(both.to_bytes(len(new))):
                if stretch[0].count(2) >= _WORTH_ERASING:
                    x, end = stretch.start() + stretch[0].index(2), stretch.start() + stretch[0].rindex(2) + 1
                    old[x:end] = [cell] * (end - x)
                    yield _Erasure(layer, cell[1], x, y, end)


def _runs(row: Row, changes: list[int], y: int) -> Iterator[_Run]:
    run = None
    for x in changes:
        if (cell := row[x]) is None:
            continue
        character, pen = cell
        if run and run.end == x and (pen is run.pen or cell is run.pen.blank):
            run.text += character
        elif not (run and x - run.end <= _SHORTEST_MOVE and _extend(run, row[run.end : x + 1], pen)):
            if run:
                yield run
            run = _Run(x, y, character, pen)
        run.end = x + 1
    if run:
        yield run


def _extend(run: _Run, cells: Row, last_pen: Pen) -> bool:
    """Add cells to a run, if that is shorter than moving the cursor. Only the last of the cells has changed."""
    pen = last_pen if run.text.isspace() and last_pen.blank is run.pen.blank else run.pen
    text = ""
    for cell in cells:
        if not (cell and (cell[1] is pen or cell is pen.blank)):
            return False
        text += cell[0]
    if len(text[:-1].encode()) > _SHORTEST_MOVE:
        return False
    run.text, run.pen = run.text + text, pen
    return True


def _by_pen(runs: list[_Run]) -> list[tuple[Pen, list[_Run]]]:
    """Group runs by pen. Similar pens follow each other, and the pens of the bottom lines go last."""
    writers = {run.pen.blank: run.pen for run in runs if not run.text.isspace()}
    lowest_row = {run.pen.background: run.y for run in runs}
    groups: dict[Pen, list[_Run]] = {}
    for run in runs:
        pen = writers.get(run.pen.blank, run.pen) if run.text.isspace() else run.pen
        groups.setdefault(pen, []).append(run)
    in_order = sorted(groups, key=lambda pen: (lowest_row[pen.background], pen.background, len(pen.effects)))
    return [(pen, groups[pen]) for pen in in_order]


def _in_writing_order(runs: list[_Run]) -> Iterator[_Run]:
    """A run is followed by the one that begins under its last cell, so the side of a card takes few bytes."""
    unsent = {(run.x, run.y): run for run in runs}
    for first in runs:
        place = first.x, first.y
        while run := unsent.pop(place, None):
            yield run
            place = run.end - 1, run.y + 1
