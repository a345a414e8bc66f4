"""The time that a person has for one turn."""

from __future__ import annotations

from collections.abc import Callable

from cardtui.table import history
from cardtui.table.scheduler import Cancel, Scheduler
from cardtui.table.table import Table

WARNING = 10
"""Seconds before the end. There is no running count, which would cost a slow link bytes all the time."""


class TurnLimit:
    def __init__(self, seconds: int, scheduler: Scheduler, changed: Callable[[], object]) -> None:
        """With no `seconds` there is no limit."""
        self._seconds, self._scheduler, self._changed = seconds, scheduler, changed
        self._turn: object = None
        self._timers: list[Cancel] = []
        self.is_close = self.is_up = False

    def follow(self, table: Table | None) -> None:
        """Each person's turn starts it afresh. With no table it rests."""
        turn = None
        if table and self._seconds and not table.match.outcome and (seat := table.match.state.turn) in table.people:
            turn = table, seat, history.turn_start(table.match, seat)
        if turn == self._turn:
            return
        self._turn, self.is_close, self.is_up = turn, False, False
        while self._timers:
            self._timers.pop()()
        if turn:
            self._timers.append(self._scheduler.later(self._seconds, self._run_out))
        if turn and self._seconds > WARNING:
            self._timers.append(self._scheduler.later(self._seconds - WARNING, self._warn))

    def _warn(self) -> None:
        self.is_close = True
        self._changed()

    def _run_out(self) -> None:
        self.is_close, self.is_up = False, True
        self._changed()
