"""The player's own keys, laid over the default ones."""

from __future__ import annotations

import re
from collections.abc import Mapping

from cardtui.engine.errors import Unreadable, quoted
from cardtui.settings.keys import NEED_NO_KEY, all_actions

Keys = Mapping[str, tuple[str, ...]]

_NAMED = re.compile(
    r"(ctrl\+)?(shift\+)?(left|right|up|down|home|end|pageup|pagedown|insert|delete|f[1-9]|f1[0-2])"
    r"|enter|space|tab|shift\+tab|escape|backspace|ctrl\+[a-z]"
)
_SPELLINGS = {"esc": "escape", "return": "enter", "del": "delete", "pgup": "pageup", "pgdn": "pagedown"}
_SENT_AS = {"ctrl+h": "backspace", "ctrl+i": "tab", "ctrl+j": "enter", "ctrl+m": "enter"}
_RESERVED = {"ctrl+c": "always quits", "ctrl+z": "always suspends"}


def read_key(raw: object) -> str:
    """A key's proper name. One character keeps its case, since `u` and `U` differ. Raises `Unreadable`."""
    text = str(raw) if type(raw) in (str, int) else ""
    key = "space" if text == " " else text.strip()
    if len(key) == 1 and key.isprintable():
        if key in "0123456789":
            raise Unreadable(f"{key} is reserved: the digits choose numbered piles")
        return key
    key = re.sub(r"(ctrl|shift)-", r"\1+", "".join(key.lower().split()))
    key = _SPELLINGS.get(key, key)
    if re.fullmatch(r"shift\+[a-z]", key):
        return key[-1].upper()
    if key in _RESERVED:
        raise Unreadable(f"{key} is reserved: it {_RESERVED[key]}")
    if key in _SENT_AS:
        raise Unreadable(f"{key} cannot be told from {_SENT_AS[key]} in a terminal")
    if not _NAMED.fullmatch(key):
        raise Unreadable(f"{quoted(raw)} is not a key: use one character, or a name such as enter, f2 or ctrl+n")
    return key


def lay_over(chosen: Keys) -> tuple[dict[str, tuple[str, ...]], list[str]]:
    """Every action's keys, and the clashes.

    A chosen key beats a default one, and the first choice beats a later one, but an action that needs a key keeps one.
    """
    wishes = {action: list(keys) for action, keys in chosen.items()}
    refusals: list[str] = []
    while refusal := _refuse_one(wishes):
        refusals.append(refusal)
    taken = {key: action for action, keys in wishes.items() for key in keys}
    keys = {}
    for action, default in all_actions().items():
        keys[action] = tuple(wishes.get(action) or (key for key in default.keys if key not in taken))
    return keys, refusals


def _refuse_one(wishes: dict[str, list[str]]) -> str | None:
    """Strike out the first wish that cannot be met. An action left with no wish is back on its defaults."""
    owners: dict[str, str] = {}
    for action, keys in wishes.items():
        for key in keys:
            if owners.setdefault(key, action) != action:
                keys.remove(key)
                return f"keys.{action}: {key} is already the key for {owners[key]}"
    for action, default in all_actions().items():
        if action not in NEED_NO_KEY and not wishes.get(action) and all(key in owners for key in default.keys):
            key = default.keys[0]
            wishes[owners[key]].remove(key)
            return f"keys.{owners[key]}: {key} is the only key left for {action}; give {action} another first"
    return None
