"""The menu's panel about the chosen game: its cards, a few words and the ways to start it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from cardtui.ui.widgets.buttons import Button, ButtonRow
from cardtui.ui.widgets.canvas import Picture
from cardtui.ui.widgets.text import inked, lines

_FEWEST_ROWS = 5
"""The words get this many rows even if they need fewer, so that the cards keep their size from game to game."""


class Contents(NamedTuple):
    title: str
    about: Sequence[Content]
    buttons: Sequence[Button]
    achievements: Sequence[Content] = ()
    action: str = ""
    """The screen's action for a click beside the buttons."""


class Preview(Widget, inherit_css=False):
    def __init__(self, picture: Picture) -> None:
        self._about, self._buttons = Static(), ButtonRow()
        self._about.styles.min_height = _FEWEST_ROWS
        super().__init__(picture, self._about, self._buttons)
        self._contents: Contents | None = None

    def show(self, contents: Contents) -> None:
        if contents != self._contents:
            self._contents, self.border_title = contents, inked(contents.title)
            about, (width, height) = _words_of(contents), self._about.size
            # A new layout costs a frame, and most games' words take the same rows.
            self._about.update(about, layout=not width or max(_FEWEST_ROWS, about.get_height({}, width)) != height)
            self._buttons.show(contents.buttons)


def _words_of(contents: Contents) -> Content:
    if not contents.achievements:
        return lines(*contents.about)
    gap = [Content()] * (1 + max(0, _FEWEST_ROWS - len(contents.about)))
    return lines(*contents.about, *gap, *contents.achievements)
