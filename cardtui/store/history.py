"""Questions about all past games of one game. SQLite does the counting, so Python sees only the answers."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from cardtui.engine import Options
from cardtui.store.rows import COLUMNS, IS_VALID, GameRow, read_json, same_rules, write_row
from cardtui.store.saves import DAILY
from cardtui.store.statistics import Best, PersonalBests, Result, Statistics, Tally

RECENT = 20


class Wins(NamedTuple):
    total: int
    streak: int
    best_streak: int


class History:
    """One game's rows, copied to a temporary table so that the file is not locked while they are counted."""

    def __init__(self, sql: sqlite3.Connection, game: str, newer_rows: Iterable[GameRow], reset_at: str | None) -> None:
        """`newer_rows` replace those in the file. Results that first ended up to `reset_at` are left out."""
        self._sql = sql
        sql.execute(
            f"CREATE TEMP TABLE past AS SELECT {COLUMNS}, {IS_VALID} AS valid FROM games WHERE game = ?", (game,)
        )
        sql.commit()
        self.has_invalid_rows = sql.execute("DELETE FROM past WHERE NOT valid").rowcount > 0
        if own_rows := [row for row in newer_rows if row.game == game]:
            sql.execute("CREATE UNIQUE INDEX past_by_id ON past (id)")
            for row in own_rows:
                write_row(sql, row, "past")
        counted = "counted AND result IS NOT NULL AND first_ended > ?"
        since = _number(reset_at)
        sql.execute(f"CREATE TEMP TABLE results AS SELECT * FROM past WHERE {counted} ORDER BY first_ended", (since,))

    def results(self, count: int = -1, skip: int = 0) -> list[Result]:
        """Return the latest `count` results, or all, after skipping the very latest `skip`. The oldest comes first."""
        columns = "id, deal, ended_level, result, ended_assisted, ended_seconds, ended_moves, ended, feats, ended_score"
        rows = self._sql.execute(f"SELECT {columns} FROM results ORDER BY rowid DESC LIMIT ? OFFSET ?", (count, skip))
        return [
            Result(id, deal, level, result, bool(assisted), seconds, moves, ended, _read_feats(feats), score)
            for id, deal, level, result, assisted, seconds, moves, ended, feats, score in rows.fetchall()[::-1]
        ]

    def last_ended(self) -> float:
        """Return the `GameRow.first_ended` of the latest result, or 0."""
        return float(self._sql.execute("SELECT ifnull(max(first_ended), 0) FROM past").fetchone()[0])

    def played_deals(self, options: Options, up_to: int) -> set[int]:
        """Return the deals, numbered `up_to` at most, for which `Store.has_played` is true."""
        played = "slot IN ('', ?) AND (moved OR assisted) AND deal <= ?"
        query = f"SELECT options, group_concat(DISTINCT deal) FROM past WHERE {played} GROUP BY options"
        lists = [deals for rules, deals in self._sql.execute(query, (DAILY, up_to)) if same_rules(rules, options)]
        return {int(deal) for deals in lists for deal in deals.split(",")}

    def wins(self, feat: str | None = None) -> Wins:
        """Count the unassisted wins, or only those with a feat."""
        won = "result = 'won' AND NOT ended_assisted AND instr(feats, :feat)"
        return self._wins(won, "1", {"feat": json.dumps(feat) if feat else ""})

    def personal_bests(self, id: str, options: Options, level: str, assisted: bool) -> PersonalBests:
        """The bests of the other games with these rules and opponents. Assisted games count only for one like them."""
        query = (
            "SELECT options, min(CASE result WHEN 'won' THEN ended_seconds END),"
            " min(CASE result WHEN 'won' THEN ended_moves END), max(ended_score)"
            " FROM results WHERE id != ? AND ended_level = ? AND ended_assisted <= ? GROUP BY options"
        )
        rows = [row for row in self._sql.execute(query, (id, level, assisted)) if same_rules(row[0], options)]
        seconds, moves, scores = ([row[column] for row in rows if row[column] is not None] for column in (1, 2, 3))
        wins = self.wins()
        bests = min(seconds, default=None), min(moves, default=None), max(scores, default=None)
        return PersonalBests(*bests, wins.streak, wins.best_streak)

    def statistics(self) -> Statistics:
        query = "SELECT ended_level, count(*), min(ended_assisted) FROM results GROUP BY 1 ORDER BY min(rowid)"
        levels = self._sql.execute(query).fetchall()
        # Lost games have a best score too, because nearly all games are lost under some scorings.
        scores = self._sql.execute(
            "SELECT max(ended_score), options, ended_assisted FROM results WHERE ended_score IS NOT NULL"
            " GROUP BY ended_assisted, options ORDER BY ended_assisted, min(rowid)"
        )
        return Statistics(
            **vars(self._tally()),
            by_level={level: self._tally(level) for level, _, all_assisted in levels if level and not all_assisted},
            assisted=self._tally(assisted=True),
            recent=tuple(self.results(RECENT)),
            all_by_level={level: games for level, games, _ in levels},
            best_scores=tuple(Best(score, read_json(rules, dict), bool(assisted)) for score, rules, assisted in scores),
        )

    def _tally(self, level: str | None = None, assisted: bool = False) -> Tally:
        at_level, values = "ended_level = ifnull(:level, ended_level)", {"level": level, "assisted": assisted}
        games = f"FROM results WHERE {at_level} AND ended_assisted = :assisted"
        played, lost = self._sql.execute(f"SELECT count(*), total(result = 'lost') {games}", values).fetchone()
        bests = self._sql.execute(f"SELECT min(ended_seconds), min(ended_moves) {games} AND result = 'won'", values)
        # An assisted game ends a streak, or asking for a hint would save the streak from any loss.
        wins = self._wins("result = 'won' AND ended_assisted = :assisted", at_level, values)
        return Tally(played, wins.total, int(lost), wins.streak, wins.best_streak, *bests.fetchone())

    def _wins(self, is_win: str, among: str, values: Mapping[str, object]) -> Wins:
        """SQLite gives a letter for each game, such as "WW-W". Any game that is not a win ends a streak."""
        games = f"SELECT CASE WHEN {is_win} THEN 'W' ELSE '-' END AS letter FROM results WHERE {among} ORDER BY rowid"
        letters = self._sql.execute(f"SELECT group_concat(letter, '') FROM ({games})", values).fetchone()[0] or ""
        streaks = letters.split("-")
        return Wins(letters.count("W"), len(streaks[-1]), max(map(len, streaks)))


def _read_feats(text: str) -> frozenset[str]:
    return frozenset(map(str, read_json(text, list)))


def _number(text: str | None) -> float:
    """Python reads the text, because SQLite's own reading of a decimal can be out by the last digit."""
    try:
        return float(text or 0)
    except ValueError:
        return 0
