"""The SQLite file. Every call opens it afresh and is one transaction, so a file that was replaced is noticed.

The rollback journal is used, because WAL does not work on network mounts.
"""

import os
import sqlite3
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path, PurePath
from typing import NamedTuple
from urllib.parse import quote

from cardtui.store import schema
from cardtui.store.errors import Damaged, Refused, error_code
from cardtui.store.merge import Blobs, Change, Flags, Rescued, Saved
from cardtui.store.rows import GameRow, read_row, read_rows, write_row

FILE_NAME = "games.sqlite"
LOCK_WAIT = 0.6
"""It is shorter than a lookup's timeout, so that a lock is reported as a lock, and not as a silent disk."""
_LOCK_WAIT_AGAIN = 0.05
"""The wait once a lock has been waited for in vain, so that a store locked only for writing is still read in time."""

# Our statements are sound, so a plain error or a broken constraint means that the file is not.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT)


class Query(NamedTuple):
    """A request for a few games. The condition is always our own SQL, and must be served by an index."""

    condition: str
    values: tuple[object, ...] = ()
    with_blobs: bool = False


class Snapshot(NamedTuple):
    """What one transaction read: the games that its queries asked for, and all flags."""

    queries: Collection[Query] = ()
    rows: Mapping[str, GameRow] = {}
    blobs: Mapping[str, Blobs] = {}
    has_invalid_rows: bool = False
    flags: Flags = {}  # noqa: RUF012
    earned: Mapping[str, frozenset[str]] = {}
    """The names under each topic that begins "earned". These are not repeated in `flags`."""
    flag_count: int | None = None
    """It is None if there is no file."""


class Database:
    """Its methods raise `Damaged`, `Refused`, `sqlite3.Error` or `OSError`."""

    def __init__(self, folder: Path, max_mib: int | None = None) -> None:
        self.path, self._max_mib = folder / FILE_NAME, max_mib
        self.was_locked = False
        self._inode: int | None = None

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """Open the store in a transaction. If there is no file yet, none is created and the tables are empty."""
        if not self._exists():
            with in_memory() as sql:
                yield sql
            return
        with self._connect() as sql:
            if schema.is_outdated(sql):
                with suppress(sqlite3.OperationalError), sql:
                    sql.execute("BEGIN IMMEDIATE")
                    schema.migrate(sql)
            sql.execute("BEGIN")
            if schema.is_outdated(sql):  # The file cannot be written, so a copy of it is migrated.
                with in_memory(copy_of=sql) as copy:
                    yield copy
            else:
                yield sql

    def read(self, queries: Collection[Query], previous: Snapshot) -> Snapshot:
        if not self._exists():
            return Snapshot(queries)
        with self.reading() as sql:
            return read_snapshot(sql, queries, previous)

    def write(
        self, changes: Sequence[Change], flags: Flags, queries: Collection[Query], previous: Snapshot
    ) -> Snapshot:
        # The saves are encoded before the lock is taken.
        blobs = [change.blobs if isinstance(change, Saved | Rescued) else {} for change in changes]
        if not self._exists():
            _create(self.path.resolve())
            self._exists()
        with self._connect() as sql:
            schema.is_outdated(sql)  # This raises for a newer store, which is then not even locked.
            sql.execute("BEGIN IMMEDIATE")
            schema.migrate(sql)
            size_before = _size(sql)
            for change, its_blobs in zip(changes, blobs, strict=True):
                _apply(sql, change, its_blobs)
            sql.executemany("REPLACE INTO facts VALUES (?, ?, ?)", [(*key, value) for key, value in flags.items()])
            self._check_room(_size(sql) - size_before)
            return read_snapshot(sql, queries, previous)

    def copy_to(self, copy: Path) -> None:
        self._check_room(self.path.stat().st_size)
        # The transaction already holds its lock. A backup that had to take one would wait for ever.
        with self.reading() as sql, closing(sqlite3.connect(copy)) as target:
            sql.backup(target)

    def is_unchanged(self) -> bool:
        """Return whether the file that was last opened is still there. Another terminal may have replaced it."""
        opened = self._inode
        return self._exists() and self._inode == opened

    def _connect(self) -> AbstractContextManager[sqlite3.Connection]:
        return connection(self.path, "rw", _LOCK_WAIT_AGAIN if self.was_locked else LOCK_WAIT)

    def _exists(self) -> bool:
        try:
            self._inode = self.path.stat().st_ino
        except (FileNotFoundError, NotADirectoryError):
            return False
        return True

    def _check_room(self, more_bytes: int) -> None:
        """Raise `Refused` if the folder may not grow by so much. What does not make it grow is always allowed."""
        if self._max_mib is None or more_bytes <= 0:
            return
        size = more_bytes
        for path in self.path.parent.iterdir():
            # SQLite's journal is gone once the write has ended, and another connection's may go at any moment.
            if not path.name.endswith("-journal"):
                with suppress(FileNotFoundError):
                    size += path.stat().st_size
        if size > self._max_mib * 2**20:
            raise Refused(f"this server keeps at most {self._max_mib} MiB for each player")


def uri_of(path: PurePath, mode: str) -> str:
    """Return SQLite's URI for an absolute path. It has no host, so the server of a Windows share stays in the path."""
    name = quote(os.fsencode(path.as_posix()), safe="/:")
    return f"file:///{name.removeprefix('/')}?mode={mode}"


@contextmanager
def connection(path: Path, mode: str, lock_wait: float = LOCK_WAIT) -> Iterator[sqlite3.Connection]:
    # This is outside the `try`, because a file that cannot be opened may still be sound.
    sql = sqlite3.connect(uri_of(path.absolute(), mode), timeout=lock_wait, isolation_level=None, uri=True)
    try:
        with closing(sql), sql:
            sql.text_factory = _decode
            sql.execute("PRAGMA temp_store = MEMORY")  # Reading must work on a full disk.
            yield sql
    except sqlite3.DatabaseError as error:
        if error_code(error) in _DAMAGE:
            raise Damaged from error
        raise
    except UnicodeDecodeError as error:  # SQLite's own message quotes the damage.
        raise Damaged from error


@contextmanager
def in_memory(copy_of: sqlite3.Connection | None = None) -> Iterator[sqlite3.Connection]:
    """Open a store of the latest version in memory. It is empty, or else a migrated copy of another."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as sql:
        sql.text_factory = _decode
        sql.execute("PRAGMA temp_store = MEMORY")
        if copy_of:
            copy_of.backup(sql)
        schema.migrate(sql)
        yield sql


def read_snapshot(sql: sqlite3.Connection, queries: Collection[Query], previous: Snapshot) -> Snapshot:
    found = [(query, row) for query in queries for row in read_rows(sql, query.condition, query.values)]
    rows = {row.id: row for _, row in found if row}
    blobs = {row.id: read_blobs(sql, row.id) for query, row in found if row and query.with_blobs}
    stored = sql.execute("SELECT topic, name, value FROM facts WHERE topic IN ('flag', 'reset')")
    flags = {(str(topic), str(name)): str(value) for topic, name, value in stored}
    # Years of daily deals make many thousands of these. They are only ever added to, so a count shows any change.
    earned, flag_count = previous.earned, sql.execute("SELECT count(*) FROM facts").fetchone()[0]
    if flag_count != previous.flag_count:
        topics = sql.execute(
            "SELECT topic, group_concat(name, x'0a') FROM facts WHERE topic GLOB 'earned *' GROUP BY 1"
        )
        earned = {str(topic): frozenset(str(names).split("\n")) for topic, names in topics}
    return Snapshot(queries, rows, blobs, not all(row for _, row in found), flags, earned, flag_count)


def read_blobs(sql: sqlite3.Connection, id: str) -> Blobs:
    return dict(sql.execute("SELECT kind, CAST(ifnull(body, '') AS BLOB) FROM saves WHERE id = ?", (id,)))


def _apply(sql: sqlite3.Connection, change: Change, blobs: Blobs) -> None:
    old = read_row(sql, change.id)
    row = change.applied_to(old)
    if row is None or row is old:
        return
    write_row(sql, row)
    if blobs:
        sql.execute("DELETE FROM saves WHERE id = ? AND kind = 'playing'", (row.id,))
        sql.executemany("REPLACE INTO saves VALUES (?, ?, ?)", [(row.id, *each) for each in blobs.items()])
        # SQLite accepts writes into some damaged pages, and then cannot find them.
        if not blobs.items() <= read_blobs(sql, row.id).items():
            raise Damaged


def _create(path: Path) -> None:
    """Make the file appear whole or not at all, so that one which is found empty must have lost what it held."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}")
    try:
        draft.touch(0o644)
        with connection(draft, "rw") as sql:
            sql.execute("BEGIN")
            schema.migrate(sql)
        try:
            # Unlike `replace_file`, a link cannot overwrite a store that another terminal has just made.
            os.link(draft, path)
        except OSError:
            if not path.exists():  # Some file systems have no links.
                draft.rename(path)
    finally:
        draft.unlink(missing_ok=True)


def _size(sql: sqlite3.Connection) -> int:
    """Return the size in bytes that the file will have once the transaction is committed."""
    return int(sql.execute("PRAGMA page_count").fetchone()[0] * sql.execute("PRAGMA page_size").fetchone()[0])


def _decode(data: bytes) -> str:
    return data.decode(errors="replace")
