"""The finished shared games."""

from __future__ import annotations

import json
import zlib
from collections.abc import Sequence
from sqlite3 import Connection
from typing import Any, NamedTuple

from cardtui.engine import Match, Unreadable
from cardtui.games import read_record

LEFT, RESIGNED = "left", "resigned"
"""A seat with one of these marks comes last."""
STAND_IN, LATE, REMOVED = "stand-in", "came late", "removed"
"""The computer has made some of the moves of a seat with one of these marks."""


class SeatResult(NamedTuple):
    member: str
    """It is "" for a guest and for the computer."""
    name: str
    level: str
    """The computer's level, if the seat was its own."""
    place: int
    won: bool
    mark: str


class FinishedGame(NamedTuple):
    id: str
    game: str
    ended: float
    seconds: float
    hints: bool
    listed: bool
    seats: Sequence[SeatResult]
    record: Any = None
    """The game's record as JSON. The list of past games leaves it out."""

    @classmethod
    def from_json(cls, stored: Any) -> FinishedGame:
        """Read what `json.dumps` has made of one. Raises `TypeError` or `ValueError`."""
        id, game, ended, seconds, hints, listed, seats, record = stored
        results = [
            SeatResult(str(member), str(name), str(level), int(place), bool(won), str(mark))
            for member, name, level, place, won, mark in seats
        ]
        return cls(str(id), str(game), float(ended), float(seconds), bool(hints), bool(listed), results, record)


def rated_seats(seats: Sequence[SeatResult], hints: bool) -> list[SeatResult]:
    """A seat that the computer has helped is not rated, unless somebody could dodge a loss by that.

    So a stand-in's seat is rated if it comes behind all other members, and a removed player's if it comes ahead.
    """
    members = [seat for seat in seats if seat.member and seat.mark != LATE]

    def is_rated(seat: SeatResult) -> bool:
        others = [other.place for other in members if other is not seat]
        if seat.mark == STAND_IN:
            return all(place < seat.place for place in others)
        return seat.mark != REMOVED or all(place > seat.place for place in others)

    rated = list(filter(is_rated, members))
    return rated if len(rated) > 1 and not hints else []


def add(game: FinishedGame, month: str, most_kept: int, sql: Connection) -> bool:
    """Returns False if the game is there already."""
    row = game.id, game.game, game.ended, game.seconds, game.hints, game.listed, packed(game.record)
    added = sql.execute("INSERT OR IGNORE INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", row)
    if not (added.rowcount and added.lastrowid):
        return False
    rows = [(added.lastrowid, number, game.game, month, *seat) for number, seat in enumerate(game.seats, 1)]
    sql.executemany("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)
    for table in ("games", "seats"):
        sql.execute(f"DELETE FROM {table} WHERE number <= ?", (added.lastrowid - most_kept,))
    return True


def latest(game: str, viewer: str, only_own: bool, most: int, sql: Connection) -> list[FinishedGame]:
    """The latest games first. Those of an unlisted table are only for its players."""
    own = "SELECT number FROM seats WHERE member = :viewer AND member != '' AND game = :game"
    numbers = own if only_own else f"{own} UNION SELECT number FROM games WHERE game = :game AND listed"
    query = f"""SELECT number, id, game, ended, seconds, hints, listed FROM games
        WHERE number IN ({numbers} ORDER BY number DESC LIMIT :most) ORDER BY number DESC"""
    rows = sql.execute(query, {"game": game, "viewer": viewer, "most": most}).fetchall()
    return [FinishedGame._make((*row, _seats_of(number, sql), None)) for number, *row in rows]


def _seats_of(number: int, sql: Connection) -> list[SeatResult]:
    query = "SELECT member, name, level, place, won, mark FROM seats WHERE number = ? ORDER BY seat"
    return [SeatResult(*row) for row in sql.execute(query, (number,))]


def match_of(id: str, sql: Connection) -> Match[Any]:
    """Raises `Unreadable`."""
    found = sql.execute("SELECT record FROM games WHERE id = ?", (id,)).fetchone()
    if not found:
        raise Unreadable("that game is no longer kept")
    return unpacked(found[0])


def packed(record: object) -> bytes:
    return zlib.compress(json.dumps(record, separators=(",", ":")).encode())


def unpacked(record: bytes) -> Match[Any]:
    """Raises `Unreadable`, without the error's own words, which could name a card."""
    try:
        return read_record(json.loads(zlib.decompress(record))).replay()[0]
    except (zlib.error, ValueError, TypeError):
        raise Unreadable("that game's moves cannot be read") from None
