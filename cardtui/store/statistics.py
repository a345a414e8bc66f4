"""A game's record, worked out from its results."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any, NamedTuple

from cardtui.engine import Options
from cardtui.engine.words import count
from cardtui.games import Game
from cardtui.store.merge import Result

RECENT = 20
KEPT_ON_RESET = "Achievements, solved puzzles, daily streaks and games in progress stay."


@dataclass(frozen=True)
class Tally:
    """Games that were neither won nor lost are in `played` only. The bests are of wins."""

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


class Best(NamedTuple):
    score: int
    options: Options
    assisted: bool


@dataclass(frozen=True)
class Statistics(Tally):
    """The tally of the unassisted games, with the rest beside it."""

    by_level: dict[str, Tally]
    """Unassisted games by the opponents' level. Empty for a patience."""
    assisted: Tally
    recent: tuple[Result, ...]
    """The last games of every kind, oldest first."""
    all_by_level: Mapping[str, int]
    """How many games of every kind there were at each level."""
    best_scores: tuple[Best, ...] = ()
    """For each choice of house rules, the unassisted one first."""

    @property
    def all_games(self) -> int:
        return self.played + self.assisted.played

    @property
    def headline(self) -> str:
        """Out of all games, so that neither an undo nor a late hint can hide a loss."""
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
        """`Best score: 645; 208 (scoring Vegas, assisted)`, or nothing."""
        scores = []
        for score, options, assisted in self.best_scores:
            unusual = (each for each in game.rules.house_rules if options.get(each.name, each.default) != each.default)
            how = [game.rule_in_words(each, options[each.name]) for each in unusual]
            how += ["assisted"] * assisted
            scores.append(f"{score} ({', '.join(how)})" if how else str(score))
        return f"Best score: {'; '.join(scores)}" if scores else ""


def _result_as_json(game: Result) -> dict[str, object]:
    rounded = {"seconds": round(game.seconds, 1), "ended": int(game.ended)}
    return game._asdict() | rounded | {"feats": sorted(game.feats), "score": game.score.points if game.score else None}


def summarise(results: Sequence[Result]) -> Statistics:
    """`results` come oldest first."""
    levels = dict.fromkeys(game.level for game in results if game.level and not game.assisted)
    return Statistics(
        **vars(_tally(results)),
        by_level={level: _tally([game for game in results if game.level == level]) for level in levels},
        assisted=_tally(results, assisted=True),
        recent=tuple(results[-RECENT:]),
        all_by_level=Counter(game.level for game in results),
        best_scores=_best_scores(results),
    )


def _best_scores(results: Sequence[Result]) -> tuple[Best, ...]:
    """Lost games count too, as nearly all are under some scorings."""
    best: dict[object, Best] = {}
    for game in sorted(results, key=lambda game: game.assisted):
        if game.score:
            kind = game.assisted, frozenset(game.score.options.items())
            if kind not in best or game.score.points > best[kind].score:
                best[kind] = Best(game.score.points, game.score.options, game.assisted)
    return tuple(best.values())


def streaks(results: Iterable[Result], extends: Callable[[Result], bool]) -> tuple[int, int]:
    """The present streak and the longest. Any game that does not extend a streak ends it."""
    streak = best = 0
    for game in results:
        streak = streak + 1 if extends(game) else 0
        best = max(best, streak)
    return streak, best


def _tally(results: Sequence[Result], assisted: bool = False) -> Tally:
    games = [game for game in results if game.assisted == assisted]
    wins = [game for game in games if game.result == "won"]
    # An assisted game ends a streak, or asking for a hint would save one from any loss.
    streak, best = streaks(results, lambda game: game.result == "won" and game.assisted == assisted)
    return Tally(
        played=len(games),
        won=len(wins),
        lost=sum(game.result == "lost" for game in games),
        streak=streak,
        best_streak=best,
        best_seconds=min((game.seconds for game in wins), default=None),
        fewest_moves=min((game.moves for game in wins), default=None),
    )
