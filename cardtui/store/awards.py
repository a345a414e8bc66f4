"""Which achievements the results have earned."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from cardtui.engine import PLAYER, Match
from cardtui.games import Game
from cardtui.games.achievements import Achievement
from cardtui.store.statistics import streaks
from cardtui.store.store import Result, Store


class Progress(NamedTuple):
    achievement: Achievement[Any]
    have: int
    """For a streak not yet earned, the present one."""
    need: int
    earned: bool


def feats_of(game: Game[Any], match: Match[Any], level: str) -> frozenset[str]:
    """The keys of the feats in a match, for `Save.feats`. There are none unless the player has won."""
    winners = match.outcome.winners if match.outcome else match.state.out[:1]
    if PLAYER not in winners:
        return frozenset()
    return frozenset(each.key for each in game.achievements() if each.feat and each.feat(match, level))


def progress(game: Game[Any], store: Store) -> list[Progress]:
    return _progress(game, store.results(game.name), store.earned(game.name))


def award(game: Game[Any], store: Store) -> list[Achievement[Any]]:
    """Record and return what has been newly earned. Call it after saving a win."""
    kept = store.earned(game.name)
    if all(achievement.key in kept for achievement in game.achievements()):
        return []  # A long history need not be read.
    standings = _progress(game, store.results(game.name), kept)
    new = [each.achievement for each in standings if each.earned and each.achievement.key not in kept]
    store.earn(game.name, (achievement.key for achievement in new))
    return new


def _progress(game: Game[Any], results: Sequence[Result], kept: set[str]) -> list[Progress]:
    return [_standing(achievement, results, achievement.key in kept) for achievement in game.achievements()]


def _standing(achievement: Achievement[Any], results: Sequence[Result], kept: bool) -> Progress:
    def counts(game: Result) -> bool:
        return game.result == "won" and not game.assisted and (not achievement.feat or achievement.key in game.feats)

    have, best = streaks(results, counts) if achievement.streak else (sum(map(counts, results)),) * 2
    earned = kept or best >= achievement.wins
    return Progress(achievement, achievement.wins if earned else have, achievement.wins, earned)
