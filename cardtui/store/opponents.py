"""Reading the opponents' names and levels, from the settings, the command line or a form."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence

from cardtui.engine import Option, Unreadable
from cardtui.engine.errors import quoted

MOST_OPPONENTS, LONGEST_NAME = 4, 10
_SIGNS = " -'’._"


def read_names(raw: object) -> tuple[str, ...]:
    """In playing order. An empty one leaves the seat its usual name. Raises `Unreadable`."""
    names = tuple(map(_read_name, _items(raw, "names")))
    folded = [name.casefold() for name in names]
    for name in names:
        if name and folded.count(name.casefold()) > 1:
            raise Unreadable(f"two opponents cannot both be called {quoted(name)}")
    return names


def read_levels(raw: object, levels: Sequence[str]) -> tuple[str, ...]:
    """In playing order. Raises `Unreadable`."""
    return tuple(str(Option("a level", "", tuple(levels), "").parse(each)) for each in _items(raw, "levels"))


def _items(raw: object, what: str) -> Sequence[str]:
    items = raw.split(",") if isinstance(raw, str) else raw
    if not isinstance(items, list | tuple) or not all(isinstance(item, str) for item in items):
        raise Unreadable(f"expected a list of {what}, each in quotes, not {quoted(raw)}")
    if len(items) > MOST_OPPONENTS:
        raise Unreadable(f"{len(items)} {what} are too many: there are at most {MOST_OPPONENTS} opponents")
    return items


def _read_name(text: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if len(name) > LONGEST_NAME:
        raise Unreadable(f"{quoted(name)} is too long: a name has at most {LONGEST_NAME} letters")
    for char in name:
        if not (char.isalnum() or char in _SIGNS):
            raise Unreadable(f"a name cannot hold {quoted(char)}: use letters, digits and blanks")
        if unicodedata.east_asian_width(char) in ("W", "F"):
            raise Unreadable(f"a name cannot hold {quoted(char)}: the table has no room for wide letters")
    if name.casefold() == "you":
        raise Unreadable('"You" is what you are called')
    return name
