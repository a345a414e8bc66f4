"""All that the statistics page and `cardtui stats` tell about one game."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from cardtui.games import Game
from cardtui.play.daily import Days, days_of
from cardtui.play.puzzles import Puzzles
from cardtui.store.awards import Progress, progress
from cardtui.store.statistics import Statistics
from cardtui.store.store import Store


class Report(NamedTuple):
    game: Game[Any]
    statistics: Statistics
    achievements: Sequence[Progress]
    days: Days
    puzzles: Puzzles

    @classmethod
    def of(cls, game: Game[Any], store: Store) -> Report:
        """This reads the game's history, so it is not for the event loop."""
        earned = store.earned(game.name)
        statistics, achievements = store.read_history(
            game.name, lambda history: (history.statistics(), progress(game, history, earned))
        )
        return cls(game, statistics, achievements, days_of(store, game), Puzzles(store, game))
