"""All the shared tables of one server."""

from __future__ import annotations

import logging
import secrets
import time
from collections.abc import Callable
from functools import partial

from cardtui.engine.errors import quoted
from cardtui.engine.words import count
from cardtui.play.scheduler import Scheduler
from cardtui.server.club.database import ClubDatabase
from cardtui.server.club.ratings import record_game
from cardtui.server.lobby.archive import Archive
from cardtui.server.lobby.limits import Limits, RateLimitByAddress
from cardtui.server.lobby.presence import Presence
from cardtui.server.lobby.room import Room
from cardtui.server.lobby.table_options import TableOptions
from cardtui.server.lobby.visitors import TABLE_CODE, LobbyRefusal, RoomSeat, Visitor, code_in, new_code

HOUR = 3600
KEPT_FOR_A_GROUP, KEPT_IN_PLAY, KEPT_OTHERWISE = 30 * 24 * HOUR, 7 * 24 * HOUR, HOUR
"""Seconds for which a table with nobody at it is kept."""
_MOST_LISTED = 30
_NOTIFY_DELAY, _BETWEEN_MENUS = 0.25, 0.02

log = logging.getLogger("cardtui")


class Lobby:
    """Opens, finds and removes rooms. Its methods raise `LobbyRefusal` for what a visitor may not do."""

    def __init__(
        self, archive: Archive, club: ClubDatabase, new_scheduler: Callable[[], Scheduler], limits: Limits
    ) -> None:
        """Each table gets a scheduler of its own, and so its own turn with the coaches."""
        self.archive, self.club, self.limits, self._new_scheduler = archive, club, limits, new_scheduler
        self.ssh_command = "ssh -t NAME@HOST"
        """The ssh command that reaches this server, to which a visitor adds a command such as `join CODE`."""
        self.needs_password = False
        self.listeners: set[Callable[[], object]] = set()
        """These callbacks are called soon after the list of tables or of visitors has changed."""
        self._scheduler = new_scheduler()
        self._guesses = RateLimitByAddress(limits.guesses_a_minute, self._scheduler.now)
        self.presence = Presence(self._scheduler.now)
        self._listed_as: dict[Room, object] = {}
        self._notifying = self._menus_are_stale = self.is_closed = False
        self.rooms = {room.code: room for room in archive.read(self._new_room)}
        for room in self.rooms.values():
            self._record_results(room)
            for seat in room.seats:
                seat.quiet_since = self._scheduler.now()

    @property
    def ssh_command_without_terminal(self) -> str:
        return self.ssh_command.replace(" -t", "", 1)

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
        if len(own) >= self.limits.per_address and not self._evict_one(own):
            raise LobbyRefusal(f"Your address has {count(len(own), 'table')} open and in use, and that is the limit.")
        # Another address's players may only have lost their link, so their game gets some time.
        spare = [room for room in self.rooms.values() if room in own or room.is_finished or _is_unused(room, HOUR)]
        if len(self.rooms) >= self.limits.tables and not self._evict_one(spare):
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
        room, seat = self._find(visitor, typed)
        if visitor.id in room.banned:
            raise LobbyRefusal(
                f"You were removed from table {room.code}. Its owner can invite you back while you are in the menu."
            )
        return room, seat

    def _find(self, visitor: Visitor, typed: str) -> tuple[Room, RoomSeat | None]:
        self._remove_expired()
        code = code_in(typed)
        room = self.rooms.get(code)
        if room and room.is_known_to(visitor):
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
        """The rooms to list for a visitor: their own and their group's, those with a free seat, and those to watch."""
        own = self.kept_for(visitor)
        own += [room for room in self.rooms.values() if visitor.id in room.regulars and room not in own]
        others = (room for room in self.rooms.values() if room.options.listed and room.present and room not in own)
        return [*own, *sorted(others, key=lambda room: not room.free_seats)][:_MOST_LISTED]

    def rooms_by_visitor(self) -> dict[Visitor, Room]:
        return {visitor: room for room in self.rooms.values() for visitor in room.present}

    def pass_seats_on(self, key: str, member: str) -> None:
        """A key has been linked to a member, and has their id from now on."""
        for room in list(self.rooms.values()):
            if key in room.regulars:
                room.add_regular(member)
            for seat in (seat for seat in room.people if seat.belongs_to(key)):
                seat.holder = seat.member = member
                room.update()

    def _new_room(self, code: str, options: TableOptions) -> Room:
        return Room(code, options, self._new_scheduler(), self.limits.stand_in_seconds, self._changed)

    def _changed(self, room: Room) -> None:
        if self.is_closed or self.rooms.get(room.code) is not room:
            return
        if room.is_closed:
            self._remove(room)
            return
        self._record_results(room)
        self.archive.save(room)
        self.presence.follow(room)
        listing = [seat.holder or seat.level for seat in room.seats], room.is_finished, room.present, room.options
        if self._listed_as.get(room) != listing:
            self._listed_as[room] = listing
            self.notify_soon()

    def _record_results(self, room: Room) -> None:
        """Pass the room's new results to the club, and let it forget those that the club has written."""
        room.unrecorded = [game for game in room.unrecorded if game.id in self.club.queue] + room.new_results
        for game in room.new_results:
            self.club.write_later(game.id, partial(record_game, game, self.limits.past_games))
        room.new_results = []

    def _remove_expired(self) -> None:
        """Remove rooms that have been empty too long.

        Every look-up does this, so that an idle server needs no timer.
        """
        for room in [room for room in self.rooms.values() if not room.present]:
            kept = KEPT_IN_PLAY if room.table and not room.is_finished else KEPT_OTHERWISE
            if _is_unused(room, KEPT_FOR_A_GROUP if room.has_a_group else kept):
                self._remove(room)
            elif _is_unused(room, kept):
                # The evening is over, so nobody is led back to the table unasked, or is dealt in while away.
                for seat in room.people:
                    seat.stepped_out = True

    def _evict_one(self, rooms: list[Room]) -> bool:
        """Remove one of these rooms that is empty, to free space for a new one. Returns whether there was one."""
        spare = min((room for room in rooms if not room.present), key=_eviction_order, default=None)
        if spare:
            log.info("table %s is empty, and gives way to a new one", spare.code)
            self._remove(spare)
        return bool(spare)

    def _remove(self, room: Room) -> None:
        if not self.is_closed:
            if not room.is_closed:
                room.record_as_abandoned()
            self._record_results(room)
            self.presence.forget(room)
            del self.rooms[room.code]
            self._listed_as.pop(room, None)
            self.archive.remove(room)
            log.info("table %s is closed", room.code)
            self.notify_soon()

    def notify_soon(self) -> None:
        self._menus_are_stale = True
        if not self._notifying:
            self._notifying = True
            self._scheduler.later(_NOTIFY_DELAY, self._notify_all)

    def _notify_all(self) -> None:
        self._menus_are_stale = False
        self._notify_next(list(self.listeners))

    def _notify_next(self, waiting: list[Callable[[], object]]) -> None:
        """One menu is redrawn at a time, because a hundred at once would hold up everybody's keys."""
        if waiting:
            if (listener := waiting.pop()) in self.listeners:
                listener()
            self._scheduler.later(_BETWEEN_MENUS, partial(self._notify_next, waiting))
            return
        self._notifying = False
        if self._menus_are_stale:
            self.notify_soon()


def _eviction_order(room: Room) -> tuple[bool, bool, bool, float]:
    """Finished tables sort first, then the oldest, then a group's, and last a game whose players may soon be back."""
    is_live_game = bool(room.table) and not (room.is_finished or _is_unused(room, HOUR))
    return is_live_game, room.has_a_group, not room.is_finished, room.last_used


def _is_unused(room: Room, seconds: float) -> bool:
    return time.time() - room.last_used > seconds
