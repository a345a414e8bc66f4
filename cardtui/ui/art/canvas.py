"""A grid of cells to draw cards on. A cell is a character and its ink, which names its style (see `Inks`)."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache
from itertools import repeat

from rich.cells import cell_len, set_cell_size
from rich.console import Console, OverflowMethod
from rich.text import Text

from cardtui.games.scene import Box
from cardtui.terminal.caches import drawing_cache

Cell = tuple[str, str]
Sprite = Sequence[Sequence[Cell]]

LIGHT, HEAVY, DOUBLE, DASHED = "╭─╮│╰╯", "┏━┓┃┗┛", "╔═╗║╚╝", "╭╌╮╎╰╯"
RED_CARD = re.compile(r"(?:10|[2-9AJQK])?[♥♦]")
_CONSOLE = Console(width=1, color_system=None)
"""Rich's wrapping asks for a console. Nothing is printed to it."""


@cache
def _cell(char: str, ink: str) -> Cell:
    """Return a shared cell. There are few different ones, and sharing them keeps the caches of text and cards small."""
    return char, ink


@drawing_cache(256)
def cells(text: str, ink: str) -> tuple[Cell, ...]:
    """Turn text into cells. A wide letter is followed by an empty cell, and an accent shares its letter's cell."""
    if text.isprintable() and (text.isascii() or all(cell_len(char) == 1 for char in set(text))):
        return tuple(map(_cell, text, repeat(ink)))
    letters: list[str] = []
    for char in text:
        if not char.isprintable():
            letters.append("?")
        elif cell_len(char):
            letters.append(char)
        elif letters:
            letters[-1] += char
    row: list[Cell] = []
    for letter in letters:
        row += [(letter, ink), ("", ink)][: cell_len(letter)]
    return tuple(row)


def without_halves(row: Sequence[Cell]) -> list[Cell]:
    """Blank the remaining half of any wide letter that is partly covered or cut off."""
    whole = list(row)
    for x, (letter, ink) in enumerate(row):
        lacks_right = cell_len(letter) == 2 and (x + 1 == len(row) or row[x + 1][0] != "")
        lacks_left = not letter and (x == 0 or cell_len(row[x - 1][0]) != 2)
        if lacks_right or lacks_left:
            whole[x] = " ", ink
    return whole


@drawing_cache(256)
def sentence(text: str, ink: str) -> tuple[Cell, ...]:
    """Turn text into cells, with the names of red cards in red."""
    row = list(cells(text, ink))
    for card in RED_CARD.finditer(text):
        start = cell_len(text[: card.start()])
        row[start : start + len(card[0])] = cells(card[0], f"{ink} red-text")
    return tuple(row)


def clipped(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, max(0, width - 1)) + "…"


def wrap(text: str, width: int) -> list[str]:
    """Break text into lines of at most `width` cells, with single blanks. A word that is longer is cut short."""
    return list(wrapped_lines(" ".join(text.split()), width, "ellipsis"))


@drawing_cache(256)
def wrapped_lines(text: str, width: int, overflow: OverflowMethod) -> tuple[str, ...]:
    """Rich's word wrapping. It is cached because the status line is wrapped at every key, but seldom changes."""
    if text.isprintable() and cell_len(text) <= width:
        return (text.rstrip(),)
    return tuple(line.plain.rstrip() for line in Text(text).wrap(_CONSOLE, max(1, width), overflow=overflow))


class Canvas:
    """The cells of one box. Whatever is drawn outside the box is dropped."""

    def __init__(self, whole: Box, ink: str = "") -> None:
        self.whole = whole
        self.rows: list[list[Cell]] = [[(" ", ink)] * whole.w for _ in range(whole.h)]

    def put(self, x: int, y: int, row: Sequence[Cell]) -> None:
        left, top, width, height = self.whole
        x, y = x - left, y - top
        end = x + len(row)
        if 0 <= y < height:
            if x >= 0 and end <= width:
                self.rows[y][x:end] = row
            elif (start := max(x, 0)) < (stop := min(end, width)):
                self.rows[y][start:stop] = row[start - x : stop - x]

    def write(self, x: int, y: int, text: str, ink: str = "") -> None:
        self.put(x, y, cells(text, ink))

    def centre(self, y: int, text: str, ink: str = "") -> None:
        self.write(self.whole.x + (self.whole.w - len(text)) // 2, y, text, ink)

    def stamp(self, x: int, y: int, sprite: Sprite) -> None:
        for row in sprite:
            self.put(x, y, row)
            y += 1

    def fill(self, box: Box, ink: str) -> None:
        self.stamp(box.x, box.y, [[(" ", ink)] * box.w] * box.h)

    def frame(self, box: Box, line: str, ink: str) -> None:
        top_left, across, top_right, down, bottom_left, bottom_right = tuple(line)
        self.write(box.x, box.y, top_left + across * (box.w - 2) + top_right, ink)
        self.write(box.x, box.bottom - 1, bottom_left + across * (box.w - 2) + bottom_right, ink)
        for y in range(box.y + 1, box.bottom - 1):
            self.write(box.x, y, down, ink)
            self.write(box.right - 1, y, down, ink)
