"""A table's running score, which goes on through rematches and changes of game."""

from __future__ import annotations

import time
from collections.abc import Mapping
from typing import Any, NamedTuple

from cardtui.engine.words import count
from cardtui.server.club.past_games import FinishedGame
from cardtui.settings.names import read_name

BREAK_HOURS = 6
"""The score starts afresh after so long without a game."""
MOST_NAMES = 12


class Tonight(NamedTuple):
    games: int = 0
    wins: Mapping[str, int] = {}
    """Each person's wins, by their name at the table. The latest players are last."""
    last_game: float = 0

    @property
    def is_over(self) -> bool:
        return time.time() - self.last_game > BREAK_HOURS * 3600

    def after(self, game: FinishedGame) -> Tonight:
        games, wins = (0, {}) if self.is_over else (self.games, dict(self.wins))
        for seat in game.seats:
            if not seat.level:
                wins[seat.name] = wins.pop(seat.name, 0) + seat.won
        return Tonight(games + 1, dict(list(wins.items())[-MOST_NAMES:]), game.ended)

    def wins_of(self, name: str) -> int:
        return 0 if self.is_over else self.wins.get(name, 0)

    @property
    def words(self) -> str:
        """It is "" before the first game has ended."""
        best_first = sorted(self.wins.items(), key=lambda item: -item[1])
        score = ", ".join(f"{name} {wins}" for name, wins in best_first)
        return "" if self.is_over else f"Wins tonight, in {count(self.games, 'game')}: {score}."

    @classmethod
    def from_json(cls, stored: Any) -> Tonight:
        games, wins, last_game = stored
        return cls(int(games), {read_name(name): int(number) for name, number in wins.items()}, float(last_game))
