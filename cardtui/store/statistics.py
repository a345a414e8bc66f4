"""The figures of one game's statistics, and their JSON."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from cardtui.engine import Options
from cardtui.engine.words import count
from cardtui.store.saves import Verdict

if TYPE_CHECKING:
    from cardtui.store.details import Details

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
    options: Options
    details: Details
    seats: int

    def to_json(self) -> dict[str, object]:
        fields = {name: value for name, value in self._asdict().items() if name not in ("details", "seats")}
        rounded = {"seconds": round(self.seconds, 1), "ended": int(self.ended), "feats": sorted(self.feats)}
        return fields | rounded | {"placing": self.details.placing, "daily": self.details.day}


class Tally(NamedTuple):
    """Games that were neither won nor lost are in `played` only. The best time and fewest moves are of wins."""

    played: int
    won: int
    lost: int
    streak: int
    best_streak: int
    best_seconds: float | None
    fewest_moves: int | None

    @property
    def rate(self) -> str:
        """The share of wins. It reads 0% or 100% only if that is exact."""
        if not self.played:
            return "-"
        least, most = min(1, self.won), 100 - min(1, self.played - self.won)
        return f"{min(max(round(100 * self.won / self.played), least), most)}%"

    def to_json(self) -> dict[str, object]:
        return self._asdict() | {"best_seconds": None if self.best_seconds is None else round(self.best_seconds, 1)}


class Tallies(NamedTuple):
    """The figures of some games."""

    overall: Tally
    unassisted: Tally
    """An assisted game ends this streak, or asking for a hint would save it from any loss."""
    assisted: Tally
    letters: str
    """W, L or D for each game, oldest first. An assisted game has a small letter."""

    @property
    def all_in_words(self) -> str:
        """For example, `Won 4 of 5 games (80%), 3 in a row`."""
        overall = self.overall
        return f"Won {overall.won} of {count(overall.played, 'game')} ({overall.rate}){_in_a_row(overall)}"

    @property
    def unassisted_in_words(self) -> str:
        """It is "" until there is an unassisted win."""
        return count(self.unassisted.won, "unassisted win") + _in_a_row(self.unassisted) if self.unassisted.won else ""

    @property
    def in_words(self) -> str:
        return " ".join(f"{words}." for words in (self.all_in_words, self.unassisted_in_words) if words)


def _in_a_row(tally: Tally) -> str:
    return f", {tally.streak} in a row" if tally.streak > 1 else ""


def streaks(letters: str, wins: str) -> tuple[int, int]:
    """The present streak and the longest. Any letter that is not among `wins` ends one."""
    longest = max(map(len, re.findall(f"[{wins}]+", letters)), default=0)
    return len(letters) - len(letters.rstrip(wins)), longest


class Variant(NamedTuple):
    """The games under one choice of house rules."""

    options: Options
    tallies: Tallies
    best_scores: Mapping[bool, int]
    """The best score of the assisted games, and of the others. Lost games have a score too."""
    best_score: int | None
    bankroll: int | None
    best_matches: Mapping[int, int]
    """The best total in a match of a patience, by its number of rounds."""

    def to_json(self) -> dict[str, object]:
        scores = {"best_score": self.best_score, "bankroll": self.bankroll, "best_matches": self.best_matches or None}
        figures = self.tallies.overall.to_json() | {"unassisted": self.tallies.unassisted.to_json()}
        return {"options": self.options, **figures, **{name: each for name, each in scores.items() if each is not None}}


class Matches(NamedTuple):
    played: int
    won: int


class PersonalBests(NamedTuple):
    """What a game that has just ended is compared with. A best is None if no other game has set one."""

    seconds: float | None
    moves: int | None
    score: int | None
    tallies: Tallies
    """All games so far, this one included."""


class Statistics(NamedTuple):
    tallies: Tallies
    by_variant: Sequence[Variant]
    """The variant that was played most comes first."""
    by_level: Mapping[str, Tallies]
    """By the weakest opponent's level. It is empty for a patience."""
    placings: Sequence[int]
    """How often the player was first, second and so on. It is empty for a patience."""
    matches: Matches
    recent: Sequence[Result]
    """The latest games, oldest first."""
    mean_scores: Mapping[str, float]
    """The mean score against each level, in a game with opponents and points."""

    def to_json(self) -> dict[str, object]:
        overall, unassisted, assisted, _ = self.tallies
        levels = self.by_level.items()
        best_scores = [
            {"score": variant.best_scores[is_assisted], "options": variant.options, "assisted": is_assisted}
            for is_assisted in (False, True)
            for variant in self.by_variant
            if is_assisted in variant.best_scores
        ]
        figures = unassisted.to_json() | {
            "all_games": overall.played,
            "by_level": {level: each.unassisted.to_json() for level, each in levels if each.unassisted.played},
            "assisted": assisted.to_json(),
            "best_scores": best_scores,
            "recent": [result.to_json() for result in self.recent],
            "overall": overall.to_json(),
            "by_variant": [variant.to_json() for variant in self.by_variant],
        }
        if self.placings:
            figures["overall_by_level"] = {level: each.overall.to_json() for level, each in levels}
            figures |= {"placings": list(self.placings), "matches": self.matches._asdict()}
        if self.mean_scores:
            figures["mean_scores"] = {level: round(mean, 2) for level, mean in self.mean_scores.items()}
        return figures
