"""Keys and the mouse, as pages get them, and the names that keys go by on screen."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

DOUBLE_CLICK = 0.4
LEFT_BUTTON, RIGHT_BUTTON = 1, 3
DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}

_SHOWN = {"escape": "Esc", "left": "←", "right": "→", "up": "↑", "down": "↓", "pageup": "PgUp", "pagedown": "PgDn"}
_PLACEHOLDER = re.compile(r"\{([a-z-]+)\}")


class Key(NamedTuple):
    name: str
    """A printable character, or a name such as `enter`."""
    action: str = ""


class Mouse(NamedTuple):
    kind: Literal["press", "release", "move", "wheel-up", "wheel-down"]
    x: int
    y: int
    button: int = 0
    double: bool = False
    """The second press, or its release, of a double-click."""
    early: bool = False
    """Made while the player was still waiting for their turn."""


class Keymap:
    def __init__(self, keys: Mapping[str, Sequence[str]]) -> None:
        self._keys = keys
        self._actions = {key: action for action, bound in keys.items() for key in bound}
        self.numbers = "1234567890" + "".join(key for key in "bioyABCDEGIJKMNOPRSVXYZ" if key not in self._actions)
        """The keys that number piles: the digits, then letters that have no other use."""

    def key(self, name: str) -> Key:
        return Key(name, self._actions.get(name, ""))

    def first(self, action: str) -> str:
        """The action's main key as it is shown, or nothing."""
        return "".join(self.every(action)[:1])

    def every(self, action: str) -> list[str]:
        return [_SHOWN.get(key) or (key.title() if len(key) > 1 else key) for key in self._keys.get(action, ())]

    def fill(self, text: str) -> str:
        """Put keys in place of `{draw}` and the like."""
        return _PLACEHOLDER.sub(lambda match: self.first(match[1]) or match[0], text)
