"""Textual bindings for the named actions. A binding's id is the action's name, by which the key map finds it."""

from __future__ import annotations

from collections.abc import Iterable

from textual import events
from textual.binding import Binding

from cardtui.play.action_list import SHARED_ACTIONS
from cardtui.play.keymap import Keymap


def bound(name: str, target: str) -> Binding:
    """A binding by which the named action's keys run the Textual action `target`."""
    action = SHARED_ACTIONS[name]
    return Binding(_listed(action.keys), target, action.help, id=name)


def textual_keymap(keymap: Keymap) -> dict[str, str]:
    """The keys that differ from the default ones, as Textual's `set_keymap` takes them."""
    return {name: _listed(keys) for name, keys in keymap.keys.items() if keys != SHARED_ACTIONS[name].keys}


def _listed(keys: Iterable[str]) -> str:
    return ",".join("comma" if key == "," else key for key in keys)


def key_name(event: events.Key) -> str:
    """Return the name of the key that was pressed, as the settings file writes it."""
    return event.character if event.character and event.is_printable and event.character != " " else event.key


def closing(target: str) -> list[Binding]:
    """The bindings that close a page. Esc always does, so that no choice of keys can lock the player out."""
    return [Binding("escape", target), Binding("backspace", target, id="cancel"), bound("back", target)]


IN_LISTS = [
    *(bound(direction, f"app.press_for_widget('{direction}')") for direction in ("left", "down", "up", "right")),
    bound("select", "app.press_for_widget('enter')"),
]
"""In a list, the player's own keys do what the arrows and Enter do. The arrows and Enter keep working too."""
