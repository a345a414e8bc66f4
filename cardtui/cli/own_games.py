"""The player's own games: those in their files, and those that only their saves still know."""

from __future__ import annotations

from collections.abc import Collection
from functools import partial
from typing import Any

from cardtui import games
from cardtui.engine import Unreadable
from cardtui.games import Game, Loader

_TIMEOUT = 2.0


def register_files(commands: Collection[str]) -> None:
    games.register_own(partial(_in_files, commands))


def _in_files(commands: Collection[str]) -> dict[str, Loader]:
    from cardtui.files.patiences import find_patiences
    from cardtui.terminal.local import config_folder

    return find_patiences(config_folder(), commands)


def recover(name: str) -> bool:
    """If no game has this name, but a save carries the rules of one that had it, add that. Returns whether one has."""
    if not games.has(name) and (game := _in_saves(name)):
        games.add_own(game)
    return games.has(name)


def find_played(name: str) -> Game[Any]:
    """The game of this name. If its file is gone or has a mistake, its saves still know it."""
    try:
        return games.find(name)
    except Unreadable:
        if game := _in_saves(name.strip().lower()):
            return game
        raise


def _in_saves(name: str) -> Game[Any] | None:
    from cardtui.store.store import Store
    from cardtui.terminal.local import data_folder

    if not data_folder().is_dir():
        return None
    with Store(data_folder(), _TIMEOUT, refresh_wait=0) as store:
        return store.carried_game(name) if store.refresh(_TIMEOUT) else None
