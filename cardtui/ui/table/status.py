"""The two status lines: what just happened, and what to do or what a drop would do."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cardtui.ui.drawing.canvas import clipped, wrap

LINES = 2


class Guide(NamedTuple):
    text: str = ""
    ink: str = "muted"
    urgent: bool = False
    """Gets its room whatever the news."""


class Status:
    def __init__(self, fill: Callable[[str], str]) -> None:
        """`fill` puts keys in place of actions."""
        self._fill = fill
        self.news: list[str] = []
        """Sentences, oldest first. The oldest are dropped when there is no room."""
        self.ink = "text"
        self.read = False
        """The player has moved the cursor since, so the guide may crowd the news."""
        self.pinned: list[tuple[str, str]] = []
        """Notices and their inks, which stay in place of the news until the player does something."""

    def say(self, *news: str, ink: str = "text") -> None:
        self.news, self.ink, self.read = [self._fill(text) for text in news if text], ink, False

    def add(self, news: Sequence[str]) -> None:
        self.say(*(self.news[-8:] if self.ink == "text" else ()), *news)

    def pin(self, notice: str, ink: str = "bad") -> None:
        self.pinned.append((notice, ink))

    def lines(self, guide: Guide, width: int, news: Sequence[str] = ()) -> list[tuple[str, str]]:
        """Text and its ink for each line. `news` stands in for what was said."""
        news, ink = news or self.news, self.ink
        guided = wrap(self._fill(guide.text), width) if guide.text else []
        room = LINES - (min(LINES if self.read or ink == "text" else 1, len(guided)) if guide.urgent else 0)
        while len(news) > 1 and len(wrap(" ".join(news), width)) > room:
            news = news[1:]
        if self.pinned:
            news, ink, room = [text for text, _ in self.pinned], self.pinned[0][1], LINES
        top = _shortened(wrap(" ".join(news), width) if news else [], room, width)
        lines = [(line, ink) for line in top]
        lines += [(line, guide.ink) for line in _shortened(guided, LINES - len(top), width)]
        # News keeps to the first line and the guide to the last, so that one changing never moves the other.
        lines[len(top) : len(top)] = [("", "")] * (LINES - len(lines))
        return lines


def _shortened(lines: list[str], room: int, width: int) -> list[str]:
    if len(lines) <= room:
        return lines
    return [*lines[: room - 1], clipped(" ".join(lines[room - 1 :]), width)] if room else []
