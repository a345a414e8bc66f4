"""Reading the standings and the head-to-head records."""

from __future__ import annotations

import time
from collections.abc import Iterator, Mapping, Sequence
from sqlite3 import Connection
from typing import NamedTuple

from rich.cells import set_cell_size

from cardtui import games
from cardtui.settings.names import LONGEST_NAME

ALL_TIME = ""
"""A period is this, or a month such as `2027-01`."""
NO_SHARED_GAMES = "No shared game has been finished yet."


class Standing(NamedTuple):
    member: str
    name: str
    played: int
    won: int
    rated: int
    """How many of the games were rated."""
    rating: float

    @property
    def words(self) -> str:
        rating = f", rating {self.rating:.1f}" if self.rated else ""
        return f"At shared tables: won {self.won} of {self.played}{rating}"

    def to_json(self) -> dict[str, object]:
        return {"name": self.name, "played": self.played, "won": self.won, "rating": round(self.rating, 1)}


class HeadToHead(NamedTuple):
    """How often a member has finished ahead of this opponent, level with them, and behind them."""

    opponent: str
    ahead: int
    level: int
    behind: int


_STANDINGS = """SELECT game, member, name, played, won, rated, mu FROM standings JOIN members ON id = member
    WHERE period = :period AND NOT is_removed"""


def month_of(when: float) -> str:
    return time.strftime("%Y-%m", time.localtime(when))


def standings(period: str, sql: Connection) -> dict[str, list[Standing]]:
    """Each game's standings, best first."""
    by_game: dict[str, list[Standing]] = {}
    for game, *row in sql.execute(f"{_STANDINGS} ORDER BY game, mu DESC, won DESC, played, name", {"period": period}):
        by_game.setdefault(game, []).append(Standing(*row))
    return by_game


def standings_of(member: str, sql: Connection) -> dict[str, Standing]:
    """One member's standing of all time, in each game that they have played."""
    rows = sql.execute(f"{_STANDINGS} AND member = :member", {"period": ALL_TIME, "member": member})
    return {game: Standing(*row) for game, *row in rows}


def head_to_head(game: str, period: str, member: str, sql: Connection) -> list[HeadToHead]:
    """The most frequent opponents come first."""
    query = """SELECT members.name,
            sum(own.place < other.place), sum(own.place = other.place), sum(own.place > other.place)
        FROM seats AS own JOIN seats AS other USING (number) JOIN members ON members.id = other.member
        WHERE own.member = :member AND own.game = :game AND :period IN ('', own.month)
            AND other.member != :member AND NOT is_removed
        GROUP BY other.member ORDER BY count(*) DESC, members.name"""
    return [HeadToHead(*row) for row in sql.execute(query, {"game": game, "period": period, "member": member})]


def as_text(game: str, sql: Connection) -> str:
    """This month's standings and those of all time, for one game, or for all if `game` is ""."""
    periods = {"this month": standings(month_of(time.time()), sql), "all time": standings(ALL_TIME, sql)}
    names = [game] if game else list(periods["all time"])
    if_none = f"No shared game of {games.find(game).title} has been finished yet." if game else NO_SHARED_GAMES
    return "\n\n".join(table for name in names for table in _tables(name, periods)) or if_none


def _tables(game: str, periods: Mapping[str, Mapping[str, Sequence[Standing]]]) -> Iterator[str]:
    for period, by_game in periods.items():
        if rows := by_game.get(game):
            lines = [f"{games.find(game).title}, {period}", _line("", "name", "played", "won", "rating")]
            for rank, row in enumerate(rows, 1):
                lines.append(_line(rank, row.name, row.played, row.won, f"{row.rating:.1f}"))
            yield "\n".join(lines)


def _line(rank: object, name: str, played: object, won: object, rating: str) -> str:
    return f"{rank:>4}  {set_cell_size(name, LONGEST_NAME)}  {played:>6}  {won:>6}  {rating:>6}"
