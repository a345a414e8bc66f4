"""The club's tables, and the migrations that bring an older file up to date."""

import sqlite3

from cardtui.store.errors import Refused

_VERSION_1 = (
    "TABLE members (id TEXT PRIMARY KEY, name TEXT, is_removed INTEGER DEFAULT 0)",
    "TABLE names (folded TEXT PRIMARY KEY, member TEXT)",
    "INDEX names_by_member ON names (member)",
    "TABLE keys (id TEXT PRIMARY KEY, member TEXT, is_enrolled INTEGER DEFAULT 0, password TEXT DEFAULT '')",
    "INDEX keys_by_member ON keys (member)",
    "TABLE codes (digest TEXT PRIMARY KEY, member TEXT, expires REAL)",
    """TABLE games (
        number INTEGER PRIMARY KEY, id TEXT UNIQUE, game TEXT, ended REAL, seconds REAL, hints INTEGER, listed INTEGER,
        record BLOB)""",
    "INDEX games_by_game ON games (game, number, listed)",
    """TABLE seats (
        number INTEGER, seat INTEGER, game TEXT, month TEXT, member TEXT, name TEXT, level TEXT, place INTEGER,
        won INTEGER, mark TEXT, PRIMARY KEY (number, seat)) WITHOUT ROWID""",
    "INDEX seats_by_member ON seats (member, game, number)",
    """TABLE standings (
        game TEXT, period TEXT, member TEXT, played INTEGER, won INTEGER, rated INTEGER, mu REAL, sigma REAL,
        PRIMARY KEY (game, period, member)) WITHOUT ROWID""",
    """TABLE daily (
        day TEXT, game TEXT, member TEXT, id TEXT, variant TEXT, level TEXT, result TEXT, assisted INTEGER,
        seconds REAL, moves INTEGER, score INTEGER, record BLOB, PRIMARY KEY (day, game, member))""",
)
# Step N makes version N. Never edit a released step: add one, and a sample in tests/data/formats/.
STEPS = [[f"CREATE {part}" for part in _VERSION_1]]


def is_outdated(sql: sqlite3.Connection) -> bool:
    """Raises `Refused` if the file is from a later release."""
    return _version(sql) < len(STEPS)


def migrate(sql: sqlite3.Connection) -> None:
    """Run the missing steps inside the caller's transaction."""
    version = _version(sql)
    for number, statements in enumerate(STEPS[version:], version + 1):
        for statement in statements:
            sql.execute(statement)
        sql.execute(f"PRAGMA user_version = {number}")


def _version(sql: sqlite3.Connection) -> int:
    version: int = sql.execute("PRAGMA user_version").fetchone()[0]
    if version > len(STEPS):
        raise Refused("the club's file is from a newer cardtui, and is left alone")
    return version
