"""The status lines: what just happened, and what to do or what a drop would do."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cardtui.play.replies import Message
from cardtui.ui.art.canvas import clipped, wrap


class Prompt(NamedTuple):
    text: str = ""
    ink: str = "muted"
    urgent: bool = False
    """An urgent prompt is shown even if that leaves less room for the news."""


class StatusText(NamedTuple):
    text: str = ""
    ink: str = "text"


class Status:
    def __init__(self, fill: Callable[[str], str]) -> None:
        """`fill` replaces each action's name in a text, such as `{undo}`, with the player's key for it."""
        self._fill = fill
        self.height = 2
        self.news: list[str] = []
        """The sentences that say what has happened, oldest first. The oldest are dropped when there is no room."""
        self.ink = "text"
        self.is_read = False
        """Whether the player has moved the cursor since the news, so that the prompt may take its place."""
        self.pinned: list[StatusText] = []
        """Notices, which stay in place of the news until the player does something."""

    def say(self, *news: str, ink: str = "text") -> None:
        self.news, self.ink, self.is_read = [self._fill(text) for text in news if text], ink, False

    def add(self, news: Sequence[str]) -> None:
        earlier = self.news[-8:] if self.ink == "text" else []
        self.say(*earlier, *news)

    def show(self, message: Message) -> None:
        if message.mode == "pin":
            self.pin(self._fill(message.text), message.ink)
        else:
            self.say(*(self.news if message.mode == "append" else ()), message.text, ink=message.ink)

    def pin(self, notice: str, ink: str = "bad") -> None:
        # Pinned notices share one colour, and bad news must not look like good.
        self.pinned = [other for other in self.pinned if other.ink == ink]
        if StatusText(notice, ink) not in self.pinned:
            self.pinned.append(StatusText(notice, ink))

    def lines(self, prompt: Prompt, width: int, news: Sequence[str] = ()) -> list[StatusText]:
        """Return the two lines. If `news` is given, it is shown in place of the stored news."""
        news, ink = news or self.news, self.ink
        prompt_rows = wrap(self._fill(prompt.text), width) if prompt.text else []
        space = self.height
        if prompt.urgent:
            # A refusal or a hint keeps a line until it has been read.
            most = self.height if self.is_read or ink == "text" else 1
            space -= min(most, len(prompt_rows))
        while len(news) > 1 and len(wrap(" ".join(news), width)) > space:
            news = news[1:]
        if self.pinned:
            news, ink, space = [notice.text for notice in self.pinned], self.pinned[0].ink, self.height
        top = _shortened(wrap(" ".join(news), width) if news else [], space, width)
        bottom = _shortened(prompt_rows, self.height - len(top), width)
        # News keeps to the first line and the prompt to the last, so that a change in one never moves the other.
        blank = [StatusText()] * (self.height - len(top) - len(bottom))
        return [*(StatusText(line, ink) for line in top), *blank, *(StatusText(line, prompt.ink) for line in bottom)]


def _shortened(lines: list[str], space: int, width: int) -> list[str]:
    """Whole sentences are left off the end if that is enough, because they read better than half a word."""
    while len(lines) > space and (earlier := " ".join(lines).rpartition(". ")[0]):
        lines = wrap(f"{earlier}.", width)
    if len(lines) <= space:
        return lines
    return [*lines[: space - 1], clipped(" ".join(lines[space - 1 :]), width)] if space else []
