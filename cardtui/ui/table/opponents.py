"""The opponents' turns: thought out on another thread, and made at a pace that a person can follow."""

from __future__ import annotations

from collections.abc import Callable

from cardtui.engine import Move
from cardtui.ui.shell import Cancel, Shell
from cardtui.ui.table.session import Session

PACES = {"instant": 0.0, "quick": 0.4, "steady": 0.9, "slow": 1.8}


class Opponents:
    def __init__(self, shell: Shell, session: Session, play: Callable[[tuple[Move, ...]], None]) -> None:
        self.shell, self.session, self._play = shell, session, play
        self.skipping = False
        """The player is out, and has asked for the rest at once."""
        self._question: object = None
        self._answer: tuple[Move, ...] | None = None
        self._pause: Cancel | None = None

    @property
    def busy(self) -> bool:
        return self._question is not None

    def begin(self) -> None:
        """Have the seat to move think, if it is an opponent's."""
        self.stop()
        session = self.session
        if session.to_move or session.state.outcome:
            self.skipping = False
            return
        question = self._question = object()
        view, rng = session.match.view(), session.match.rng()

        def think() -> tuple[Move, ...]:
            return session.ask(lambda coach: coach.play(view, session.level, rng) if question is self._question else ())

        def answered(moves: tuple[Move, ...]) -> None:
            # An answer for a position that has been left is dropped.
            if question is self._question:
                self._answer = moves
                self._move_if_ready()

        if (pace := PACES[self.shell.settings.pace]) and not (self.skipping or self.shell.impatient):
            self._pause = self.shell.later(pace, self.hurry)
        self.shell.think(think, answered)

    def hurry(self) -> None:
        """End the pause."""
        if self._pause:
            self._pause()
            self._pause = None
        self._move_if_ready()

    def stop(self) -> None:
        self._question, self._answer = None, None
        self.hurry()

    def _move_if_ready(self) -> None:
        if self._answer is not None and not self._pause:
            moves, self._question, self._answer = self._answer, None, None
            self._play(moves)
