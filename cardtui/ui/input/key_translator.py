"""Reads a key by its place on an English keyboard, when the player's is set to another layout or to capitals."""

from __future__ import annotations

from typing import Any

from textual import events
from textual.screen import Screen

from cardtui.terminal.keyboards import Keyboard
from cardtui.terminal.keys import key_events
from cardtui.ui.input.caret import text_field_of


class ReadsKeys:
    """A mixin for a screen that handles keys itself, beyond its bindings."""

    keeps_capitals = False
    """Whether a capital that has no use is left as it is, and not taken for its small letter."""

    def has_use_for(self, key: str) -> bool:
        raise NotImplementedError


class KeyTranslator:
    def __init__(self) -> None:
        self._keyboard = Keyboard()

    def translate(self, event: events.InputEvent, screen: Screen[Any]) -> events.InputEvent:
        if not (isinstance(event, events.Key) and event.character and event.is_printable):
            return event
        if text_field_of(screen):
            return event
        reader = screen if isinstance(screen, ReadsKeys) else None
        meant = self._keyboard.meant(event.character)

        def has_use(name: str, character: str) -> bool:
            return bool(reader and reader.has_use_for(character)) or name in screen.active_bindings

        if (meant == event.character and not meant.isupper()) or has_use(event.key, event.character):
            return event
        if meant.isupper() and not (reader and reader.keeps_capitals) and not has_use(meant, meant):
            meant = meant.lower()
        return next(iter(key_events(meant)), event)
