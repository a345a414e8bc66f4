"""A copy of the whole store, from before its statistics are reset."""

from __future__ import annotations

import sqlite3
import time
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from cardtui.engine import Unreadable
from cardtui.store.database import FILE_NAME, connection
from cardtui.store.schema import Damaged
from cardtui.store.size_limit import OverLimit, check_room
from cardtui.store.trouble import cause_of


def keep_a_copy(folder: Path, most_mib: int | None = None) -> Path:
    """Raises `Unreadable`, and then leaves no file behind."""
    stem = f"before-reset-{time.strftime('%Y%m%d-%H%M%S')}"
    names = (folder / f"{stem}{f'-{number}' if number > 1 else ''}.sqlite" for number in count(1))
    copy = next(name for name in names if not name.exists())
    try:
        check_room(folder, (folder / FILE_NAME).stat().st_size, most_mib)
        with connection(folder / FILE_NAME, "ro") as sql, closing(sqlite3.connect(copy)) as target:
            # Taking the lock first lets it time out. A backup would wait for ever.
            sql.execute("BEGIN")
            sql.execute("SELECT count(*) FROM store")
            sql.backup(target)
    except (sqlite3.Error, OSError, Damaged, OverLimit) as error:
        with suppress(OSError):
            copy.unlink()
        raise Unreadable(f"no copy can be kept: {cause_of(error)}") from None
    return copy
