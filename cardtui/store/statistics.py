"""The figures of one game's statistics, and how they are put into words and JSON."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, NamedTuple

from cardtui.engine import Options
from cardtui.engine.words import count
from cardtui.games import Game
from cardtui.store.saves import Verdict

KEPT_ON_RESET = "Achievements, solved puzzles, daily streaks and games in progress stay."


class Result(NamedTuple):
    """How one game ended."""

    id: str
    deal: int | None
    level: str
    result: Verdict
    assisted: bool
    seconds: float
    moves: int
    ended: float
    """The time of the ending, in seconds since 1970."""
    feats: frozenset[str]
    score: int | None


@dataclass(frozen=True)
class Tally:
    """Games that were neither won nor lost are in `played` only. The best time and fewest moves are of wins."""

    played: int
    won: int
    lost: int
    streak: int
    best_streak: int
    best_seconds: float | None
    fewest_moves: int | None

    def to_json(self) -> dict[str, object]:
        figures = {field.name: getattr(self, field.name) for field in fields(Tally)}
        return figures | {"best_seconds": None if self.best_seconds is None else round(self.best_seconds, 1)}


class PersonalBests(NamedTuple):
    """What a game that has just ended is compared with. A best is None if no other game has set one."""

    seconds: float | None
    moves: int | None
    score: int | None
    streak: int
    """The unassisted wins in a row, this game included."""
    best_streak: int


class Best(NamedTuple):
    score: int
    options: Options
    assisted: bool


@dataclass(frozen=True)
class Statistics(Tally):
    """The inherited fields are the tally of the unassisted games."""

    by_level: dict[str, Tally]
    """The unassisted games by the opponents' level. It is empty for a patience."""
    assisted: Tally
    recent: tuple[Result, ...]
    """The latest games, assisted or not, oldest first."""
    all_by_level: Mapping[str, int]
    """The number of games at each level, assisted or not."""
    best_scores: tuple[Best, ...] = ()
    """The best score for each choice of house rules. The unassisted scores come first."""

    @property
    def all_games(self) -> int:
        return self.played + self.assisted.played

    @property
    def headline(self) -> str:
        """The wins are counted out of all games, so that neither an undo nor a late hint can hide a loss."""
        share = f" ({self.won / self.all_games:.0%})" if self.all_games else ""
        return f"Won {self.won} of {count(self.all_games, 'game')} unassisted{share}"

    def to_json(self) -> dict[str, object]:
        return super().to_json() | {
            "all_games": self.all_games,
            "by_level": {level: tally.to_json() for level, tally in self.by_level.items()},
            "assisted": self.assisted.to_json(),
            "best_scores": [best._asdict() for best in self.best_scores],
            "recent": [_result_as_json(game) for game in self.recent],
        }

    def best_in_words(self, game: Game[Any]) -> str:
        """Return a text like `Best score: 645; 208 (Vegas, assisted)`, or "" if there is no score."""
        scores = []
        for score, options, assisted in self.best_scores:
            unusual = (each for each in game.rules.house_rules if options.get(each.name, each.default) != each.default)
            how = [game.rule_in_words(each, options[each.name]) for each in unusual]
            how += ["assisted"] * assisted
            scores.append(f"{score} ({', '.join(how)})" if how else str(score))
        return f"Best score: {'; '.join(scores)}" if scores else ""


def _result_as_json(game: Result) -> dict[str, object]:
    rounded = {"seconds": round(game.seconds, 1), "ended": int(game.ended)}
    return game._asdict() | rounded | {"feats": sorted(game.feats)}
