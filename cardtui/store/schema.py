"""The store's tables, and the migrations that bring an older store up to date."""

import json
import sqlite3
from contextlib import suppress
from datetime import date

from cardtui.store.errors import Damaged
from cardtui.store.migrations import run_missing_steps, version_of

_GAME_COLUMNS = """
    game TEXT, slot TEXT, deal INTEGER, options TEXT, level TEXT,
    counted INTEGER, assisted INTEGER, moved INTEGER, over INTEGER,
    seconds REAL, moves INTEGER, place TEXT, played REAL, first_ended REAL,
    ended_level TEXT, result TEXT, ended_assisted INTEGER, ended_seconds REAL, ended_moves INTEGER,
    ended REAL, feats TEXT"""


def _version_1(sql: sqlite3.Connection) -> None:
    """Create the tables, without the revision numbers that version 1 also had and version 2 removes."""
    sql.execute(f"CREATE TABLE games (id TEXT PRIMARY KEY, {_GAME_COLUMNS})")
    sql.execute("CREATE TABLE saves (id TEXT, kind TEXT, body BLOB, PRIMARY KEY (id, kind))")
    sql.execute("CREATE TABLE facts (topic TEXT, name TEXT, value TEXT, PRIMARY KEY (topic, name))")


def _version_2(sql: sqlite3.Connection) -> None:
    """Rebuild `games` with score columns, which only some stores of version 1 have, and with new indexes."""
    sql.execute(f"CREATE TABLE rebuilt (id TEXT PRIMARY KEY, {_GAME_COLUMNS}, score INTEGER, ended_score INTEGER)")
    shared = ", ".join(column_names(sql, "games") & column_names(sql, "rebuilt"))
    sql.execute(f"INSERT INTO rebuilt ({shared}) SELECT {shared} FROM games ORDER BY rowid")
    sql.execute("DROP TABLE games")
    sql.execute("DROP TABLE IF EXISTS store")
    sql.execute("ALTER TABLE rebuilt RENAME TO games")
    sql.execute("CREATE INDEX games_unfinished ON games (over) WHERE over = 0")
    sql.execute("CREATE INDEX games_by_slot ON games (game, slot)")
    sql.execute("CREATE INDEX games_by_deal ON games (deal)")


def _version_3(sql: sqlite3.Connection) -> None:
    """Add the cache that `details.py` fills, and an index that finds a game's latest results."""
    numbers = "placing INTEGER, score INTEGER, round INTEGER, match_total INTEGER, match_won INTEGER"
    sql.execute(f"CREATE TABLE details (id TEXT PRIMARY KEY, place TEXT, {numbers}, day TEXT) WITHOUT ROWID")
    sql.execute("CREATE INDEX games_by_ending ON games (game, first_ended)")
    convert_old_values(sql)


def convert_old_values(sql: sqlite3.Connection) -> None:
    """Rewrite the values that only version 1 used. A rescue runs this too, so it must do no harm to newer rows."""
    # A game that was dealt while the store was locked had a slot of its own. Halving the time at which it was played
    # puts it behind the player's own game in progress, and keeps the order among several such games.
    has_own_game = "game IN (SELECT game FROM games WHERE slot = '' AND over = 0)"
    sql.execute(f"UPDATE games SET played = played / 2 WHERE slot = 'stand-in' AND over = 0 AND {has_own_game}")
    sql.execute("UPDATE games SET slot = '' WHERE slot = 'stand-in'")
    # The first release kept all of a game's solved puzzles in one flag.
    puzzle_lists = "FROM facts WHERE topic = 'flag' AND name GLOB 'puzzles *'"
    for name, numbers in sql.execute(f"SELECT name, value {puzzle_lists}").fetchall():
        solved = [(f"earned {name}", number) for number in str(numbers).split()]
        sql.executemany("INSERT OR IGNORE INTO facts VALUES (?, ?, '0')", solved)
    sql.execute(f"DELETE {puzzle_lists}")
    _convert_first_daily_deals(sql)


def _convert_first_daily_deals(sql: sqlite3.Connection) -> None:
    """In the first release a daily deal was an ordinary game, and only its title gave the day."""
    finished = "FROM games JOIN saves USING (id) WHERE slot = '' AND over AND counted AND kind = 'ending'"
    query = f"SELECT id, game, body {finished} AND instr(CAST(body AS TEXT), '\"deal of ')"
    for id, game, body in sql.execute(query).fetchall():
        # A save that is damaged stays as it is.
        with suppress(ValueError, LookupError, TypeError, RecursionError):
            save = json.loads(body)
            day = save["extras"]["daily"] = date.fromisoformat(save["extras"]["title"][-10:]).isoformat()
            sql.execute("UPDATE saves SET body = ? WHERE id = ? AND kind = 'ending'", (json.dumps(save).encode(), id))
            sql.execute("UPDATE games SET slot = 'daily' WHERE id = ?", (id,))
            sql.execute("INSERT OR IGNORE INTO facts VALUES (?, ?, '0')", (f"earned daily {game}", day))


# Step N makes version N. Never edit a released step: add one, and a sample in tests/data/formats/.
STEPS = [_version_1, _version_2, _version_3]
_NEWER = "the saved games are from a newer cardtui, and are left alone"


def column_names(sql: sqlite3.Connection, table: str) -> set[str]:
    return {name for _, name, *_ in sql.execute(f"PRAGMA table_info({table})")}


def is_outdated(sql: sqlite3.Connection) -> bool:
    """Return whether an existing store needs a migration. Raises `Damaged`, or `Refused` if the store is newer."""
    version = version_of(sql, STEPS, _NEWER)
    if version <= 0:
        raise Damaged
    return version < len(STEPS)


def migrate(sql: sqlite3.Connection) -> None:
    run_missing_steps(sql, STEPS, _NEWER)
