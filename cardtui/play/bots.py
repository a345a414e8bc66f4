"""The bots' turns. They are worked out on another thread, and played at a pace that a person can follow."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from cardtui.engine import Move
from cardtui.play.scheduler import Cancel, Scheduler

if TYPE_CHECKING:
    from cardtui.games.coach import Coach

Moves = tuple[Move, ...]
Ask = Callable[[Callable[["Coach[Any]"], Moves]], Moves]

PACES = {"instant": 0.0, "quick": 0.4, "steady": 0.9, "slow": 1.8}
"""For each pace, how many seconds pass before a bot moves."""


class Bots:
    def __init__(self, scheduler: Scheduler, ask: Ask, play: Callable[[Moves], None]) -> None:
        self._scheduler, self._ask, self._play = scheduler, ask, play
        self._question: object = None
        self._answer: Moves | None = None
        self._cancel_pause: Cancel | None = None

    @property
    def busy(self) -> bool:
        return self._question is not None

    def begin(self, think: Callable[[Coach[Any]], Moves], pause: float) -> None:
        """The moves are played once both the thinking and the pause are over."""
        self.stop()
        question = self._question = object()

        def think_if_wanted(coach: Coach[Any]) -> Moves:
            return think(coach) if question is self._question else ()

        def answered(moves: Moves) -> None:
            # An answer for a position that has been left is dropped.
            if question is self._question:
                self._answer = moves
                self._move_if_ready()

        if pause:
            self._cancel_pause = self._scheduler.later(pause, self.hurry)
        self._scheduler.in_background(lambda: self._ask(think_if_wanted), answered)

    def hurry(self) -> None:
        """End the pause."""
        if self._cancel_pause:
            self._cancel_pause()
            self._cancel_pause = None
        self._move_if_ready()

    def stop(self) -> None:
        self._question = self._answer = None
        self.hurry()

    def _move_if_ready(self) -> None:
        if self._answer is not None and not self._cancel_pause:
            moves = self._answer
            self._question = self._answer = None
            self._play(moves)
