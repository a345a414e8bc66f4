"""The store's tables, version by version."""

import sqlite3

# Step N makes version N. Never edit a released step: add one, and a sample in tests/data/formats/.
STEPS: list[tuple[str, ...]] = [
    (
        "CREATE TABLE store (id TEXT NOT NULL, revision INTEGER NOT NULL)",
        "INSERT INTO store VALUES (lower(hex(randomblob(16))), 0)",
        """CREATE TABLE games (
            id TEXT PRIMARY KEY, revision INTEGER NOT NULL,
            game TEXT, slot TEXT, deal INTEGER, options TEXT, level TEXT,
            counted INTEGER, assisted INTEGER, moved INTEGER, over INTEGER,
            seconds REAL, moves INTEGER, place TEXT, played REAL, first_ended REAL,
            ended_level TEXT, result TEXT, ended_assisted INTEGER, ended_seconds REAL, ended_moves INTEGER,
            ended REAL, feats TEXT
        )""",
        "CREATE INDEX games_by_revision ON games (revision)",
        "CREATE TABLE saves (id TEXT, kind TEXT, body BLOB, PRIMARY KEY (id, kind))",
        "CREATE TABLE facts (topic TEXT, name TEXT, value TEXT, PRIMARY KEY (topic, name))",
    ),
]

# These only make reading quick, so they belong to no version: a store can be read without them, and the first write
# adds them. As a step they would shut a store out while its disk is full or read-only.
INDEXES = (
    "CREATE INDEX IF NOT EXISTS games_unfinished ON games (over) WHERE over = 0",
    "CREATE INDEX IF NOT EXISTS games_by_name ON games (game)",
    "CREATE INDEX IF NOT EXISTS games_by_deal ON games (deal)",
)
# Likewise these columns of the games, which hold nothing for a game without points. An earlier release ignores them.
SCORE_COLUMNS = ("score", "ended_score")


class Damaged(Exception):
    """The file is not a sound store."""


class Newer(Exception):
    """The store is from a later release."""


def latest() -> int:
    return len(STEPS)


def version(sql: sqlite3.Connection) -> int:
    """0 for an empty file. Raises `Newer` or `Damaged`."""
    found: int = sql.execute("PRAGMA user_version").fetchone()[0]
    if found > latest():
        raise Newer
    if found < 0:
        raise Damaged
    return found


def missing_columns(sql: sqlite3.Connection) -> list[str]:
    present = {name for _, name, *_ in sql.execute("PRAGMA table_info(games)")}
    return [name for name in SCORE_COLUMNS if name not in present]


def complete(sql: sqlite3.Connection) -> None:
    """Add what belongs to no version, before a write."""
    for name in missing_columns(sql):
        sql.execute(f"ALTER TABLE games ADD {name} INTEGER")
    for index in INDEXES:
        sql.execute(index)


def migrate(sql: sqlite3.Connection) -> None:
    """Bring the store up to date, inside the caller's transaction: all of it happens, or none."""
    found = version(sql)
    for number, step in enumerate(STEPS[found:], found + 1):
        for statement in step:
            sql.execute(statement)
        sql.execute(f"PRAGMA user_version = {number}")
