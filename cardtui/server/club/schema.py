"""The club's tables, and the migrations that bring an older file up to date."""

import sqlite3

from cardtui.store.migrations import run_missing_steps, version_of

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


def _version_1(sql: sqlite3.Connection) -> None:
    for part in _VERSION_1:
        sql.execute(f"CREATE {part}")


# Step N makes version N. Never edit a released step: add one, and a sample in tests/data/formats/.
STEPS = [_version_1]
_NEWER = "the club's file is from a newer cardtui, and is left alone"


def is_outdated(sql: sqlite3.Connection) -> bool:
    """Raises `Refused` if the file is from a later release."""
    return version_of(sql, STEPS, _NEWER) < len(STEPS)


def migrate(sql: sqlite3.Connection) -> None:
    run_missing_steps(sql, STEPS, _NEWER)
