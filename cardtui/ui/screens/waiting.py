"""A screen for the moment that something takes to be made."""

from textual import events
from textual.app import ComposeResult
from textual.screen import Screen
from textual.widgets import Static

from cardtui.ui.input.queue import QueuedScreen
from cardtui.ui.theme import PAGE_STYLES
from cardtui.ui.widgets.text import inked


class WaitingScreen(QueuedScreen, Screen[None], inherit_bindings=False):
    CSS_PATH = PAGE_STYLES

    def __init__(self, text: str) -> None:
        super().__init__()
        self._text = text

    def compose(self) -> ComposeResult:
        yield Static(inked(self._text, "text"))

    def holds(self, event: events.InputEvent, early: bool) -> bool:
        return isinstance(event, events.Key)
