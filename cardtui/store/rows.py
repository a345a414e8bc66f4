"""The row that the `games` table has for each game. The fields are its columns."""

import json
import sqlite3
from typing import Any, NamedTuple

from cardtui.engine import Options
from cardtui.engine.chance import LAST_DEAL
from cardtui.store.saves import LARGEST, VERDICTS, Verdict


class Ending(NamedTuple):
    """How a game stood when it ended. The player may have gone back and played on since."""

    result: Verdict
    ended: float
    ended_level: str
    ended_assisted: bool
    ended_seconds: float
    ended_moves: int
    ended_score: int | None
    feats: str


class GameRow(NamedTuple):
    """What is known of a game without reading its moves."""

    id: str
    game: str
    slot: str
    deal: int | None
    options: str
    level: str
    counted: bool
    assisted: bool
    moved: bool
    """Whether the player has made a move, even if it was undone."""
    over: bool
    seconds: float
    moves: int
    score: int | None
    place: str
    """The game's `position_of`."""
    played: float
    """The `Moment.order` of the latest save."""
    first_ended: float
    """The `Moment.order` of the first ending, or 0. A game keeps this place in a streak if it is ended again."""
    ending: Ending | None
    """The latest ending. It stands, whatever is undone, until there is another."""


_YEAR_3000 = 32_503_680_000
# What the columns can hold, as SQL conditions in which `#` stands for the column.
_CONDITIONS = {
    "typeof(#) = 'text'": "id game slot options level place ended_level feats",
    "# IN (0, 1)": "counted assisted moved over ended_assisted",
    f"# IN {VERDICTS}": "result",
    f"typeof(#) = 'real' AND # BETWEEN 0 AND {_YEAR_3000}": "played first_ended ended",
    f"typeof(#) = 'real' AND # BETWEEN 0 AND {LARGEST}": "seconds ended_seconds",
    f"typeof(#) = 'integer' AND # BETWEEN 0 AND {LARGEST}": "moves ended_moves",
    f"# IS NULL OR typeof(#) = 'integer' AND # BETWEEN -{LARGEST} AND {LARGEST}": "score ended_score",
    f"# IS NULL OR typeof(#) = 'integer' AND # BETWEEN 0 AND {LAST_DEAL}": "deal",
}
_CHECKS = {name: f"({test.replace('#', name)})" for test, names in _CONDITIONS.items() for name in names.split()}
_GAME_FIELDS = GameRow._fields[:-1]
_VALID_GAME = " AND ".join(_CHECKS[name] for name in _GAME_FIELDS)
_VALID_ENDING = " AND ".join(_CHECKS[name] for name in Ending._fields)
IS_VALID = f"ifnull({_VALID_GAME} AND (coalesce({', '.join(Ending._fields)}) IS NULL OR {_VALID_ENDING}), 0)"
"""An SQL condition that is false for a row with an impossible value. Such a row is kept, but never used."""
COLUMNS = ", ".join(_GAME_FIELDS + Ending._fields)


def read_rows(sql: sqlite3.Connection, condition: str, values: tuple[object, ...] = ()) -> list[GameRow | None]:
    """Return the rows that meet an SQL condition, with None in place of each that holds an impossible value."""
    rows = []
    for is_valid, *columns in sql.execute(f"SELECT {IS_VALID}, {COLUMNS} FROM games WHERE {condition}", values):
        game, ending = columns[: len(_GAME_FIELDS)], Ending._make(columns[len(_GAME_FIELDS) :])
        rows.append(GameRow._make([*game, ending if ending.result else None]) if is_valid else None)
    return rows


def read_row(sql: sqlite3.Connection, id: str) -> GameRow | None:
    return next(iter(read_rows(sql, "id = ?", (id,))), None)


def write_row(sql: sqlite3.Connection, row: GameRow, table: str = "games") -> None:
    values = [*row[:-1], *(row.ending or [None] * len(Ending._fields))]
    sql.execute(f"REPLACE INTO {table} ({COLUMNS}) VALUES ({', '.join('?' * len(values))})", values)


def read_json(text: str, kind: type) -> Any:
    """Read the `options` (a dict) or the `feats` (a list). If damaged they are empty, so that the game still counts."""
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return kind()
    return value if isinstance(value, kind) else kind()


def same_rules(stored: str, options: Options) -> bool:
    # A later release may have more options than were stored.
    return all(options.get(name, value) == value for name, value in read_json(stored, dict).items())
