"""A grid of cells to draw on.

A cell's ink is a list of roles, such as `face hearts`, which the theme turns into one style.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from rich.cells import cell_len

from cardtui.games.scene import Box

Cell = tuple[str, str]
Sprite = Sequence[Sequence[Cell]]

LIGHT, HEAVY, DOUBLE, DASHED = "╭─╮│╰╯", "┏━┓┃┗┛", "╔═╗║╚╝", "╭╌╮╎╰╯"
_RED_CARD = re.compile(r"(?:10|[2-9AJQK])?[♥♦]")


@cache
def _cell(char: str, ink: str) -> Cell:
    """There are few different cells, and sharing them keeps the caches of text and cards small."""
    return char, ink


@lru_cache(maxsize=256)
def cells(text: str, ink: str) -> tuple[Cell, ...]:
    """One cell for each character: whatever would not fill exactly one becomes a question mark."""
    if not (text.isprintable() and (text.isascii() or all(cell_len(char) == 1 for char in set(text)))):
        text = "".join(char if char.isprintable() and cell_len(char) == 1 else "?" for char in text)
    return tuple(_cell(char, ink) for char in text)


@lru_cache(maxsize=64)
def sentence(text: str, ink: str, red: str = "red-text") -> tuple[Cell, ...]:
    """Text in which the red cards are red."""
    row = list(cells(text, ink))
    for card in _RED_CARD.finditer(text):
        row[card.start() : card.end()] = cells(card[0], f"{ink} {red}")
    return tuple(row)


def clipped(text: str, width: int) -> str:
    return text if len(text) <= width else text[: max(0, width - 1)] + "…"


def wrap(text: str, width: int) -> list[str]:
    lines = [""]
    for word in text.split():
        if lines[-1] and len(lines[-1]) + len(word) >= width:
            lines.append("")
        lines[-1] += f" {word}" if lines[-1] else word
    return [clipped(line, width) for line in lines]


class Canvas:
    def __init__(self, width: int, height: int, ink: str = "") -> None:
        self.width, self.height = width, height
        self.rows: list[list[Cell]] = [[(" ", ink)] * width for _ in range(height)]
        self.whole = self.clip = Box(0, 0, width, height)
        """Nothing is drawn outside `clip`."""

    def put(self, x: int, y: int, row: Sequence[Cell]) -> int:
        """Returns the column after the last cell."""
        left, top, width, height = self.clip
        end = x + len(row)
        if top <= y < top + height:
            if x >= left and end <= left + width:
                self.rows[y][x:end] = row
            elif (start := max(x, left)) < (stop := min(end, left + width)):
                self.rows[y][start:stop] = row[start - x : stop - x]
        return end

    def write(self, x: int, y: int, text: str, ink: str = "") -> int:
        return self.put(x, y, cells(text, ink))

    def centre(self, y: int, text: str, ink: str = "") -> None:
        self.write((self.width - len(text)) // 2, y, text, ink)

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

    @property
    def text(self) -> str:
        return "\n".join("".join(char for char, _ in row) for row in self.rows)
