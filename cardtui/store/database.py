"""The SQLite file. Every call opens it afresh and is one transaction, so a file that was replaced is noticed.

The rollback journal is used, because WAL does not work on network mounts.
"""

from __future__ import annotations

import json
import sqlite3
import time
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from cardtui.engine import Options
from cardtui.store import schema
from cardtui.store.ledger import Bodies, Change, Facts, Line, Rescued, Result, Saved
from cardtui.store.saves import VERDICTS
from cardtui.store.schema import Damaged

FILE_NAME = "games.sqlite"
LOCK_WAIT = 1.0

_LINE = Line._fields[:-1]
_ENDING = ("ended_level", "result", "ended_assisted", "ended_seconds", "ended_moves", "ended", "feats")
_COLUMNS = ", ".join((*_LINE, *_ENDING))
_REAL = int | float
_LINE_TYPES: Sequence[Any] = (str, str, str, int | None, str, str, int, int, int, int, _REAL, int, str, _REAL, _REAL)
_ENDING_TYPES: Sequence[Any] = (str, str, int, _REAL, int, _REAL, str)
# Our statements are sound, so a plain error or a broken constraint means that the file is not.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT)


class Bookmark(NamedTuple):
    """How far a store has been read."""

    store: str = ""
    revision: int = 0


class Reading(NamedTuple):
    """The lines that changed after a bookmark; every line, if the store is another one."""

    bookmark: Bookmark
    lines: list[Line]
    facts: Facts
    bodies: dict[str, Bodies]
    skipped: int = 0


class Database:
    """Its methods raise `Damaged`, `schema.Newer`, `sqlite3.Error` or `OSError`."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._inode: int | None = None

    def read(self, since: Bookmark, wanted: Collection[str]) -> Reading:
        """Creates nothing."""
        if self._find() is not None:
            with _connection(self.path, "rw") as sql:
                if version := schema.version(sql):
                    if version < schema.latest():
                        sql.execute("BEGIN IMMEDIATE")
                        schema.migrate(sql)
                    else:
                        sql.execute("BEGIN")
                    return _read(sql, since, wanted)
        return Reading(Bookmark(), [], {}, {})

    def write(self, changes: Sequence[Change], facts: Facts, since: Bookmark, wanted: Collection[str]) -> Reading:
        bodies = [_bodies_of(change) for change in changes]  # before the lock is taken
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._find()
        with _connection(self.path, "rwc") as sql:
            schema.version(sql)  # a newer store is not even locked
            sql.execute("BEGIN IMMEDIATE")
            schema.migrate(sql)
            sql.execute("UPDATE store SET revision = revision + 1")
            for change, body in zip(changes, bodies, strict=True):
                _apply(sql, change, body)
            sql.executemany("REPLACE INTO facts VALUES (?, ?, ?)", [(*key, value) for key, value in facts.items()])
            return _read(sql, since, wanted)

    def set_aside(self) -> Path | None:
        """Rename the file that was found damaged. None if another terminal has done so already."""
        damaged = self._inode
        if damaged is None or self._find() != damaged:
            return None
        stem = f"damaged-{time.strftime('%Y%m%d-%H%M%S')}"
        aside, number = self.path.with_name(f"{stem}.sqlite"), 1
        while aside.exists():
            number += 1
            aside = self.path.with_name(f"{stem}-{number}.sqlite")
        with suppress(FileNotFoundError):
            Path(f"{self.path}-journal").rename(f"{aside}-journal")
        try:
            return self.path.rename(aside)
        except FileNotFoundError:
            return None

    def _find(self) -> int | None:
        try:
            self._inode = self.path.stat().st_ino
        except (FileNotFoundError, NotADirectoryError):
            self._inode = None
        return self._inode


def salvage(path: Path, known: Mapping[str, Line]) -> tuple[list[Rescued], Facts]:
    """Whatever a damaged store still gives up, with the lines that were read from it earlier. Changes nothing."""
    lines, facts = dict(known), {}
    bodies: dict[str, Bodies] = {}
    with suppress(Damaged, sqlite3.Error), _connection(path, "ro") as sql:
        for direction in ("ASC", "DESC"):  # up to the damage, from either side
            with suppress(sqlite3.Error):
                for row in sql.execute(f"SELECT {_COLUMNS} FROM games ORDER BY rowid {direction}"):
                    if line := _line(row):
                        lines[line.id] = line
        with suppress(sqlite3.Error):
            facts = _facts(sql)
        for id in lines:
            with suppress(sqlite3.Error):
                bodies[id] = _bodies(sql, id)
    return [
        Rescued(line, bodies[id]) if bodies.get(id) else Rescued(line._replace(over=True), {})
        for id, line in lines.items()
    ], facts


@contextmanager
def _connection(path: Path, mode: str) -> Iterator[sqlite3.Connection]:
    address = f"{path.absolute().as_uri()}?mode={mode}"
    try:
        with closing(sqlite3.connect(address, timeout=LOCK_WAIT, isolation_level=None, uri=True)) as sql, sql:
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


def _apply(sql: sqlite3.Connection, change: Change, bodies: Bodies) -> None:
    row = sql.execute(f"SELECT {_COLUMNS} FROM games WHERE id = ?", (change.id,)).fetchone()
    old = _line(row) if row else None
    line = change.applied_to(old)
    if line is None or line is old:
        return
    values = _row(line)
    marks = ", ".join("?" * len(values))
    sql.execute(f"REPLACE INTO games (revision, {_COLUMNS}) VALUES ((SELECT revision FROM store), {marks})", values)
    if bodies:
        sql.execute("DELETE FROM saves WHERE id = ? AND kind = 'playing'", (line.id,))
        sql.executemany("REPLACE INTO saves VALUES (?, ?, ?)", [(line.id, *each) for each in bodies.items()])
        # SQLite accepts writes into some damaged pages, and then cannot find them.
        if not bodies.items() <= _bodies(sql, line.id).items():
            raise Damaged


def _bodies_of(change: Change) -> Bodies:
    if isinstance(change, Saved):
        return {"ending" if change.save.result else "playing": change.save.encoded}
    return change.bodies if isinstance(change, Rescued) else {}


def _bodies(sql: sqlite3.Connection, id: str) -> Bodies:
    return dict(sql.execute("SELECT kind, CAST(ifnull(body, '') AS BLOB) FROM saves WHERE id = ?", (id,)))


def _facts(sql: sqlite3.Connection) -> Facts:
    rows = sql.execute("SELECT topic, name, value FROM facts")
    return {(str(topic), str(name)): str(value) for topic, name, value in rows}


def _read(sql: sqlite3.Connection, since: Bookmark, wanted: Collection[str]) -> Reading:
    row = sql.execute("SELECT id, revision FROM store").fetchone()
    if row is None or not isinstance(row[1], int):
        raise Damaged
    bookmark = Bookmark(*row)
    after = since.revision if since.store == bookmark.store and since.revision <= bookmark.revision else -1
    read = [_line(row) for row in sql.execute(f"SELECT {_COLUMNS} FROM games WHERE revision > ?", (after,))]
    bodies = {id: _bodies(sql, id) for id in wanted}
    return Reading(bookmark, [line for line in read if line], _facts(sql), bodies, read.count(None))


def _row(line: Line) -> tuple[object, ...]:
    values = line._asdict() | dict.fromkeys(_ENDING) | {"options": json.dumps(dict(line.options))}
    if end := line.ending:
        values |= {
            "ended_level": end.level,
            "result": end.result,
            "ended_assisted": end.assisted,
            "ended_seconds": end.seconds,
            "ended_moves": end.moves,
            "ended": end.ended,
            "feats": json.dumps(sorted(end.feats)),
        }
    return tuple(values[column] for column in (*_LINE, *_ENDING))


def _line(row: Sequence[Any]) -> Line | None:
    """None for a row that makes no sense."""
    head, tail = row[: len(_LINE)], row[len(_LINE) :]
    if not all(map(isinstance, head, _LINE_TYPES)):
        return None
    id, game, slot, deal, options, level, counted, assisted, moved, over, *rest = head
    ending = None
    try:
        if any(tail):
            against, result, helped, seconds, moves, ended, feats = tail
            if result not in VERDICTS or not all(map(isinstance, tail, _ENDING_TYPES)):
                return None
            ending = Result(id, deal, against, result, bool(helped), seconds, moves, ended, _feats(feats))
        flags = map(bool, (counted, assisted, moved, over))
        return Line._make((id, game, slot, deal, _options(options), level, *flags, *rest, ending))
    except (ValueError, TypeError):
        return None


@lru_cache(maxsize=64)
def _options(text: str) -> Options:
    return dict(json.loads(text))


@lru_cache(maxsize=64)
def _feats(text: str) -> frozenset[str]:
    return frozenset(map(str, json.loads(text)))
