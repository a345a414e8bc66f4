"""Takes a key for what its place means, when the player's keyboard is set to another layout or to capitals."""

from __future__ import annotations

from typing import Any

from textual import events
from textual.screen import Screen
from textual.widgets import Input

from cardtui.terminal.keyboards import Keyboard
from cardtui.terminal.keys import key_events


class ReadsKeys:
    """For a screen to which keys mean more than its bindings say. Its capitals are left as they are."""

    takes_any_key = False
    """It wants every key just as it was typed."""


class KeyTranslator:
    def __init__(self) -> None:
        self._keyboard = Keyboard()

    def as_meant(self, event: events.InputEvent, screen: Screen[Any]) -> events.InputEvent:
        if not (isinstance(event, events.Key) and event.character and event.is_printable):
            return event
        reader = screen if isinstance(screen, ReadsKeys) else None
        if isinstance(screen.focused, Input) or (reader and reader.takes_any_key):
            return event
        meant = self._keyboard.meant(event.character)
        # A key that has a use of its own keeps it.
        if (meant == event.character and not meant.isupper()) or event.key in screen.active_bindings:
            return event
        if meant.isupper() and not reader and meant not in screen.active_bindings:
            meant = meant.lower()
        return next(iter(key_events(meant)), event)
