"""Recognises a double-click, and a click that was made ahead of the player's turn."""

from __future__ import annotations

from textual import events

from cardtui.ui.context import Click

DOUBLE_CLICK = 0.4


class Clicks:
    def __init__(self) -> None:
        self._last_press: events.MouseDown | None = None
        self._pressed_at = 0.0
        self._double = self._pressed_early = False
        self._clicked_screen: object = None

    def is_double(self, event: events.InputEvent, now: float) -> bool:
        """Call this as the event arrives, because a wait for an opponent may come between the two clicks."""
        if not isinstance(event, events.MouseDown):
            return self._double and isinstance(event, events.MouseUp)
        last = self._last_press
        same = last is not None and (last.button, last.screen_offset) == (event.button, event.screen_offset)
        self._double = same and not self._double and now - self._pressed_at < DOUBLE_CLICK
        self._last_press, self._pressed_at = event, now
        return self._double

    def admit(self, event: events.InputEvent, click: Click, screen: object) -> Click | None:
        """Call this as the event is delivered. It drops a double-click whose first click has changed the screen."""
        if isinstance(event, events.MouseDown):
            self._pressed_early = click.early
            if not click.double:
                self._clicked_screen = screen
        if click.double and screen is not self._clicked_screen:
            return None
        return click._replace(early=click.early or self._pressed_early)
