"""Buttons that are one line high."""

from textual.content import Content
from textual.widgets import Button


def button(label: str, action: str, id: str | None = None) -> Button:
    """A one-line button that runs an action of the screen. It takes no focus, because the action has its own key."""
    made = Button(Content(label), action=f"screen.{action}", compact=True, id=id)
    made.can_focus = False
    # While the pressed effect lasts, Textual would drop a second click.
    made.active_effect_duration = 0
    return made
