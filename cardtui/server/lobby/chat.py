"""A table's chat: what people say, and the table's own announcements."""

from __future__ import annotations

import unicodedata
from collections import deque
from collections.abc import Callable
from math import inf
from typing import NamedTuple

from rich.cells import cell_len

LONGEST_LINE = 66
"""The longest line, in cells. With the longest name before it, it fills a row of 80, or two in a narrower window."""
_KEPT = 50
_FRESH = 40
"""The seconds for which a person's line is fresh. An announcement is stale in half the time."""
_MOST_ACCENTS = 2


class ChatLine(NamedTuple):
    name: str
    """The speaker's name, which is empty for an announcement."""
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
        """The lines that are fresh, or else the last line that a person said."""
        fresh = [line for line in self.lines if self._now() - line.when < (_FRESH if line.name else _FRESH / 2)]
        return tuple(fresh or [line for line in self.lines if line.name][-1:])


def as_a_line(text: str, longest: int = LONGEST_LINE) -> str:
    """Cut text down to one line of visible characters, on whose width all terminals agree."""
    line, accents = "", 0
    for char in " ".join(unicodedata.normalize("NFC", text[: 8 * longest]).split()):
        if not char.isprintable() or unicodedata.name(char, "").startswith(("VARIATION", "EMOJI MODIFIER")):
            continue
        accents = 0 if cell_len(char) else accents + 1
        if cell_len(line + char) > longest:
            break
        if accents <= _MOST_ACCENTS and (line or not accents):
            line += char
    return line.strip()
