"""Textual bindings for the named actions. A binding's id is the action's name, by which the key map finds it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from textual import events
from textual.binding import Binding, BindingsMap
from textual.dom import DOMNode

from cardtui.games.game import Action
from cardtui.settings.keys import SHARED_ACTIONS


def bound(name: str, target: str, action: Action | None = None, priority: bool = False) -> Binding:
    """The action's keys run the Textual action `target`. One that is not shared must be given."""
    action = action or SHARED_ACTIONS[name]
    return Binding(_listed(action.keys), target, action.help, id=name, priority=priority)


def textual_keymap(keys: Mapping[str, Sequence[str]]) -> dict[str, str]:
    return {name: _listed(each) for name, each in keys.items()}


def _listed(keys: Iterable[str]) -> str:
    return ",".join("comma" if key == "," else key for key in keys)


def key_name(event: events.Key) -> str:
    """As the settings write it."""
    return event.character if event.character and event.is_printable and event.character != " " else event.key


def add_bindings(node: DOMNode, bindings: Iterable[Binding]) -> None:
    """For keys that depend on the game or the question. Textual's public way binds a class, not an instance."""
    node._bindings = BindingsMap.merge([BindingsMap(bindings), node._bindings])


def closing(target: str) -> list[Binding]:
    """Esc closes whatever the key map says, so that no binding can lock the player out."""
    return [Binding("escape", target), Binding("backspace", target, id="cancel"), bound("back", target)]


IN_LISTS = [
    *(bound(way, f"app.press_for_widget('{way}')") for way in ("left", "down", "up", "right")),
    bound("select", "app.press_for_widget('enter')"),
]
"""The player's own keys do in a list what the arrows and Enter do, which keep working too."""
