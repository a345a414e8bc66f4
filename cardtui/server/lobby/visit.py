"""What one visitor does in the lobby. They are at one table at a time, or at none."""

from __future__ import annotations

import time
from collections.abc import Callable

from cardtui.play.seats import WATCHER
from cardtui.server.lobby.limits import RateLimit
from cardtui.server.lobby.lobby import Lobby
from cardtui.server.lobby.room import Room
from cardtui.server.lobby.table_options import TableOptions
from cardtui.server.lobby.visitors import LobbyRefusal, RoomSeat, Visitor

_LINES, _IN_SECONDS = 5, 10


class Visit:
    """Connects a visitor to the lobby. Its methods raise `LobbyRefusal` for what the visitor may not do."""

    def __init__(self, lobby: Lobby, visitor: Visitor) -> None:
        self.lobby, self.visitor = lobby, visitor
        self._room: Room | None = None
        self.on_move: Callable[[], object] = lambda: None
        """Called when the visitor has come to a table, or has left one."""
        self._chat_limit = RateLimit(_LINES, _IN_SECONDS, time.monotonic)

    @property
    def room(self) -> Room | None:
        return self._room

    @room.setter
    def room(self, room: Room | None) -> None:
        self._room = room
        self.on_move()

    @property
    def seat_number(self) -> int:
        return self.room.seat_number_of(self.visitor) if self.room else WATCHER

    @property
    def seat(self) -> RoomSeat | None:
        return self.room.seat_occupied_by(self.visitor) if self.room else None

    def open(self, options: TableOptions) -> None:
        self.leave()
        self.room = self.lobby.open(self.visitor, options)

    def join(self, code: str) -> None:
        room, seat = self.lobby.find(self.visitor, code)
        self.leave()
        room.take_seat(self.visitor, seat)
        self.room = room

    def watch(self, code: str) -> None:
        room, _ = self.lobby.find(self.visitor, code)
        self.leave()
        room.admit_watcher(self.visitor)
        self.room = room

    def come_back(self, options: TableOptions | None = None) -> bool:
        """Return to a seat at which their connection was lost, if any.

        If `options` are given, only an unfinished table with those options counts.
        """
        for room in self.lobby.kept_for(self.visitor):
            seat = room.seat_of(self.visitor)
            if seat and not seat.stepped_out and options in (None, room.options) and not (options and room.is_finished):
                self.join(room.code)
                return True
        return False

    def leave(self, on_purpose: bool = True) -> None:
        room, self.room = self.room, None
        if room:
            room.leave(self.visitor, on_purpose)

    def end(self, on_purpose: bool) -> None:
        """Leave the table, because the connection is ending."""
        self.leave(on_purpose)
        # Once the server is stopping, the seat stays in the table's file, and the guest is given its code.
        if self.visitor.is_guest and not self.lobby.is_closed:
            # A guest comes back as a stranger, and would be seated beside their own empty seat.
            for room in self.lobby.kept_for(self.visitor):
                room.give_up_waiting_seat(self.visitor)

    def note_input(self) -> None:
        if self.room:
            self.room.note_input(self.visitor)

    def say(self, text: str) -> None:
        if self._chat_limit.wait:
            raise LobbyRefusal("That is too much chat at once. Wait a moment.")
        if self.room:
            self._chat_limit.spend()
            self.room.say(self.visitor, text)

    def unfinished_room(self) -> Room | None:
        """The latest table at which a seat is kept for this visitor."""
        return next((room for room in self.lobby.kept_for(self.visitor) if not room.is_finished), None)

    def rejoin_command(self) -> str:
        """The command that leads to a seat which is kept for this visitor, or "" if none is."""
        room = self.unfinished_room()
        if not (room and (seat := room.seat_of(self.visitor))):
            return ""
        return f"{self.lobby.ssh_command} join {seat.code if self.visitor.is_guest else room.code}"
