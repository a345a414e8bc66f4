"""Setting a damaged store aside, and reading what is left of it.

It is called `rescue-DATE-TIME.sqlite` until its games are safe in a new store, and `damaged-...` from then on. So a
rescue that a full disk or a kill cuts short is taken up again by the next start.
"""

from __future__ import annotations

import sqlite3
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from cardtui.store.database import columns_in, connection, read_bodies, read_facts, read_line
from cardtui.store.merge import Blobs, Facts, GameRow, Rescued
from cardtui.store.rows import line_of
from cardtui.store.schema import Damaged

_WAITING, _DONE = "rescue-", "damaged-"


def set_aside(store: Path) -> None:
    stem = f"{_WAITING}{time.strftime('%Y%m%d-%H%M%S')}"
    aside, number = store.with_name(f"{stem}.sqlite"), 1
    while aside.exists() or _when_done(aside).exists():
        number += 1
        aside = store.with_name(f"{stem}-{number}.sqlite")
    _rename(store, aside)


def waiting(folder: Path) -> list[Path]:
    """The files that are set aside and not yet rescued, latest first."""
    return sorted(folder.glob(f"{_WAITING}????????-??????*.sqlite"), reverse=True)


def finish(aside: Path) -> None:
    _rename(aside, _when_done(aside))


def news(aside: Path) -> str:
    # SQLite takes a file of one byte for an empty one.
    if aside.stat().st_size <= 1:
        return "The file of saved games was found cut to nothing, so what it held is lost."
    return f"The saved games were damaged, and are set aside as {_when_done(aside).name}."


def salvage(aside: Path, known: Mapping[str, GameRow]) -> tuple[list[Rescued], Facts]:
    """Whatever the file still gives up, with the lines that were read from it earlier, oldest first.

    Changes nothing. Raises `sqlite3.Error` if the file cannot be opened.
    """
    lines, facts = dict(known), {}
    blobs: dict[str, Blobs] = {}
    with suppress(Damaged), connection(aside, "ro") as sql:
        # Without this, SQLite refuses the whole of a file that is shorter than its header says.
        sql.execute("PRAGMA writable_schema = ON")
        lines |= _lines(sql)
        with suppress(sqlite3.Error):
            facts = read_facts(sql)
        for id in lines:
            with suppress(sqlite3.Error):
                blobs[id] = read_bodies(sql, id)
    rescued = []
    for line in sorted(lines.values(), key=lambda line: line.played):
        # Without its moves a game keeps its result, but cannot be resumed.
        rescued.append(Rescued(line, blobs[line.id]) if blobs.get(line.id) else Rescued(line._replace(over=True), {}))
    return rescued, facts


def _lines(sql: sqlite3.Connection) -> dict[str, GameRow]:
    """A scan stops at the damage. So the table is read from either end, and what lies between by way of the indexes."""
    lines: dict[str, GameRow] = {}
    ids: set[str] = set()
    for direction in ("ASC", "DESC"):
        with suppress(sqlite3.Error):
            for row in sql.execute(f"SELECT {columns_in(sql)} FROM games ORDER BY rowid {direction}"):
                if line := line_of(row):
                    lines[line.id] = line
        for table in ("games", "saves"):
            with suppress(sqlite3.Error):
                ids.update(id for (id,) in sql.execute(f"SELECT id FROM {table} ORDER BY id {direction}"))
    for id in ids - lines.keys():
        with suppress(sqlite3.Error):
            if line := read_line(sql, id):
                lines[line.id] = line
    return lines


def _when_done(aside: Path) -> Path:
    return aside.with_name(_DONE + aside.name.removeprefix(_WAITING))


def _rename(old: Path, new: Path) -> None:
    """With its journal, if it has one. Another terminal may have been quicker."""
    for suffix in ("-journal", ""):
        with suppress(FileNotFoundError):
            Path(f"{old}{suffix}").rename(f"{new}{suffix}")
