"""What is said at a table, and what the table itself has to tell."""

from __future__ import annotations

import unicodedata
from collections import deque
from collections.abc import Callable
from math import inf
from typing import NamedTuple

from rich.cells import cell_len

LONGEST_LINE = 66
"""In cells. With the longest name before it, it fills a row of the smallest window."""
_KEPT = 50
_FRESH = 40
"""Seconds, for what a person says. The table's own news is stale in half the time."""
_MOST_ACCENTS = 2


class ChatLine(NamedTuple):
    name: str
    """Empty for the table's own news."""
    text: str
    when: float = -inf


class Chat:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self.lines: deque[ChatLine] = deque(maxlen=_KEPT)

    def say(self, name: str, text: str) -> None:
        if text := as_a_line(text):
            self.lines.append(ChatLine(name, text, self._now()))

    def note(self, news: str) -> None:
        self.lines.append(ChatLine("", news, self._now()))

    def latest(self) -> tuple[ChatLine, ...]:
        """All that is fresh; or else the last thing that a person said."""
        fresh = [said for said in self.lines if self._now() - said.when < (_FRESH if said.name else _FRESH / 2)]
        return tuple(fresh or [said for said in self.lines if said.name][-1:])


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
