"""Reading names and the opponents' levels, from the settings, the command line or a form."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence

from cardtui.engine import Option, Unreadable
from cardtui.engine.errors import quoted

MOST_OPPONENTS, LONGEST_NAME = 4, 10
_SIGNS = " -'’._"


def read_names(raw: object) -> tuple[str, ...]:
    """Read the opponents' names, in playing order. An empty one keeps the seat's usual name. Raises `Unreadable`."""
    return _all_different(_items(raw, "names"), "opponents")


def read_people(raw: str) -> tuple[str, ...]:
    """Read a name for each seat. An empty name leaves that seat to the computer. Raises `Unreadable`."""
    people = _all_different(raw.strip().removesuffix(",").split(","), "people")
    if len(people) > MOST_OPPONENTS + 1:
        raise Unreadable(f"{len(people)} seats are too many: a table has at most {MOST_OPPONENTS + 1}")
    if not people[0]:
        raise Unreadable("the first seat needs a name, as in Ann,Ben")
    return people


def _all_different(texts: Sequence[str], who: str) -> tuple[str, ...]:
    names = tuple(map(read_name, texts))
    folded = [name.casefold() for name in names]
    for name in names:
        if name and folded.count(name.casefold()) > 1:
            raise Unreadable(f"two {who} cannot both be called {quoted(name)}")
    return names


def read_levels(raw: object, levels: Sequence[str]) -> tuple[str, ...]:
    """Read the opponents' levels, in playing order. Raises `Unreadable`."""
    return tuple(str(Option("a level", "", tuple(levels), "").parse(each)) for each in _items(raw, "levels"))


def _items(raw: object, what: str) -> Sequence[str]:
    items = raw.split(",") if isinstance(raw, str) else raw
    if not isinstance(items, list | tuple) or not all(isinstance(item, str) for item in items):
        raise Unreadable(f"expected a list of {what}, each in quotes, not {quoted(raw)}")
    if len(items) > MOST_OPPONENTS:
        raise Unreadable(f"{len(items)} {what} are too many: there are at most {MOST_OPPONENTS} opponents")
    return items


def read_name(text: str) -> str:
    """Check and tidy one name, which may be empty. Raises `Unreadable`."""
    name = " ".join(unicodedata.normalize("NFC", text).split())
    for char in name:
        if not _suits_a_name(char):
            raise Unreadable(f"a name cannot hold {quoted(char)}: use letters, digits and blanks")
    if not _is_short(name):
        wide = "" if name.isascii() else ", and a wide one counts as two"
        raise Unreadable(f"{quoted(name)} is too long: a name has at most {LONGEST_NAME} letters{wide}")
    if name and _is_accent(name[0]):
        raise Unreadable("a name cannot begin with an accent that has no letter")
    if name.casefold() == "you":
        raise Unreadable('"You" is what you are called')
    return name


def name_from(text: str, suffix: str = "") -> str:
    """Make a valid name from as much of `text` as fits before `suffix`. It is empty if that cannot be done."""
    name = "".join(filter(_suits_a_name, unicodedata.normalize("NFC", text[:100]))).strip()
    while not _is_short(name + suffix):
        name = name[:-1]
    try:
        return read_name(name + suffix)
    except Unreadable:
        return ""


def _suits_a_name(char: str) -> bool:
    # Terminals do not agree on how wide a variation selector makes a letter, and some letters show as nothing.
    odd = any(word in unicodedata.name(char, "") for word in ("VARIATION", "FILLER"))
    return (char.isalnum() or char in _SIGNS or _is_accent(char)) and not odd


def _is_accent(char: str) -> bool:
    return unicodedata.category(char) in ("Mn", "Mc")


def _is_short(name: str) -> bool:
    if name.isascii():
        return len(name) <= LONGEST_NAME
    from rich.cells import cell_len

    return cell_len(name) <= LONGEST_NAME and len(name) <= 2 * LONGEST_NAME
