"""The patience files in a player's `patiences` folder. A file is read only when its game is asked for."""

from __future__ import annotations

import re
from collections.abc import Collection
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any
from unicodedata import normalize

from cardtui import games
from cardtui.engine import Unreadable
from cardtui.engine.errors import error_prefix, printable
from cardtui.engine.options import spelled
from cardtui.games import Game, Loader
from cardtui.games.game import CUSTOM

FOLDER = "patiences"
_LONGEST_NAME = 32
_NAMED = re.compile(r"[^.].*\.toml(\.txt)?", re.IGNORECASE)
"""Editors keep their own copies under names that begin with a dot, and Notepad may add .txt."""


def find_patiences(config_folder: Path, commands: Collection[str]) -> dict[str, Loader]:
    """A loader for each file, by its game's name. A file whose name cannot be used has one that says why."""
    taken = {*games.built_in_names(), *games.ALIASES, *commands, CUSTOM, "keys"}
    loaders: dict[str, Loader] = {}
    for path in _files_in(config_folder / FOLDER):
        name = spelled(normalize("NFC", path.stem))
        if path.suffix.lower() != ".toml":
            loaders[printable(path.name).lower()] = partial(_refuse, path, "its name must end in .toml")
        elif name in taken or name in loaders:
            loaders[printable(path.name).lower()] = partial(_refuse, path, f"the name {printable(name)} is taken")
        elif len(name) > _LONGEST_NAME or not (name[:1].isalnum() and name.replace("-", "").replace("'", "").isalnum()):
            why = f"a name has only letters, digits and hyphens, and at most {_LONGEST_NAME} of them"
            loaders[printable(path.name).lower()] = partial(_refuse, path, why)
        else:
            loaders[name] = cache(partial(_load, path, name))
    return loaders


def _files_in(folder: Path) -> list[Path]:
    with suppress(OSError):
        return sorted(path for path in folder.iterdir() if _NAMED.fullmatch(path.name))
    return []


def _load(path: Path, name: str) -> Game[Any]:
    from cardtui.files import toml

    with error_prefix(_label(path)):
        return games.define(name, toml.read(path, 'build = "suit"'), path.stem)


def _refuse(path: Path, why: str) -> Game[Any]:
    raise Unreadable(f"{_label(path)}: {why}; rename the file")


def _label(path: Path) -> str:
    return f"{FOLDER}/{printable(path.name)}"
