"""What the statistics pages and `cardtui stats` tell, as sentences and as the rows of tables."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import compress
from typing import Any, NamedTuple

from cardtui.engine.words import clock, count, ordinal
from cardtui.games import Game
from cardtui.play.daily import Days, days_of
from cardtui.play.puzzles import Puzzles
from cardtui.store.awards import Progress, progress
from cardtui.store.history import History
from cardtui.store.statistics import Result, Statistics, Tallies, Tally
from cardtui.store.store import Store

NO_GAMES = "No game has been finished yet."
NO_GAMES_ALONE = "You have finished no game alone yet."
_TREND_WINDOWS = (5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000)
_WINDOWS_IN_A_TREND = 8
_FEWEST_FOR_A_TREND = 10


class FigureRows(NamedTuple):
    """The first column names each row, and the others hold figures."""

    titles: Sequence[str]
    rows: Sequence[Sequence[str]]


class GameTotals(NamedTuple):
    """One game's wins and achievements, for the pages that show all games."""

    game: Game[Any]
    tallies: Tallies
    achievements: Sequence[Progress]

    @property
    def earned(self) -> int:
        return sum(each.earned for each in self.achievements)


def read_totals(games: Sequence[Game[Any]], store: Store) -> list[GameTotals]:
    """This reads each game's history, so it is not for the event loop."""
    with store.one_snapshot():
        earned = {game: store.earned(game.name) for game in games}
        in_memory = store.games_played()

    def read(game: Game[Any], history: History) -> GameTotals:
        return GameTotals(game, history.tallies(), progress(game, history, earned[game]))

    def read_unplayed(empty: History) -> dict[Game[Any], GameTotals]:
        played = {*in_memory, *empty.games_stored()}
        return {game: read(game, empty) for game in games if game.name not in played}

    # Most players have played few of the games, and the empty history of no game serves for all the others.
    unplayed = store.read_history("", read_unplayed)
    return [unplayed.get(game) or store.read_history(game.name, partial(read, game)) for game in games]


def overview(all_totals: Sequence[GameTotals]) -> FigureRows:
    rows = []
    for totals in all_totals:
        overall, unassisted, *_ = totals.tallies
        figures = overall.played, overall.won, overall.rate, overall.streak, unassisted.won
        cells = map(str, figures) if overall.played else ["-"] * len(figures)
        rows.append((totals.game.title, *cells, f"{totals.earned} of {len(totals.achievements)}"))
    return FigureRows(("game", "played", "won", "win rate", "streak", "won unassisted", "achievements"), rows)


def overview_in_words(all_totals: Sequence[GameTotals]) -> str:
    played = sum(each.tallies.overall.played for each in all_totals)
    won = sum(each.tallies.overall.won for each in all_totals)
    unassisted = sum(each.tallies.unassisted.won for each in all_totals)
    honour = f", {unassisted} of them unassisted" if unassisted else ""
    return f"Won {won} of {count(played, 'game')}{honour}." if played else NO_GAMES


class Trend(NamedTuple):
    """The win rate over time. At each point it is that of the `window` games up to there."""

    letters: str
    window: int

    @classmethod
    def of(cls, letters: str) -> Trend | None:
        if len(letters) < _FEWEST_FOR_A_TREND:
            return None
        window = max(
            size for size in _TREND_WINDOWS if size <= max(len(letters) // _WINDOWS_IN_A_TREND, _TREND_WINDOWS[0])
        )
        return cls(letters.upper(), window)

    def rates(self, points: int) -> list[float]:
        """The rates at evenly spread points, from the first full window to the latest game."""
        spread = (len(self.letters) - self.window) / max(1, points - 1)
        return [self._won(self.window + round(point * spread)) / self.window for point in range(points)]

    def _won(self, end: int) -> int:
        return self.letters.count("W", end - self.window, end)

    @property
    def words(self) -> str:
        now, before = self._won(len(self.letters)), self._won(len(self.letters) - self.window)
        change = "the same as" if now == before else f"{'up' if now > before else 'down'} from {before}"
        return f"Won {now} of the last {self.window}, {change} in the {self.window} before."


class Report(NamedTuple):
    """All that is told about one game."""

    game: Game[Any]
    statistics: Statistics
    achievements: Sequence[Progress]
    days: Days
    days_won: int
    puzzle_days: Days
    puzzles: Puzzles
    shared: str = ""
    """A visitor's results at the server's shared tables, which the other figures leave out."""

    @classmethod
    def of(cls, game: Game[Any], store: Store) -> Report:
        """This reads the game's history, so it is not for the event loop."""
        return store.read_history(game.name, lambda history: cls.read(game, store, history))

    @classmethod
    def read(cls, game: Game[Any], store: Store, history: History) -> Report:
        achievements = progress(game, history, store.earned(game.name))
        days = days_of(store, game), len(history.days_won()), days_of(store, game, is_puzzle=True)
        return cls(game, history.statistics(), achievements, *days, Puzzles(store, game))

    @property
    def totals(self) -> GameTotals:
        return GameTotals(self.game, self.statistics.tallies, self.achievements)

    def table(self) -> FigureRows:
        """The figures of all games, of the unassisted ones, and of each variant and level."""
        game, (tallies, variants, levels, *_) = self.game, self.statistics
        # Scores under different house rules cannot be compared.
        only = variants[0] if len(variants) == 1 else None
        rows = [
            ("All games", tallies.overall, only.best_score if only else None),
            ("Unassisted", tallies.unassisted, only.best_scores.get(False) if only else None),
        ]
        if len(variants) > 1 or (only and game.unusual_rules(only.options)):
            rows += [(game.variant_name(each.options), each.tallies.overall, each.best_score) for each in variants]
        rows += [(f"against {level}", each.overall, None) for level, each in levels.items()]
        titles = ["", "played", "won", "win rate", "streak", "best streak", "best time", "fewest moves", "best score"]
        cells = [(name, *_figures(tally), _or_dash(score)) for name, tally, score in rows]
        applies = {"fewest moves": game.counts_moves, "best score": any(variant.best_scores for variant in variants)}
        shown = [applies.get(title, True) for title in titles]
        return FigureRows(list(compress(titles, shown)), [tuple(compress(row, shown)) for row in cells])

    def sentences(self) -> Iterator[str]:
        """The facts that are not in the table."""
        game, statistics = self.game, self.statistics
        if self.shared:
            yield f"{self.shared}."
        if any(statistics.placings) and len(statistics.placings) > 2:
            places = [f"{times} {ordinal(place)}" for place, times in enumerate(statistics.placings, 1) if times]
            yield f"Placings: {', '.join(places)}."
        if statistics.placings and statistics.matches.played:
            yield f"Won {statistics.matches.won} of {count(statistics.matches.played, 'match', 'matches')}."
        if means := [f"{mean:.1f} against {level}" for level, mean in statistics.mean_scores.items()]:
            yield f"Points a {game.rules.round_name}: {', '.join(means)}."
        for variant in statistics.by_variant:
            name = game.variant_name(variant.options)
            if variant.bankroll is not None:
                yield f"Bankroll: {variant.bankroll} ({name})."
            for rounds, total in variant.best_matches.items():
                yield f"Best match of {count(rounds, game.rules.round_name)}: {total}{f' ({name})' if name else ''}."
        if self.days.done:
            yield f"{self.days.words}. Won on {self.days_won} of {count(len(self.days.done), 'day')}."
        if self.puzzle_days.done:
            yield f"{self.puzzle_days.words}."
        if self.puzzles.solved:
            yield f"{self.puzzles.words}."


def result_in_words(result: Result) -> str:
    """For example, `won` or `2nd of 4`."""
    seats, placing = result.seats, result.details.placing or 0
    if result.result != "won" and seats > 2 and 1 <= placing <= seats:
        return f"{placing}{ordinal(placing)[-2:]} of {seats}"
    return "draw" if result.result == "drawn" else result.result


def result_as_letter(result: Result) -> str:
    """W for a win, L for a loss, D for a draw, or the digit of a placing."""
    return result_in_words(result)[0].upper()


def _figures(tally: Tally) -> Iterator[str]:
    best_time = None if tally.best_seconds is None else clock(tally.best_seconds)
    figures = tally.played, tally.won, tally.rate, tally.streak, tally.best_streak, best_time, tally.fewest_moves
    return map(_or_dash, figures)


def _or_dash(figure: object) -> str:
    return "-" if figure is None else str(figure)
