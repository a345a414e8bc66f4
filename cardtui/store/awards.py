"""Which achievements the results have earned."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING, Any, NamedTuple

from cardtui.engine import PLAYER, Match
from cardtui.games import Game
from cardtui.games.achievements import Achievement

if TYPE_CHECKING:
    from cardtui.store.history import History
    from cardtui.store.store import Store


class Progress(NamedTuple):
    achievement: Achievement[Any]
    have: int
    """The wins so far. For a streak that is not yet earned, this is the present streak."""
    need: int
    earned: bool


def feats_of(game: Game[Any], match: Match[Any], level: str) -> frozenset[str]:
    """Return the keys of the feats in a match, for `Save.feats`. There are none unless the player has won."""
    winners = match.outcome.winners if match.outcome else match.state.out[:1]
    if PLAYER not in winners:
        return frozenset()
    return frozenset(each.key for each in game.achievements() if each.feat and each.feat(match, level))


def progress(game: Game[Any], history: History, recorded: Collection[str]) -> list[Progress]:
    """Return how far each achievement has got. One whose key is `recorded` stays earned, whatever the results."""
    listed = []
    for achievement in game.achievements():
        wins = history.wins(achievement.key if achievement.feat else None)
        have, best = (wins.streak, wins.best_streak) if achievement.streak else (wins.total, wins.total)
        earned = achievement.key in recorded or best >= achievement.wins
        listed.append(Progress(achievement, achievement.wins if earned else have, achievement.wins, earned))
    return listed


def award(game: Game[Any], store: Store) -> list[Achievement[Any]]:
    """Record and return what has been newly earned. Call it after saving a win, but never on the event loop."""
    if store.earned(game.name).issuperset(achievement.key for achievement in game.achievements()):
        return []
    listed = store.read_history(game.name, lambda history: progress(game, history, ()))
    new_keys = store.earn(game.name, [each.achievement.key for each in listed if each.earned])
    return [each.achievement for each in listed if each.achievement.key in new_keys]
