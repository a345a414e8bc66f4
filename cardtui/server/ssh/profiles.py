"""Each visitor's own settings and store."""

from __future__ import annotations

import os
import shutil
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cardtui.engine import Unreadable
from cardtui.server.lobby.visitors import Visitor
from cardtui.settings.names import name_from
from cardtui.settings.settings import Settings
from cardtui.store import rescue
from cardtui.store.database import FILE_NAME, Database, Snapshot, connection
from cardtui.store.errors import Damaged, Refused, cause_of
from cardtui.store.merge import Flags, Rescued
from cardtui.store.saves import NAME_FLAG
from cardtui.store.store import Store, read_reset_time

_STORE_TIMEOUT = 0.25
"""A read may hold up all visitors for this many seconds, once, when the disk stops answering."""


class Profile(NamedTuple):
    folder: Path
    settings: Settings
    store: Store
    is_kept: bool


class Closed(NamedTuple):
    """What became of a profile when its visitor left."""

    has_games: bool
    store_problem: str
    """The reason why the latest changes to their games are not on the disk, or "" if they are."""
    settings_problem: str


class Profiles:
    """Opens and closes profiles. A profile's folder is made only once there is something to keep in it.

    The methods wait for the disk, so call them off the event loop.
    """

    def __init__(self, home: Path, max_profiles: int, max_mib: int) -> None:
        self._kept, self._temporary = home / "visitors", home / "guests"
        self._max_profiles, self._max_mib = max_profiles, max_mib
        self._lock = threading.Lock()
        self._in_use: list[Profile] = []
        shutil.rmtree(self._temporary, ignore_errors=True)

    def open(self, visitor: Visitor) -> Profile:
        """Open the visitor's profile, and give them back the name that they chose on an earlier visit."""
        folder = self._kept / visitor.id
        with self._lock:
            is_kept = not visitor.is_guest and self._has_space_for(folder)
            folder = folder if is_kept else self._temporary / visitor.id
            earlier = [other.store for other in self._in_use if other.folder == folder]
            settings = Settings.load(folder / "settings.toml", remote=True)
            store = Store(folder, _STORE_TIMEOUT, refresh_wait=0, max_mib=self._max_mib)
            profile = Profile(folder, settings, store, is_kept)
            self._in_use.append(profile)
        for other_store in earlier:
            # The last move of a connection that has just been cut may be on its way to the disk.
            other_store.flush()
        store.refresh()
        visitor.name = name_from(store.flag(NAME_FLAG) or "") or visitor.name
        return profile

    def close(self, profile: Profile) -> Closed:
        settings_problem = profile.settings.save() or ""
        has_games = profile.store.last_game() is not None
        is_saved = profile.store.close(timeout=5)
        with self._lock:
            self._in_use.remove(profile)
            if not (profile.is_kept or profile.folder in self._folders_in_use()):
                shutil.rmtree(profile.folder, ignore_errors=True)
        store_problem = profile.store.cause if has_games and not is_saved else ""
        return Closed(has_games, store_problem, settings_problem)

    def copy_games(self, source: str, target: str) -> None:
        """Add one visitor's games and achievements to another's. Raises `Unreadable`."""
        if not (path := self._kept / source / FILE_NAME).exists():
            return
        try:
            rescued, flags = rescue.salvage(path, Snapshot())
            games = [_without_reset_result(game, flags) for game in rescued]
            earned = {(topic, name): value for (topic, name), value in flags.items() if topic.startswith("earned ")}
            Database(self._kept / target, self._max_mib).write(games, earned, [], Snapshot())
        except (Damaged, Refused, sqlite3.Error, OSError) as error:
            raise Unreadable(f"its saved games cannot be copied, because {cause_of(error)}") from None

    def chosen_names(self) -> Iterator[tuple[str, str]]:
        """The id and the name of each visitor who has chosen one."""
        for folder in sorted(self._folders(), key=os.path.getmtime):
            with suppress(Damaged, sqlite3.Error), connection(folder / FILE_NAME, "ro") as sql:
                query = "SELECT value FROM facts WHERE topic = 'flag' AND name = ?"
                yield from ((folder.name, name_from(str(name))) for (name,) in sql.execute(query, (NAME_FLAG,)))

    def _folders(self) -> list[Path]:
        return [path for path in self._kept.glob("*") if path.is_dir()]

    def _folders_in_use(self) -> set[Path]:
        return {profile.folder for profile in self._in_use}

    def _has_space_for(self, folder: Path) -> bool:
        promised = {other for other in self._folders_in_use() if other.parent == self._kept}
        return folder in promised or folder.exists() or len({*self._folders(), *promised}) < self._max_profiles


def _without_reset_result(game: Rescued, flags: Flags) -> Rescued:
    """A result that was reset in one store must not count again in another."""
    was_reset = 0 < game.row.first_ended <= read_reset_time(flags.get(("reset", game.row.game)))
    return game._replace(row=game.row._replace(counted=False)) if was_reset else game


def exit_messages(profile: Profile, closed: Closed, is_guest: bool) -> list[str]:
    """Tell a visitor who is leaving what became of the games that they played alone, and of their settings."""
    if not profile.is_kept:
        cause = "You came without an SSH key" if is_guest else "This server has no room for them"
        return [f"The games that you played alone are not kept. {cause}."] if closed.has_games else []
    lines = []
    if closed.store_problem:
        lines.append(f"The latest changes to your games were not saved: {closed.store_problem}.")
    elif closed.has_games:
        lines.append("Your games are saved.")
    if closed.settings_problem:
        lines.append(closed.settings_problem)
    return lines
