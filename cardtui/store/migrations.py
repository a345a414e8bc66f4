"""Bringing an SQLite file up to date, step by step. Its `user_version` is the number of steps that it has had."""

import sqlite3
from collections.abc import Callable, Sequence

from cardtui.store.errors import Refused

Steps = Sequence[Callable[[sqlite3.Connection], None]]


def version_of(sql: sqlite3.Connection, steps: Steps, if_newer: str) -> int:
    """For a file from a later release, this raises `Refused` with the words of `if_newer`."""
    version: int = sql.execute("PRAGMA user_version").fetchone()[0]
    if version > len(steps):
        raise Refused(if_newer)
    return version


def run_missing_steps(sql: sqlite3.Connection, steps: Steps, if_newer: str) -> None:
    """They run inside the caller's transaction, so that all of them happen or none does."""
    version = version_of(sql, steps, if_newer)
    for number, step in enumerate(steps[version:], version + 1):
        step(sql)
        sql.execute(f"PRAGMA user_version = {number}")
