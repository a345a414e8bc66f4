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
        for place in awaited:
            if place.visitor and place not in self._awaited and not place.stand_in:
                place.quiet_since, place.nudged_at = self._scheduler.now(), None
        self._awaited = awaited
        self._set_timer()

    @property
    def idle(self) -> list[RoomSeat]:
        """The seats whose players may be nudged now."""
        return [place for place in self._awaited if _needs_a_nudge(place) and self._seconds_left(place) <= 0]

    @property
    def nudged(self) -> list[RoomSeat]:
        return [place for place in self._awaited if place.nudged_at is not None]

    @property
    def overdue(self) -> list[RoomSeat]:
        """The seats whose players the others may go on without."""
        return [place for place in self._awaited if not _needs_a_nudge(place) and self._seconds_left(place) <= 0]

    def has_just_lost_link(self, place: RoomSeat) -> bool:
        return place.is_away and not place.stepped_out and self._seconds_left(place) > 0

    def why_too_soon(self, asker: RoomSeat) -> str:
        """The refusal for a player who wants to go on while nobody is idle or overdue."""
        others = [place for place in self._awaited if place is not asker]
        if not others:
            return "The table is not waiting for anybody else."
        place = min(others, key=self._seconds_left)
        wait = count(round(self._wait_for(place)), "second")
        if _needs_a_nudge(place):
            return f"{place.name} can be nudged after doing nothing for {wait}."
        return f"{place.name} gets {wait} to come back before you can go on without them."

    def _wait_for(self, place: RoomSeat) -> float:
        return self._wait_seconds if place.nudged_at is None else self._wait_seconds / 2

    def _seconds_left(self, place: RoomSeat) -> float:
        since = place.quiet_since if place.nudged_at is None else place.nudged_at
        return since + self._wait_for(place) - self._scheduler.now()

    def _set_timer(self) -> None:
        self._cancel_timer()
        waits = [self._seconds_left(place) for place in self._awaited]
        if still_running := [wait for wait in waits if wait > 0]:
            self._cancel_timer = self._scheduler.later(min(still_running), self._time_passed)

    def _time_passed(self) -> None:
        # A player who has pressed a key meanwhile has more time.
        self._set_timer()
        self._changed()


def _needs_a_nudge(place: RoomSeat) -> bool:
    return bool(place.visitor) and place.nudged_at is None
