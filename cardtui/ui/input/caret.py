"""Where the terminal's own cursor rests. It is hidden, but magnifiers and braille displays follow it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from textual.geometry import Offset
from textual.screen import Screen

if TYPE_CHECKING:
    from textual.widgets import Input


class HasCaret:
    """A mixin for a screen or a widget that knows which part of it is chosen."""

    @property
    def caret(self) -> Offset:
        """The cell at which the terminal's cursor should rest, in screen coordinates."""
        raise NotImplementedError


def text_field_of(screen: Screen[Any]) -> Input | None:
    """The text field that has the focus, if one has."""
    if not screen.focused:
        return None
    from textual.widgets import Input  # A table has nothing in focus, so it appears without waiting for this import.

    return screen.focused if isinstance(screen.focused, Input) else None


def caret_of(screen: Screen[Any]) -> Offset:
    widget = screen.focused or screen
    if isinstance(widget, HasCaret):
        return widget.caret
    field = text_field_of(screen)
    return field.cursor_screen_offset if field else widget.content_region.offset
