"""Where the terminal's own cursor rests. It is hidden, but magnifiers and braille displays follow it."""

from __future__ import annotations

from typing import Any

from textual.geometry import Offset
from textual.screen import Screen
from textual.widgets import Input


class HasCaret:
    """A mixin for a screen or a widget that knows which part of it is chosen."""

    @property
    def caret(self) -> Offset:
        """The cell at which the terminal's cursor should rest, in screen coordinates."""
        raise NotImplementedError


def caret_of(screen: Screen[Any]) -> Offset:
    match screen.focused or screen:
        case HasCaret() as chooser:
            return chooser.caret
        case Input() as field:
            return field.cursor_screen_offset
        case other:
            return other.content_region.offset
