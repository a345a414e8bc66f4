"""Setting a damaged store aside, and reading what is left of it.

The file is called `rescue-DATE-TIME.sqlite` until its games are safe in a new store, and `damaged-...` from then on.
So the next start takes up a rescue that a full disk or a kill has cut short.
"""

from __future__ import annotations

import sqlite3
import time
from contextlib import suppress
from itertools import count, product
from pathlib import Path

from cardtui.store import schema
from cardtui.store.database import Query, Snapshot, connection, in_memory, read_snapshot
from cardtui.store.errors import Damaged
from cardtui.store.merge import Flags, Rescued

_WAITING, _DONE = "rescue-", "damaged-"


def unused_name(folder: Path, prefix: str) -> Path:
    """Return a path for a store that is set aside or copied: the prefix, the time, and a number if need be."""
    stamp = time.strftime("%Y%m%d-%H%M%S")
    ends = (f"{stamp}-{number}.sqlite" if number > 1 else f"{stamp}.sqlite" for number in count(1))
    return folder / (prefix + next(end for end in ends if not any(folder.glob(f"*{end}"))))


def set_aside(store: Path) -> None:
    _rename(store, unused_name(store.parent, _WAITING))


def waiting(folder: Path) -> list[Path]:
    """Return the files that are set aside and not yet rescued, latest first."""
    return sorted(folder.glob(f"{_WAITING}????????-??????*.sqlite"), reverse=True)


def finish(aside: Path) -> None:
    _rename(aside, _when_done(aside))


def notice_for(aside: Path) -> str:
    # SQLite takes a file of one byte for an empty one.
    if aside.stat().st_size <= 1:
        return "The file of saved games was found cut to nothing, so what it held is lost."
    return f"The saved games were damaged, and are set aside as {_when_done(aside).name}."


def salvage(aside: Path, known: Snapshot) -> tuple[list[Rescued], Flags]:
    """Return all that can still be read of the file or is `known` from an earlier read, with the oldest game first.

    The file is not changed. Raises `sqlite3.Error` if it cannot be opened.
    """
    flags = known.flags | {(topic, name): "0" for topic, names in known.earned.items() for name in names}
    with in_memory() as copy:
        with suppress(Damaged), connection(aside, "ro") as damaged:
            _copy_tables(damaged, copy)
        schema.convert_old_values(copy)
        found = read_snapshot(copy, [Query("1", with_blobs=True)], Snapshot())
        flags |= {(str(topic), str(name)): str(value) for topic, name, value in copy.execute("SELECT * FROM facts")}
    rescued = []
    for row in sorted({**known.rows, **found.rows}.values(), key=lambda row: row.played):
        blobs = found.blobs.get(row.id) or known.blobs.get(row.id, {})
        # Without its moves a game keeps its result, but cannot be resumed.
        rescued.append(Rescued(row if blobs else row._replace(over=True), blobs))
    return rescued, flags


def _copy_tables(damaged: sqlite3.Connection, copy: sqlite3.Connection) -> None:
    """A scan stops at the damage, so each table is read from both ends, and what lies between through the indexes."""
    # Without this, SQLite refuses the whole of a file that is shorter than its header says.
    damaged.execute("PRAGMA writable_schema = ON")
    ids: set[object] = set()
    for table, direction in product(("games", "saves"), ("ASC", "DESC")):
        with suppress(sqlite3.Error):
            ids.update(id for (id,) in damaged.execute(f"SELECT id FROM {table} ORDER BY id {direction}"))
    scans: list[tuple[str, tuple[object, ...]]] = [("ORDER BY rowid", ()), ("ORDER BY rowid DESC", ())]
    lookups = [("WHERE id = ?", (id,)) for id in ids]
    for table, reads in (("games", scans + lookups), ("saves", scans + lookups), ("facts", scans)):
        with suppress(sqlite3.Error):
            names = schema.column_names(damaged, table) & schema.column_names(copy, table)
            columns, marks = ", ".join(names), ", ".join("?" * len(names))
            for clause, values in reads:
                with suppress(sqlite3.Error):
                    for row in damaged.execute(f"SELECT {columns} FROM {table} {clause}", values):
                        copy.execute(f"INSERT OR IGNORE INTO {table} ({columns}) VALUES ({marks})", row)


def _when_done(aside: Path) -> Path:
    return aside.with_name(_DONE + aside.name.removeprefix(_WAITING))


def _rename(old: Path, new: Path) -> None:
    """Rename a store, and its journal if it has one. Another terminal may have been quicker."""
    for suffix in ("-journal", ""):
        with suppress(FileNotFoundError):
            Path(f"{old}{suffix}").rename(f"{new}{suffix}")
