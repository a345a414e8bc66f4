"""Each visitor's own settings and store."""

from __future__ import annotations

import shutil
import threading
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from cardtui.lobby.places import Visitor
from cardtui.store.opponents import name_from
from cardtui.store.saves import NAME_FLAG
from cardtui.store.settings import Settings
from cardtui.store.store import Store

_PATIENCE = 0.25
"""Seconds that a read may hold everybody up, once, when the disk stops answering."""


class Profile(NamedTuple):
    folder: Path
    settings: Settings
    store: Store
    is_kept: bool


class Profiles:
    """Its methods wait for the disk, so they are for another thread. A folder is made only for something to keep."""

    def __init__(self, home: Path, most: int) -> None:
        self._kept, self._passing, self._most = home / "visitors", home / "guests", most
        self._lock = threading.Lock()
        self._in_use = Counter[Path]()
        shutil.rmtree(self._passing, ignore_errors=True)

    def open(self, visitor: Visitor) -> Profile:
        """It also gives the visitor the name that they have chosen, if they have."""
        folder = self._kept / visitor.id
        with self._lock:
            is_kept = not visitor.is_guest and self._has_room_for(folder)
            folder = folder if is_kept else self._passing / visitor.id
            self._in_use[folder] += 1
        store = Store(folder, _PATIENCE, glance=0)
        store.refresh()
        visitor.name = name_from(store.flag(NAME_FLAG) or "") or visitor.name
        return Profile(folder, Settings.load(folder / "settings.toml", remote=True), store, is_kept)

    def close(self, profile: Profile) -> None:
        profile.settings.save()
        profile.store.close(timeout=5)
        with self._lock:
            self._in_use -= Counter([profile.folder])
            if not (profile.is_kept or self._in_use[profile.folder]):
                shutil.rmtree(profile.folder, ignore_errors=True)

    def _has_room_for(self, folder: Path) -> bool:
        if folder in self._in_use or folder.exists():
            return True
        promised = (other for other in self._in_use if other.parent == self._kept)
        return len({*self._kept.glob("*"), *promised}) < self._most
