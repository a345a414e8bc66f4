"""Which key does what, and the names that keys go by on screen."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

_SHOWN = {"escape": "Esc", "left": "←", "right": "→", "up": "↑", "down": "↓", "pageup": "PgUp", "pagedown": "PgDn"}
_PLACEHOLDER = re.compile(r"\{([a-z-]+)\}")
_SPARE_LETTERS = "bfgioprtwyABCDEGIJKMNOPQRSVXYZe"


def shown(key: str) -> str:
    return _SHOWN.get(key) or (key.title() if len(key) > 1 else key)


class Keymap:
    """A key is a printable character, or a name such as `enter`."""

    def __init__(self, keys: Mapping[str, Sequence[str]]) -> None:
        self._keys = keys
        self._actions = {key: action for action, bound in keys.items() for key in bound}
        self.numbers = "1234567890" + "".join(key for key in _SPARE_LETTERS if key not in self._actions)
        """The keys that number piles: the digits, then letters that have no other use."""

    def action(self, key: str) -> str:
        return self._actions.get(key, "")

    def first(self, action: str) -> str:
        """The action's main key as it is shown, or nothing."""
        keys = self.every(action)
        return keys[0] if keys else ""

    def every(self, action: str) -> list[str]:
        return [shown(key) for key in self._keys.get(action, ())]

    def fill(self, text: str) -> str:
        """Put keys in place of `{draw}` and the like."""
        return _PLACEHOLDER.sub(lambda match: self.first(match[1]) or match[0], text)
