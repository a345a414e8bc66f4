"""The two status lines: what just happened, and what to do or what a drop would do."""

from __future__ import annotations

from collections.abc import Sequence

from cardtui.ui.drawing.canvas import clipped, wrap


class Status:
    def __init__(self) -> None:
        self.news: list[str] = []
        """Sentences, oldest first. The oldest are dropped when there is no room."""
        self.ink = "text"
        self.read = False
        """The player has moved the cursor since, so the guide may crowd the news."""

    def say(self, *news: str, ink: str = "text") -> None:
        self.news, self.ink, self.read = [text for text in news if text], ink, False

    def add(self, news: Sequence[str]) -> None:
        self.say(*(self.news[-8:] if self.ink == "text" else ()), *news)

    def lines(self, news: Sequence[str], guide: str, guide_ink: str, width: int, urgent: bool) -> list[tuple[str, str]]:
        """Two lines of text and their inks. An `urgent` guide gets its line whatever the news."""
        told = wrap(" ".join(news), width) if news else []
        while len(told) > 2 and len(news) > 1:
            news = news[1:]
            told = wrap(" ".join(news), width)
        guided = wrap(guide, width) if guide else []
        room = 2 - (min(2 if self.read else 1, len(guided)) if urgent else 0)
        top = _shortened(told, room, width)
        lines = [(line, self.ink) for line in top]
        lines += [(line, guide_ink) for line in _shortened(guided, 2 - len(top), width)]
        return [("", "")] * (2 - len(lines)) + lines


def _shortened(lines: list[str], room: int, width: int) -> list[str]:
    if len(lines) <= room:
        return lines
    return [*lines[: room - 1], clipped(" ".join(lines[room - 1 :]), width)] if room else []
