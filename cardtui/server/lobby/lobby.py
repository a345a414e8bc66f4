"""All the shared tables of one server."""

from __future__ import annotations

import logging
import secrets
import time
from collections.abc import Callable

from cardtui.engine.errors import quoted
from cardtui.engine.words import count
from cardtui.play.scheduler import Scheduler
from cardtui.server.lobby.archive import Archive
from cardtui.server.lobby.limits import Limits, RateLimitByAddress
from cardtui.server.lobby.room import Room
from cardtui.server.lobby.table_options import TableOptions
from cardtui.server.lobby.visitors import TABLE_CODE, LobbyRefusal, RoomSeat, Visitor, code_in, new_code

HOUR = 3600
KEPT_IN_PLAY, KEPT_OTHERWISE = 7 * 24 * HOUR, HOUR
"""Seconds for which a table with nobody at it is kept."""
_MOST_LISTED = 30
_NOTIFY_DELAY = 0.25

log = logging.getLogger("cardtui")


class Lobby:
    """Opens, finds and removes rooms. Its methods raise `LobbyRefusal` for what a visitor may not do."""

    def __init__(self, archive: Archive, new_scheduler: Callable[[], Scheduler], limits: Limits) -> None:
        """Each table gets a scheduler of its own, and so its own turn with the coaches."""
        self.archive, self._new_scheduler, self._limits = archive, new_scheduler, limits
        self.ssh_command = "ssh -t NAME@HOST"
        """The ssh command that reaches this server, to which a visitor adds a command such as `join CODE`."""
        self.needs_password = False
        self.listeners: set[Callable[[], object]] = set()
        """These callbacks are called soon after the list of tables has changed."""
        self._scheduler = new_scheduler()
        self._guesses = RateLimitByAddress(limits.guesses_a_minute, self._scheduler.now)
        self._listed_as: dict[Room, object] = {}
        self._notifying = self.is_closed = False
        self.rooms = {room.code: room for room in archive.read(self._new_room)}
        for seat in (seat for room in self.rooms.values() for seat in room.seats):
            seat.quiet_since = self._scheduler.now()

    def close(self) -> None:
        """Freeze the lobby as the server stops: the tables stay saved as they are now, whoever leaves afterwards."""
        self.is_closed = True

    def refresh_screens(self) -> None:
        for room in self.rooms.values():
            room.refresh_screens()

    def open(self, visitor: Visitor, options: TableOptions) -> Room:
        """Open a table, with the visitor in its first seat."""
        self._remove_expired()
        own = [room for room in self.rooms.values() if room.opened_from == visitor.address]
        if len(own) >= self._limits.per_address and not self._evict_one(own):
            raise LobbyRefusal(f"Your address has {count(len(own), 'table')} open and in use, and that is the limit.")
        # Another address's players may only have lost their link, so their game gets some time.
        spare = [room for room in self.rooms.values() if room in own or room.is_finished or _is_unused(room, HOUR)]
        if len(self.rooms) >= self._limits.tables and not self._evict_one(spare):
            raise LobbyRefusal(f"This server has {count(len(self.rooms), 'table')} open, and that is its limit.")
        while (code := new_code(TABLE_CODE)) in self.rooms or code in self.archive.unreadable:
            pass
        room = self.rooms[code] = self._new_room(code, options)
        room.opened_from = visitor.address
        log.info("table %s: %s opens it for %s", code, visitor.name, options.game.title)
        room.take_seat(visitor)
        return room

    def find(self, visitor: Visitor, typed: str) -> tuple[Room, RoomSeat | None]:
        """Find a room by its code or by a seat's code. In the second case the seat is returned too."""
        self._remove_expired()
        code = code_in(typed)
        room = self.rooms.get(code)
        if room and (room.options.listed or room.seat_of(visitor)):
            return room, None
        if when := self._guesses.try_again(visitor.address):
            raise LobbyRefusal(f"Too many wrong codes. {when}")
        if room:
            return room, None
        if cause := self.archive.unreadable.get(code):
            raise LobbyRefusal(f"Table {code} cannot be opened: {cause}. Its file is kept, so tell the host.")
        for room in self.rooms.values():
            for seat in room.seats:
                if seat.code and secrets.compare_digest(seat.code.encode(), code.encode()):
                    return room, seat
        self._guesses.spend(visitor.address)
        log.info("%s gave a wrong code", visitor.address)
        refusal = f"No table or seat has the code {quoted(typed, 20)}. If it is right, the table has been closed."
        raise LobbyRefusal(refusal, for_the_log="No table or seat has the code.")

    def kept_for(self, visitor: Visitor) -> list[Room]:
        """The rooms in which the visitor has a seat, the latest first."""
        self._remove_expired()
        return sorted((room for room in self.rooms.values() if room.seat_of(visitor)), key=lambda room: -room.last_used)

    def listed_for(self, visitor: Visitor) -> list[Room]:
        """The rooms to list for a visitor: their own, then those with a free seat, then those to watch."""
        own = self.kept_for(visitor)
        others = (room for room in self.rooms.values() if room.options.listed and room.present and room not in own)
        return [*own, *sorted(others, key=lambda room: not room.free_seats)][:_MOST_LISTED]

    def _new_room(self, code: str, options: TableOptions) -> Room:
        return Room(code, options, self._new_scheduler(), self._limits.stand_in_seconds, self._changed)

    def _changed(self, room: Room) -> None:
        if self.is_closed or self.rooms.get(room.code) is not room:
            return
        if room.is_closed:
            self._remove(room)
            return
        self.archive.save(room)
        listing = [seat.holder or seat.level for seat in room.seats], room.is_finished, bool(room.present)
        if self._listed_as.get(room) != listing:
            self._listed_as[room] = listing
            self._notify_soon()

    def _remove_expired(self) -> None:
        """Remove rooms that have been empty too long.

        Every look-up does this, so that an idle server needs no timer.
        """
        for room in [room for room in self.rooms.values() if not room.present]:
            kept = KEPT_IN_PLAY if room.table and not room.is_finished else KEPT_OTHERWISE
            if _is_unused(room, kept):
                self._remove(room)

    def _evict_one(self, rooms: list[Room]) -> bool:
        """Remove one of these rooms that is empty, to free space for a new one. Returns whether there was one."""
        spare = min((room for room in rooms if not room.present), key=_eviction_order, default=None)
        if spare:
            log.info("table %s is empty, and gives way to a new one", spare.code)
            self._remove(spare)
        return bool(spare)

    def _remove(self, room: Room) -> None:
        if not self.is_closed:
            del self.rooms[room.code]
            self._listed_as.pop(room, None)
            self.archive.remove(room)
            log.info("table %s is closed", room.code)
            self._notify_soon()

    def _notify_soon(self) -> None:
        if not self._notifying:
            self._notifying = True
            self._scheduler.later(_NOTIFY_DELAY, self._notify)

    def _notify(self) -> None:
        self._notifying = False
        for listener in list(self.listeners):
            listener()


def _eviction_order(room: Room) -> tuple[bool, bool, float]:
    """Finished tables sort first, then the oldest. A game whose players may only have lost their links sorts last."""
    is_live_game = bool(room.table) and not _is_unused(room, HOUR)
    return not room.is_finished, is_live_game, room.last_used


def _is_unused(room: Room, seconds: float) -> bool:
    return time.time() - room.last_used > seconds
