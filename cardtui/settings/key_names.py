"""Reading the name of a key, as a player writes it."""

from __future__ import annotations

import re

from cardtui.engine.errors import Unreadable, quoted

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
