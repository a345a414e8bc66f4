"""The daily board: each member's first try at a game's deal of the day."""

from __future__ import annotations

from datetime import date, timedelta
from itertools import groupby
from sqlite3 import Connection
from typing import Any, NamedTuple

from cardtui.engine import Match, Record, Unreadable
from cardtui.games import Game
from cardtui.server.club.past_games import packed, unpacked

PLAYING, GAVE_UP = "playing", "gave up"
"""The results of a try that has no verdict, such as `won`."""
_ORDER_OF_RESULTS = ("won", "drawn", "lost", GAVE_UP, PLAYING)
_DAYS_KEPT = 2
_TRY = "day = ? AND game = ? AND member = ?"


class Try(NamedTuple):
    member: str
    id: str
    """The id of the saved game. A second try has another."""
    variant: str
    level: str
    result: str
    assisted: bool
    seconds: float
    moves: int
    score: int | None


class BoardRow(NamedTuple):
    rank: int | None
    """It is None while the game goes on."""
    name: str
    first_try: Try


def day_before(day: str, days: int = 1) -> str:
    return str(date.fromisoformat(day) - timedelta(days))


def note_try(day: str, game: str, attempt: Try, record: Record[Any], sql: Connection) -> None:
    """Only the first try is kept, as it was when it first ended. Beginning a second one gives the first up."""
    key = day, game, attempt.member
    first = sql.execute(f"SELECT id, result FROM daily WHERE {_TRY}", key).fetchone()
    if first in (None, (attempt.id, PLAYING)):
        row = day, game, *attempt, packed(record.to_json())
        sql.execute("REPLACE INTO daily VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row)
    else:
        give_up(*key, sql)
    # Tomorrow's deal may be begun early, so the day before yesterday is kept too.
    sql.execute("DELETE FROM daily WHERE day < ?", (day_before(day, _DAYS_KEPT),))


def give_up(day: str, game: str, member: str, sql: Connection) -> None:
    sql.execute(f"UPDATE daily SET result = ? WHERE result = ? AND {_TRY}", (GAVE_UP, PLAYING, day, game, member))


def games_tried(day: str, sql: Connection) -> set[str]:
    return {game for (game,) in sql.execute("SELECT DISTINCT game FROM daily WHERE day = ?", (day,))}


def board(day: str, game: Game[Any], sql: Connection) -> list[BoardRow]:
    """Other house rules or other opponents make another contest, so each is ranked by itself. The largest is first."""
    query = """SELECT name, member, daily.id, variant, level, result, assisted, seconds, moves, score
        FROM daily JOIN members ON members.id = member WHERE day = ? AND game = ? AND NOT is_removed
        ORDER BY variant, level, name"""
    rows = [BoardRow(None, name, Try(*row)) for name, *row in sql.execute(query, (day, game.name))]
    contests = [list(group) for _, group in groupby(rows, lambda row: (row.first_try.variant, row.first_try.level))]
    return [row for contest in sorted(contests, key=len, reverse=True) for row in _ranked(game, contest)]


def _ranked(game: Game[Any], contest: list[BoardRow]) -> list[BoardRow]:
    """Tries that are level share a rank."""
    ranks: dict[object, int] = {}
    ranked = []
    for number, row in enumerate(sorted(contest, key=lambda row: _merit(game, row.first_try)), 1):
        rank = ranks.setdefault(_merit(game, row.first_try), number)
        ranked.append(row if row.first_try.result == PLAYING else row._replace(rank=rank))
    return ranked


def _merit(game: Game[Any], attempt: Try) -> tuple[float, ...]:
    """Lower is better: the result, no assistance, the score, and among wins the fewest moves and the least time."""
    points = attempt.score or 0
    merit = (
        _ORDER_OF_RESULTS.index(attempt.result),
        attempt.assisted,
        points if game.rules.fewest_points_win else -points,
    )
    return (*merit, attempt.moves * game.counts_moves, round(attempt.seconds)) if attempt.result == "won" else merit


def match_of(day: str, game: str, member: str, viewer: str, sql: Connection) -> Match[Any]:
    """A member's first try. Raises `Unreadable` unless both it and the viewer's own are over."""
    query = f"SELECT record FROM daily WHERE result != ? AND {_TRY}"
    own, theirs = (sql.execute(query, (PLAYING, day, game, each)).fetchone() for each in (viewer, member))
    if not own:
        raise Unreadable("the cards show only once you have finished your own try at that deal")
    if not theirs:
        raise Unreadable("that game is not over yet")
    return unpacked(theirs[0])
