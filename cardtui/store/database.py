"""The SQLite file. Every call opens it afresh and is one transaction, so a file that was replaced is noticed.

The rollback journal is used, because WAL does not work on network mounts.
"""

from __future__ import annotations

import os
import sqlite3
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path, PurePath
from typing import NamedTuple
from urllib.parse import quote

from cardtui.store import schema
from cardtui.store.merge import Blobs, Change, Facts, GameRow, Rescued, Saved
from cardtui.store.rows import COLUMNS, columns_without, line_of, row_of
from cardtui.store.schema import Damaged
from cardtui.store.size_limit import check_room

FILE_NAME = "games.sqlite"
LOCK_WAIT = 1.0
_LOCK_WAIT_AGAIN = 0.05
"""Once a lock has been waited for in vain. A store that is locked only for writing can then still be read in time."""
PIECE = 500
"""The most lines of one selection that are read at a time, so that a long history holds nothing else up."""
UNREAD, ALL_READ = 2**63 - 1, -(2**63)
"""A selection is read from its latest row backwards. Between these two, a row's number tells how far it has got."""

# Our statements are sound, so a plain error or a broken constraint means that the file is not.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT)


class Selection(NamedTuple):
    """Some of the games. The condition is always our own text, and should suit one of `schema.INDEXES`."""

    condition: str
    values: tuple[object, ...] = ()
    latest: int = 0
    """Only so many, of those written last."""


class Bookmark(NamedTuple):
    """How far a store has been read."""

    store: str = ""
    revision: int = 0


class Wanted(NamedTuple):
    """The lines that changed after a bookmark, the next piece of each selection, and some games' saves."""

    since: Bookmark
    selections: Mapping[Selection, int]
    blobs: Collection[str]


class Reading(NamedTuple):
    bookmark: Bookmark
    afresh: bool
    """This is another store than before, so what was read earlier no longer holds."""
    selections: dict[Selection, int]
    lines: list[GameRow]
    facts: Facts
    blobs: dict[str, Blobs]
    skipped: int = 0


class Database:
    """Its methods raise `Damaged`, `schema.Newer`, `OverLimit`, `sqlite3.Error` or `OSError`."""

    def __init__(self, folder: Path, most_mib: int | None = None) -> None:
        self.path, self._most_mib = folder / FILE_NAME, most_mib
        self.was_locked = False
        self._inode: int | None = None

    def read(self, wanted: Wanted) -> Reading:
        """Creates nothing."""
        if self._find() is None:
            return Reading(Bookmark(), True, dict.fromkeys(wanted.selections, ALL_READ), [], {}, {})
        with self._connect() as sql:
            sql.execute("BEGIN IMMEDIATE" if _version(sql) < schema.latest() else "BEGIN")
            schema.migrate(sql)
            return _read(sql, wanted)

    def write(self, changes: Sequence[Change], facts: Facts, wanted: Wanted) -> Reading:
        blobs = [_bodies_of(change) for change in changes]  # before the lock is taken
        if self._find() is None:
            _create(self.path.resolve())
            self._find()
        with self._connect() as sql:
            _version(sql)  # a newer store is not even locked
            sql.execute("BEGIN IMMEDIATE")
            schema.migrate(sql)
            schema.complete(sql)
            size_before = _size(sql)
            sql.execute("UPDATE store SET revision = revision + 1")
            for change, body in zip(changes, blobs, strict=True):
                _apply(sql, change, body)
            sql.executemany("REPLACE INTO facts VALUES (?, ?, ?)", [(*key, value) for key, value in facts.items()])
            check_room(self.path.parent, _size(sql) - size_before, self._most_mib)
            return _read(sql, wanted)

    def is_unchanged(self) -> bool:
        """Whether the file that was last opened is still there. Another terminal may have replaced it."""
        opened = self._inode
        return opened is not None and self._find() == opened

    def _connect(self) -> AbstractContextManager[sqlite3.Connection]:
        return connection(self.path, "rw", _LOCK_WAIT_AGAIN if self.was_locked else LOCK_WAIT)

    def _find(self) -> int | None:
        try:
            self._inode = self.path.stat().st_ino
        except (FileNotFoundError, NotADirectoryError):
            self._inode = None
        return self._inode


def address(path: PurePath, mode: str) -> str:
    """SQLite's URI for an absolute path. It takes no host, so the server of a Windows share stays in the path."""
    name = quote(os.fsencode(path.as_posix()), safe="/:")
    return f"file:///{name.removeprefix('/')}?mode={mode}"


@contextmanager
def connection(path: Path, mode: str, lock_wait: float = LOCK_WAIT) -> Iterator[sqlite3.Connection]:
    # Outside the `try`: that a file cannot be opened says nothing about what is in it.
    sql = sqlite3.connect(address(path.absolute(), mode), timeout=lock_wait, isolation_level=None, uri=True)
    try:
        with closing(sql), sql:
            sql.text_factory = lambda data: data.decode(errors="replace")
            yield sql
    except sqlite3.DatabaseError as error:
        if error_code(error) in _DAMAGE:
            raise Damaged from error
        raise
    except UnicodeDecodeError as error:  # SQLite's own message quotes the damage
        raise Damaged from error


def error_code(error: Exception) -> int:
    """SQLite's primary result code, or 0."""
    return (getattr(error, "sqlite_errorcode", None) or 0) & 0xFF


def columns_in(sql: sqlite3.Connection) -> str:
    return columns_without(schema.missing_columns(sql))


def read_line(sql: sqlite3.Connection, id: str) -> GameRow | None:
    row = sql.execute(f"SELECT {columns_in(sql)} FROM games WHERE id = ?", (id,)).fetchone()
    return line_of(row) if row else None


def read_bodies(sql: sqlite3.Connection, id: str) -> Blobs:
    return dict(sql.execute("SELECT kind, CAST(ifnull(body, '') AS BLOB) FROM saves WHERE id = ?", (id,)))


def read_facts(sql: sqlite3.Connection) -> Facts:
    rows = sql.execute("SELECT topic, name, value FROM facts")
    return {(str(topic), str(name)): str(value) for topic, name, value in rows}


def _create(path: Path) -> None:
    """The file appears whole or not at all, so one that is found empty has lost what it held."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}")
    try:
        draft.touch(0o644)
        with connection(draft, "rw") as sql:
            sql.execute("BEGIN")
            schema.migrate(sql)
        try:
            # Unlike renaming, this cannot replace a store that another terminal has just made.
            os.link(draft, path)
        except OSError:
            if not path.exists():  # Some file systems have no links.
                draft.rename(path)
    finally:
        draft.unlink(missing_ok=True)


def _size(sql: sqlite3.Connection) -> int:
    """In bytes, as the file will be once the transaction is committed."""
    return int(sql.execute("PRAGMA page_count").fetchone()[0] * sql.execute("PRAGMA page_size").fetchone()[0])


def _version(sql: sqlite3.Connection) -> int:
    if version := schema.version(sql):
        return version
    raise Damaged


def _apply(sql: sqlite3.Connection, change: Change, blobs: Blobs) -> None:
    old = read_line(sql, change.id)
    line = change.applied_to(old)
    if line is None or line is old:
        return
    values = row_of(line)
    marks = ", ".join("?" * len(values))
    sql.execute(f"REPLACE INTO games (revision, {COLUMNS}) VALUES ((SELECT revision FROM store), {marks})", values)
    if blobs:
        sql.execute("DELETE FROM saves WHERE id = ? AND kind = 'playing'", (line.id,))
        sql.executemany("REPLACE INTO saves VALUES (?, ?, ?)", [(line.id, *each) for each in blobs.items()])
        # SQLite accepts writes into some damaged pages, and then cannot find them.
        if not blobs.items() <= read_bodies(sql, line.id).items():
            raise Damaged


def _bodies_of(change: Change) -> Blobs:
    if isinstance(change, Saved):
        return {"ending" if change.save.result else "playing": change.save.encoded}
    return change.blobs if isinstance(change, Rescued) else {}


def _read(sql: sqlite3.Connection, wanted: Wanted) -> Reading:
    row = sql.execute("SELECT id, revision FROM store").fetchone()
    if row is None or not isinstance(row[1], int):
        raise Damaged
    bookmark, since, columns = Bookmark(*row), wanted.since, columns_in(sql)
    afresh = since.store != bookmark.store or since.revision > bookmark.revision
    if afresh:
        rows, selections = [], dict.fromkeys(wanted.selections, UNREAD)
    else:
        rows = sql.execute(f"SELECT rowid, {columns} FROM games WHERE revision > ?", (since.revision,)).fetchall()
        selections = {selection: reached for selection, reached in wanted.selections.items() if reached != ALL_READ}
    for selection, reached in selections.items():
        query = f"SELECT rowid, {columns} FROM games WHERE {selection.condition} AND rowid < ? ORDER BY rowid DESC"
        piece = sql.execute(f"{query} LIMIT ?", (*selection.values, reached, selection.latest or PIECE)).fetchall()
        selections[selection] = ALL_READ if selection.latest or len(piece) < PIECE else piece[-1][0]
        rows += piece
    lines = [line for _, *values in rows if (line := line_of(values))]
    blobs = {id: read_bodies(sql, id) for id in wanted.blobs}
    return Reading(bookmark, afresh, selections, lines, read_facts(sql), blobs, skipped=len(rows) - len(lines))
