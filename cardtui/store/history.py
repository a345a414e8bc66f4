"""Questions about all past games of one game. SQLite goes through the rows, so Python sees only the answers."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from cardtui.engine import Options, Rules, Unreadable
from cardtui.games import for_statistics
from cardtui.store.database import Snapshot
from cardtui.store.details import Details, gather_details
from cardtui.store.rows import COLUMNS, IS_VALID, read_json, same_rules, write_row
from cardtui.store.saves import OWN_SLOTS
from cardtui.store.statistics import Matches, PersonalBests, Result, Statistics, Tallies, Tally, Variant, streaks

N = TypeVar("N", int, float)

RECENT = 20
_LETTER = "CASE WHEN ended_assisted THEN substr(result, 1, 1) ELSE upper(substr(result, 1, 1)) END"


class Wins(NamedTuple):
    total: int
    streak: int
    best_streak: int


class History:
    """One game's rows, copied to a temporary table so that the file is not locked while they are counted."""

    def __init__(self, sql: sqlite3.Connection, game: str, newer: Snapshot, reset_at: float) -> None:
        """The `newer` games replace those in the file. Results that first ended up to `reset_at` are left out."""
        self._sql, self._game, self._newer_blobs, self._has_details = sql, for_statistics(game), newer.blobs, False
        sql.execute(
            f"CREATE TEMP TABLE past AS SELECT {COLUMNS}, {IS_VALID} AS valid FROM games WHERE game = ?", (game,)
        )
        sql.commit()
        self.has_invalid_rows = sql.execute("DELETE FROM past WHERE NOT valid").rowcount > 0
        if own_rows := [row for row in newer.rows.values() if row.game == game]:
            sql.execute("CREATE UNIQUE INDEX past_by_id ON past (id)")
            for row in own_rows:
                write_row(sql, row, "past")
        counted = "counted AND result IS NOT NULL AND first_ended > ?"
        results = f"SELECT *, {_LETTER} AS letter FROM past WHERE {counted} ORDER BY first_ended"
        sql.execute(f"CREATE TEMP TABLE results AS {results}", (reset_at,))

    def _need_details(self) -> None:
        """Call this before using the table `detail`, or a score."""
        if not self._has_details:
            self._has_details = True
            gather_details(self._sql, self._game, self._newer_blobs)
            score = "(SELECT score FROM detail WHERE detail.id = results.id)"
            is_missing = "ended_score IS NULL AND id IN (SELECT id FROM detail WHERE score IS NOT NULL)"
            self._sql.execute(f"UPDATE results SET ended_score = {score} WHERE {is_missing}")

    def games_stored(self) -> list[str]:
        """The names of all games that have a row in the file, and not only of this one."""
        return [name for (name,) in self._sql.execute("SELECT DISTINCT game FROM games")]

    # Single games.

    def results(self, count: int = -1, skip: int = 0) -> list[Result]:
        """Return the latest `count` results, or all, after skipping the very latest `skip`. The oldest comes first."""
        self._need_details()
        columns = "id, deal, ended_level, result, ended_assisted, ended_seconds, ended_moves, ended, feats, ended_score"
        details = ", ".join(f"detail.{name}" for name in Details._fields)
        games = "results LEFT JOIN detail USING (id) ORDER BY results.rowid DESC LIMIT ? OFFSET ?"
        rows = self._sql.execute(f"SELECT {columns}, options, {details} FROM {games}", (count, skip)).fetchall()
        results = []
        for id, deal, level, result, assisted, seconds, moves, ended, feats, score, options, *more in reversed(rows):
            rules = self._rules(options)
            rest = frozenset(map(str, read_json(feats, list))), score, rules.options, Details(*more), rules.seats
            results.append(Result(id, deal, level, result, bool(assisted), seconds, moves, ended, *rest))
        return results

    def last_ended(self) -> float:
        """Return the `GameRow.first_ended` of the latest result, or 0."""
        return float(self._sql.execute("SELECT ifnull(max(first_ended), 0) FROM past").fetchone()[0])

    def played_deals(self, options: Options, up_to: int) -> set[int]:
        """Return the deals, numbered `up_to` at most, for which `Store.has_played` is true."""
        played = f"slot IN {OWN_SLOTS} AND (moved OR assisted) AND deal <= ?"
        query = f"SELECT options, group_concat(DISTINCT deal) FROM past WHERE {played} GROUP BY options"
        lists = [deals for rules, deals in self._sql.execute(query, (up_to,)) if same_rules(rules, options)]
        return {int(deal) for deals in lists for deal in deals.split(",")}

    def days_won(self) -> frozenset[str]:
        """The dates of the daily deals that were won. Resetting the statistics does not change them."""
        self._need_details()
        query = "SELECT day FROM past JOIN detail USING (id) WHERE result = 'won' AND day IS NOT NULL"
        return frozenset(day for (day,) in self._sql.execute(query))

    # Counts.

    def tallies(self, among: str = "1", values: Sequence[object] = ()) -> Tallies:
        """Count the results that meet an SQL condition."""
        bests = ", ".join(
            f"min(CASE letter WHEN '{letter}' THEN {column} END)"
            for letter in "Ww"
            for column in ("ended_seconds", "ended_moves")
        )
        games = f"SELECT letter, ended_seconds, ended_moves FROM results WHERE {among} ORDER BY rowid"
        query = f"SELECT ifnull(group_concat(letter, ''), ''), {bests} FROM ({games})"
        letters, seconds, moves, assisted_seconds, assisted_moves = self._sql.execute(query, values).fetchone()
        return Tallies(
            _tally(letters, "WLDwld", _least(seconds, assisted_seconds), _least(moves, assisted_moves)),
            _tally(letters, "WLD", seconds, moves),
            _tally(letters, "wld", assisted_seconds, assisted_moves),
            letters,
        )

    def wins(self, feat: str | None = None) -> Wins:
        """Count the unassisted wins, or only those with a feat."""
        games = "SELECT CASE WHEN instr(feats, ?) THEN letter ELSE '-' END AS letter FROM results ORDER BY rowid"
        query = f"SELECT ifnull(group_concat(letter, ''), '') FROM ({games})"
        letters = self._sql.execute(query, (json.dumps(feat) if feat else "",)).fetchone()[0]
        return Wins(letters.count("W"), *streaks(letters, "W"))

    def personal_bests(self, id: str, options: Options, level: str, assisted: bool) -> PersonalBests:
        """The bests of the other games with these rules and opponents. Assisted games count only for one like them."""
        self._need_details()
        in_variant, texts = self._in_variant(options)
        query = (
            "SELECT min(CASE result WHEN 'won' THEN ended_seconds END),"
            f" min(CASE result WHEN 'won' THEN ended_moves END), {self._best}(ended_score) FROM results"
            f" WHERE id != ? AND ended_level = ? AND ended_assisted <= ? AND {in_variant}"
        )
        seconds, moves, score = self._sql.execute(query, (id, level, assisted, *texts)).fetchone()
        return PersonalBests(seconds, moves, score, self.tallies())

    def bankroll(self, options: Options, without: str = "") -> int:
        """The sum of the scores under these house rules, without that of the game with this id."""
        in_variant, texts = self._in_variant(options)
        query = f"SELECT total(ended_score) FROM results WHERE id != ? AND {in_variant}"
        return int(self._sql.execute(query, (without, *texts)).fetchone()[0])

    def statistics(self) -> Statistics:
        self._need_details()
        played = {level for (level,) in self._sql.execute("SELECT DISTINCT ended_level FROM results") if level}
        levels = dict.fromkeys([*(level for level in self._game.levels if level in played), *sorted(played)])
        distinct = {tuple(options.items()): options for options in self._variants.values()}
        variants = list(map(self._variant, distinct.values()))
        return Statistics(
            self.tallies(),
            sorted(variants, key=lambda variant: -variant.tallies.overall.played),
            {level: self.tallies("ended_level = ?", [level]) for level in levels},
            self._placings(variants),
            self._matches(),
            self.results(RECENT),
            self._mean_scores(levels),
        )

    def _mean_scores(self, levels: Collection[str]) -> dict[str, float]:
        query = "SELECT ended_level, avg(ended_score) FROM results WHERE ended_score IS NOT NULL GROUP BY 1"
        means = dict(self._sql.execute(query)) if levels else {}
        return {level: means[level] for level in levels if level in means}

    def _placings(self, variants: Iterable[Variant]) -> list[int]:
        seats = max((self._game.rules(each.options).seats for each in variants), default=self._game.rules().seats)
        counts = dict(self._sql.execute("SELECT placing, count(*) FROM results JOIN detail USING (id) GROUP BY 1"))
        return [counts.get(place, 0) for place in range(1, seats + 1)] if seats > 1 else []

    def _matches(self) -> Matches:
        """A match counts once, by how it finally ends. One that was given up counts as played, and not as won."""
        rounds = "results JOIN detail USING (id) WHERE round IS NOT NULL ORDER BY results.rowid"
        endings: list[bool | None] = []
        last_deal = None
        for number, deal, won in self._sql.execute(f"SELECT round, deal, match_won FROM {rounds}"):
            # A first round that was restarted has the same deal again.
            if not endings or (number == 1 and deal != last_deal):
                endings.append(None)
            endings[-1], last_deal = won, deal
        unfinished = "NOT over AND (round > 1 OR round = 1 AND result IS NOT NULL)"
        goes_on = self._sql.execute(f"SELECT 1 FROM past JOIN detail USING (id) WHERE {unfinished}").fetchone()
        if goes_on and endings[-1:] == [None]:
            endings.pop()
        return Matches(len(endings), endings.count(True))

    # Variants.

    def _variant(self, options: Options) -> Variant:
        game, (in_variant, values) = self._game, self._in_variant(options)
        scored = f"FROM results WHERE ended_score IS NOT NULL AND {in_variant}"
        query = f"SELECT ended_assisted, {self._best}(ended_score) {scored} GROUP BY 1"
        scores = {bool(assisted): score for assisted, score in self._sql.execute(query, values)}
        best_score = (min if game.rules.fewest_points_win else max)(scores.values(), default=None)
        ends = f"FROM results JOIN detail USING (id) WHERE match_total IS NOT NULL AND {in_variant}"
        totals = self._sql.execute(f"SELECT round, {self._best}(match_total) {ends} GROUP BY 1", values)
        best_matches = {} if game.levels else dict(totals)
        bankroll = self.bankroll(options) if game.has_bankroll(options) else None
        return Variant(options, self.tallies(in_variant, values), scores, best_score, bankroll, best_matches)

    @cached_property
    def _variants(self) -> Mapping[str, Options]:
        """The house rules, by each text that they are stored as. An earlier release may have had fewer rules."""
        texts = self._sql.execute("SELECT DISTINCT options FROM results").fetchall()
        return {stored: self._rules(stored).options for (stored,) in texts}

    def _in_variant(self, options: Options) -> tuple[str, list[str]]:
        """An SQL condition for the games under these house rules, and the values for its marks."""
        texts = [stored for stored, its_options in self._variants.items() if its_options == options]
        return f"options IN ({', '.join('?' * len(texts))})", texts

    def _rules(self, stored: str) -> Rules[Any]:
        try:
            return self._game.rules(read_json(stored, dict))
        except Unreadable:
            return self._game.rules()

    @property
    def _best(self) -> str:
        """The SQL function that finds the best of several scores."""
        return "min" if self._game.rules.fewest_points_win else "max"


def _tally(letters: str, counted: str, best_seconds: float | None, fewest_moves: int | None) -> Tally:
    """Tally the games whose letter is among `counted`. The other games end its streaks."""
    wins, losses = ([letter for letter in counted if letter.upper() == kind] for kind in "WL")
    played, won, lost = (sum(map(letters.count, each)) for each in (counted, wins, losses))
    return Tally(played, won, lost, *streaks(letters, "".join(wins)), best_seconds, fewest_moves)


def _least(*numbers: N | None) -> N | None:
    return min((number for number in numbers if number is not None), default=None)
