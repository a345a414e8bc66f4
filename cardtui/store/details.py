"""What the statistics learn from a game's moves, such as the player's placing.

Replaying a game takes a few milliseconds, so the answers are kept in the `details` table. It is only a cache. Games
from any release get their rows when they are first asked about, and a store that cannot be written does without.
"""

from __future__ import annotations

import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from cardtui.engine import PLAYER, Unreadable
from cardtui.games import Game
from cardtui.games.rounds import Rounds
from cardtui.store.database import read_blobs
from cardtui.store.merge import Blobs
from cardtui.store.saves import DAILY_SLOTS, Save, decode

_BATCH = 100


class Details(NamedTuple):
    """A field is None if it does not apply, or if the game's moves cannot be read."""

    placing: int | None = None
    """Where the player finished among several seats. Giving up is finishing last."""
    score: int | None = None
    """Older games of Golf were saved without theirs."""
    round: int | None = None
    """The game's number in its match."""
    match_total: int | None = None
    """The player's points in the match that this game has ended."""
    match_won: bool | None = None
    day: str | None = None
    """The date of a daily deal."""


_TYPED_COLUMNS = ", ".join(
    f"CAST(details.{name} AS {'TEXT' if name == 'day' else 'INTEGER'}) AS {name}" for name in Details._fields
)
_MARKS = ", ".join("?" * (2 + len(Details._fields)))


def details_of(game: Game[Any], save: Save) -> Details:
    """Raises `Unreadable` if a move is illegal. The moves are replayed only if something depends on them."""
    rules, day = save.record.rules, save.extras.get("daily")
    details = Details(score=save.score, day=day if isinstance(day, str) else None)
    if save.score is None and game.score_of(rules, save.record.start) is not None:
        details = details._replace(score=game.score_of(rules, save.match().state))
    if rules.seats > 1:
        details = details._replace(placing=_placing(save))
    rounds = Rounds.read(save.extras.get("rounds"), rules)
    if not rounds.is_match:
        return details
    details = details._replace(round=rounds.number)
    if save.over and (end := save.match().state).outcome and (rounds := rounds.after(rules, end)).is_over:
        is_won = rounds.leaders(rules.seats) == [PLAYER]
        return details._replace(match_total=sum(rounds.points_of(PLAYER)), match_won=is_won)
    return details


def _placing(save: Save) -> int | None:
    rules = save.record.rules
    if save.result == "won":
        return 1
    if save.result is None or (save.result == "lost" and rules.seats == 2):
        return rules.seats
    return rules.places(save.match().state)[PLAYER] if rules.seat_piles else None


def gather_details(sql: sqlite3.Connection, game: Game[Any], newer_blobs: Mapping[str, Blobs]) -> None:
    """Make the temporary table `detail`, for the games in the temporary table `past` that have any."""
    is_wanted = f"counted AND (result IS NOT NULL OR NOT over) AND (:all OR slot IN {DAILY_SLOTS})"
    values = {"all": bool(game.has_matches or game.levels)}
    stored = f"SELECT id, place, {_TYPED_COLUMNS} FROM past JOIN details USING (id, place) WHERE {is_wanted}"
    sql.execute(f"CREATE TEMP TABLE detail AS {stored}", values)
    sql.execute("CREATE UNIQUE INDEX detail_by_id ON detail (id)")
    query = f"SELECT id, place FROM past WHERE {is_wanted} AND id NOT IN (SELECT id FROM detail)"
    missing = sql.execute(query, values).fetchall()
    for first in range(0, len(missing), _BATCH):
        rows = [
            (id, place, *_read(game, read_blobs(sql, id) | newer_blobs.get(id, {})))
            for id, place in missing[first : first + _BATCH]
        ]
        sql.executemany(f"REPLACE INTO detail VALUES ({_MARKS})", rows)
        with suppress(sqlite3.OperationalError), sql:
            sql.execute("BEGIN IMMEDIATE")
            sql.executemany(f"REPLACE INTO details VALUES ({_MARKS})", rows)


def _read(game: Game[Any], blobs: Blobs) -> Details:
    try:
        return details_of(game, decode(blobs.get("ending") or blobs.get("playing", b"")))
    except Unreadable:
        return Details()
