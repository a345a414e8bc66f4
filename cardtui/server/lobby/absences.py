"""Tracking the players who hold a table up: those who are away, and those who are connected but idle."""

from __future__ import annotations

from collections.abc import Callable

from cardtui.engine.words import count
from cardtui.play.scheduler import Cancel, Scheduler
from cardtui.server.lobby.visitors import RoomSeat


class Absences:
    """A player who is away is overdue after `wait_seconds`.

    An idle player may be nudged after that time, and is overdue if they do not answer within half as long again.
    """

    def __init__(self, wait_seconds: float, scheduler: Scheduler, changed: Callable[[], object]) -> None:
        """`changed` is called when somebody has become idle or overdue."""
        self._wait_seconds, self._scheduler, self._changed = wait_seconds, scheduler, changed
        self._awaited: list[RoomSeat] = []
        self._cancel_timer: Cancel = lambda: None

    def follow(self, awaited: list[RoomSeat]) -> None:
        """Take note of whom the table waits for now. Nobody is idle while they are only waiting for others."""
        for seat in awaited:
            if seat.visitor and seat not in self._awaited and not seat.stand_in:
                seat.quiet_since, seat.nudged_at = self._scheduler.now(), None
        self._awaited = awaited
        self._set_timer()

    @property
    def idle(self) -> list[RoomSeat]:
        """The seats whose players may be nudged now."""
        return [seat for seat in self._awaited if _needs_a_nudge(seat) and self._seconds_left(seat) <= 0]

    @property
    def nudged(self) -> list[RoomSeat]:
        return [seat for seat in self._awaited if seat.nudged_at is not None]

    @property
    def overdue(self) -> list[RoomSeat]:
        """The seats whose players the others may go on without."""
        return [seat for seat in self._awaited if not _needs_a_nudge(seat) and self._seconds_left(seat) <= 0]

    def has_just_lost_link(self, seat: RoomSeat) -> bool:
        return seat.is_away and not seat.stepped_out and self._seconds_left(seat) > 0

    def why_too_soon(self, asker: RoomSeat) -> str:
        """The refusal for a player who wants to go on while nobody is idle or overdue."""
        others = [seat for seat in self._awaited if seat is not asker]
        if not others:
            return "The table is not waiting for anybody else."
        seat = min(others, key=self._seconds_left)
        wait = count(round(self._wait_for(seat)), "second")
        if _needs_a_nudge(seat):
            return f"{seat.name} can be nudged after doing nothing for {wait}."
        return f"{seat.name} gets {wait} to come back before you can go on without them."

    def _wait_for(self, seat: RoomSeat) -> float:
        return self._wait_seconds if seat.nudged_at is None else self._wait_seconds / 2

    def _seconds_left(self, seat: RoomSeat) -> float:
        since = seat.quiet_since if seat.nudged_at is None else seat.nudged_at
        return since + self._wait_for(seat) - self._scheduler.now()

    def _set_timer(self) -> None:
        self._cancel_timer()
        waits = [self._seconds_left(seat) for seat in self._awaited]
        if still_running := [wait for wait in waits if wait > 0]:
            self._cancel_timer = self._scheduler.later(min(still_running), self._time_passed)

    def _time_passed(self) -> None:
        # A player who has pressed a key meanwhile has more time.
        self._set_timer()
        self._changed()


def _needs_a_nudge(seat: RoomSeat) -> bool:
    return bool(seat.visitor) and seat.nudged_at is None
