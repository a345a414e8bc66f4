"""The settings file on the disk: reading it, and changing some of its lines while keeping the rest."""

from __future__ import annotations

import os
from collections.abc import MutableMapping
from pathlib import Path
from typing import Any

from cardtui.engine import Unreadable, Value
from cardtui.engine.errors import printable
from cardtui.engine.options import spelled
from cardtui.files import toml
from cardtui.files.atomic import replace_file
from cardtui.files.text import cause_of, decode
from cardtui.games import ALIASES

Edits = dict[tuple[str, str], Value | list[str] | None]
"""New values, keyed by the table ("" for the top level) and the setting's name. None removes the line."""

_EXAMPLE = 'theme = "dark"'
_SPELLINGS = {"four-color": "four-colour", **ALIASES}


def proper_name(spelling: str) -> str:
    name = spelled(spelling)
    return _SPELLINGS.get(name, name)


def read(path: Path) -> dict[str, Any]:
    """Read the settings file, or return nothing if there is no file. Raises `Unreadable`."""
    return toml.read(path, _EXAMPLE)


def update(path: Path, edits: Edits) -> None:
    """Apply the edits, and replace the file in one step. If it raises `Unreadable`, the file is unchanged."""
    data = toml.read_bytes(path)
    decoded = decode(data)
    text = toml.tidied(decoded.text)
    toml.parse(text, _EXAMPLE)
    edited = _edited(text, edits)
    if edited == text:
        return
    if b"\r\n" in data.replace(b"\0", b""):
        edited = edited.replace("\n", "\r\n")
    target = Path(os.path.realpath(path))
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        if target.exists() and not os.access(target, os.W_OK):
            raise Unreadable("it is read-only")
        # Keeping the encoding keeps comments in any code page intact. A new letter that it lacks becomes a TOML escape.
        replace_file(target, edited.encode(decoded.encoding, "backslashreplace"))
    except OSError as error:
        raise Unreadable(cause_of(error)) from None


def _edited(text: str, edits: Edits) -> str:
    import tomlkit
    from tomlkit.exceptions import TOMLKitError

    try:
        document = tomlkit.parse(text)
        for (table, name), value in edits.items():
            target: Any = document
            if table:
                table = _spelling(document, table)
                if table not in document and value is None:
                    continue
                target = document.setdefault(table, tomlkit.table())
                if not isinstance(target, MutableMapping):
                    raise Unreadable(f"{printable(table)} must be a table")
            if value is None:
                target.pop(_spelling(target, name), None)
            else:
                target[_spelling(target, name)] = value
        edited = tomlkit.dumps(document)
    except TOMLKitError:
        raise Unreadable("it cannot be edited safely") from None
    # A line that was removed, or a list that was replaced, may have held comments. They move to the end.
    for comment in (toml.comments(text) - toml.comments(edited)).elements():
        edited = edited.removesuffix("\n") + f"\n{comment}\n"
    toml.parse(edited, _EXAMPLE)
    return edited


def _spelling(table: MutableMapping[str, Any], name: str) -> str:
    """The key in `table` that stands for `name`, as the player spelled it."""
    return next((spelling for spelling in table if proper_name(spelling) == name), name)
