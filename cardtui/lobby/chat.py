"""What is said at a table, and what the table itself has to tell."""

from __future__ import annotations

import unicodedata
from collections import deque
from typing import NamedTuple

from rich.cells import cell_len

LONGEST_LINE = 66
"""In cells. With the longest name before it, it fills a row of the smallest window."""
_KEPT = 50
_MOST_ACCENTS = 2


class Said(NamedTuple):
    name: str
    """Empty for the table's own news."""
    text: str


class Chat:
    def __init__(self) -> None:
        self.lines: deque[Said] = deque(maxlen=_KEPT)

    def say(self, name: str, text: str) -> None:
        if text := as_a_line(text):
            self.lines.append(Said(name, text))

    def note(self, news: str) -> None:
        self.lines.append(Said("", news))


def as_a_line(text: str) -> str:
    """Only characters that show, and that every terminal takes to be equally wide."""
    line, accents = "", 0
    for char in " ".join(unicodedata.normalize("NFC", text[: 8 * LONGEST_LINE]).split()):
        if not char.isprintable() or unicodedata.name(char, "").startswith(("VARIATION", "EMOJI MODIFIER")):
            continue
        accents = 0 if cell_len(char) else accents + 1
        if cell_len(line + char) > LONGEST_LINE:
            break
        if accents <= _MOST_ACCENTS and (line or not accents):
            line += char
    return line.strip()
