"""Counting a finished game in the standings. Each member's totals and rating are kept, so reading them is quick."""

from __future__ import annotations

from sqlite3 import Connection

from openskill.models import BradleyTerryFull

from cardtui.server.club import members, past_games
from cardtui.server.club.past_games import FinishedGame, SeatResult
from cardtui.server.club.standings import ALL_TIME, month_of

_MODEL = BradleyTerryFull()
"""It compares each pair of players. The default model would give third of four as much as two who share first."""
_ROW = "game = ? AND period = ? AND member = ?"


def record_game(game: FinishedGame, most_kept: int, sql: Connection) -> None:
    """Keep the game, and count it. A game that is given twice, as after a restart, counts once."""
    game, month = game._replace(seats=_with_present_members(game, sql)), month_of(game.ended)
    if not past_games.add(game, month, most_kept, sql):
        return
    for period in (ALL_TIME, month):
        for seat in (seat for seat in game.seats if seat.member):
            row = game.game, period, seat.member
            sql.execute(
                "INSERT OR IGNORE INTO standings VALUES (?, ?, ?, 0, 0, 0, ?, ?)", (*row, _MODEL.mu, _MODEL.sigma)
            )
            sql.execute(f"UPDATE standings SET played = played + 1, won = won + ? WHERE {_ROW}", (seat.won, *row))
        if rated := past_games.rated_seats(game.seats, game.hints):
            _rate(game.game, period, rated, sql)


def _with_present_members(game: FinishedGame, sql: Connection) -> list[SeatResult]:
    """A key may have been linked to another during the game. If both had a seat, only the first counts."""
    seats: list[SeatResult] = []
    for seat in game.seats:
        member = seat.member and members.key_with(seat.member, sql).member
        seats.append(seat._replace(member="" if any(other.member == member for other in seats) else member))
    return seats


def _rate(game: str, period: str, seats: list[SeatResult], sql: Connection) -> None:
    rows = [(game, period, seat.member) for seat in seats]
    before = [sql.execute(f"SELECT mu, sigma FROM standings WHERE {_ROW}", row).fetchone() for row in rows]
    teams = [[_MODEL.rating(mu, sigma)] for mu, sigma in before]
    after = _MODEL.rate(teams, ranks=[seat.place for seat in seats])
    for row, (rating,) in zip(rows, after, strict=True):
        update = f"UPDATE standings SET rated = rated + 1, mu = ?, sigma = ? WHERE {_ROW}"
        sql.execute(update, (rating.mu, rating.sigma, *row))
