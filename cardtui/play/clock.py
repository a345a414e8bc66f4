"""The time that a game has taken."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from cardtui.engine import Match
from cardtui.play import history
from cardtui.play.game_info import GameInfo


class GameClock:
    """While it is running, it adds to `info.seconds`. Call `update` before every change to the match."""

    def __init__(self, info: GameInfo, match: Match[Any], people: Sequence[int], now: Callable[[], float]) -> None:
        self._info, self._match, self._people, self._now = info, match, people, now
        self._updated_at: float | None = None

    def start(self) -> None:
        self._updated_at = self._now()

    def stop(self) -> bool:
        """Returns whether time was being counted, and so needs to be saved."""
        self.update()
        was_running, self._updated_at = self._updated_at is not None, None
        return was_running and self._counts_time

    def update(self) -> None:
        if self._updated_at is not None:
            now = self._now()
            if self._counts_time:
                self._info.seconds += now - self._updated_at
            self._updated_at = now

    @property
    def _counts_time(self) -> bool:
        """Time counts from a person's first move, even if that is undone, until the game is over."""
        return not self._match.outcome and any(history.has_moved(self._match, seat) for seat in self._people)
