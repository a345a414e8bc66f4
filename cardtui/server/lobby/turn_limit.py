"""The time that a person has for one turn."""

from __future__ import annotations

from collections.abc import Callable

from cardtui.play import history
from cardtui.play.scheduler import Cancel, Scheduler
from cardtui.play.table import Table

_COUNTDOWN_STEP = 10
"""The countdown moves in steps of this many seconds, to save bytes on a slow link. The last step counts each second."""


class TurnLimit:
    def __init__(self, seconds: Callable[[], int], scheduler: Scheduler, changed: Callable[[], object]) -> None:
        """While `seconds` gives 0, there is no limit."""
        self._seconds, self._scheduler, self._changed = seconds, scheduler, changed
        self._turn: object = None
        self._stop: Cancel = lambda: None
        self.left: int | None = None
        """The seconds that are left, or None while no turn is being timed."""

    @property
    def is_nearly_up(self) -> bool:
        return self.left is not None and 0 < self.left <= min(_COUNTDOWN_STEP, self._seconds() // 2)

    @property
    def is_up(self) -> bool:
        return self.left == 0

    def follow(self, table: Table | None) -> None:
        """Restart the countdown if a person's turn has begun at this table. None stops it."""
        turn = _timed_turn(table) if table and self._seconds() else None
        if turn != self._turn:
            self._stop()
            self._turn, self.left = turn, None
            if turn:
                self._count_from(self._seconds())

    def _count_from(self, left: int) -> None:
        def step_on() -> None:
            self._count_from(left - step)
            self._changed()

        self.left, step = left, 1 if left <= _COUNTDOWN_STEP else left % _COUNTDOWN_STEP or _COUNTDOWN_STEP
        if left:
            self._stop = self._scheduler.later(step, step_on)


def _timed_turn(table: Table) -> object:
    """What tells this turn from the next, or None if no person has it. People who choose at once share one turn."""
    if not any(seat in table.people for seat in table.seats_to_move):
        return None
    seat = table.match.state.turn
    return table.info.id if table.early_moves.choosing else (table.info.id, seat, history.turn_start(table.match, seat))
