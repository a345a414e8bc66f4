"""The club's SQLite file, which several servers may share. Each query or change is one transaction."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeVar

from cardtui.engine import Unreadable
from cardtui.server.club import schema
from cardtui.server.write_queue import WriteQueue
from cardtui.store.database import connection
from cardtui.store.errors import Damaged, Refused, cause_of

T = TypeVar("T")
Statement = Callable[[sqlite3.Connection], T]

_LOCK_WAIT = 3.0
_WAIT_FOR_CHANGES = 1.0


class ClubUnavailable(Unreadable):
    """The file cannot be read or written. The message is the cause, as in `the disk is full`."""


def club_file(home: Path) -> Path:
    """It lies among the visitors' folders, so that servers which share those share the club too."""
    return home / "visitors" / "club.sqlite"


class ClubDatabase:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.queue: WriteQueue[Statement[object]] = WriteQueue(
            "the club's results", self._write_queued, keeps_order=True
        )

    def read(self, query: Statement[T]) -> T:
        """Wait for the changes that are on their way, and then for the answer. Raises `ClubUnavailable`."""
        if not self.queue.failures:
            self.queue.flush(_WAIT_FOR_CHANGES)
        with _in_plain_words(), closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
            if self.path.exists():
                with connection(self.path, "rw", _LOCK_WAIT) as sql:
                    sql.execute("BEGIN")
                    if not schema.is_outdated(sql):
                        return query(sql)
                    sql.backup(copy)
            # Reading must work on a full disk, where the file can be neither made nor migrated.
            schema.migrate(copy)
            return query(copy)

    def write(self, change: Statement[T]) -> T:
        """Make the change now, and wait for the disk. Raises `ClubUnavailable`."""
        with _in_plain_words():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with connection(self.path, "rwc", _LOCK_WAIT) as sql:
                sql.execute("BEGIN IMMEDIATE")
                schema.migrate(sql)
                return change(sql)

    def write_later(self, name: str, change: Statement[object]) -> None:
        """Queue the change, in place of any that waits under this name. It is tried until the disk takes it."""
        self.queue.submit(name, change)

    def _write_queued(self, name: str, change: Statement[object]) -> str:
        try:
            self.write(change)
        except ClubUnavailable as error:
            return str(error)
        return ""


@contextmanager
def _in_plain_words() -> Iterator[None]:
    try:
        yield
    except Damaged:
        raise ClubUnavailable("the club's file is damaged") from None
    except (Refused, sqlite3.Error, OSError) as error:
        raise ClubUnavailable(cause_of(error, "the club's file")) from None
