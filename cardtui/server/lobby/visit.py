"""What one visitor does in the lobby. They are at one table at a time, or at none."""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from cardtui.play.seats import WATCHER
from cardtui.server.club.codes import LINK_MINUTES
from cardtui.server.club.database import ClubUnavailable
from cardtui.server.club.standings import Standing, standings_of
from cardtui.server.lobby import owner, players
from cardtui.server.lobby.limits import RateLimit
from cardtui.server.lobby.lobby import Lobby
from cardtui.server.lobby.room import Room
from cardtui.server.lobby.solo import SoloPlay
from cardtui.server.lobby.table_options import TableOptions
from cardtui.server.lobby.visitors import LobbyRefusal, RoomSeat, Visitor, refuse_if

_LINES, _IN_SECONDS = 5, 10
_INVITATIONS_A_MINUTE = 10


class Visit:
    """Connects a visitor to the lobby. Its methods raise `LobbyRefusal` for what the visitor may not do."""

    def __init__(self, lobby: Lobby, visitor: Visitor) -> None:
        self.lobby, self.visitor = lobby, visitor
        self._room: Room | None = None
        self.on_move: Callable[[], object] = lambda: None
        """Called when the visitor has come to a table, or has left one."""
        self._chat_limit = RateLimit(_LINES, _IN_SECONDS, time.monotonic)
        self._invitation_limit = RateLimit(_INVITATIONS_A_MINUTE, 60, time.monotonic)
        self._has_ended = False
        self.called_to = ""
        """The code of the table that has last called for the visitor."""
        self.solo = SoloPlay(visitor, lobby.club)

    def begin(self) -> None:
        """Let the others see that the visitor is here. Call this once they have a screen for notices."""
        # The connection may have been lost while the app was starting.
        if self._has_ended:
            return
        self.lobby.presence.arrive(self.visitor, self.solo, self.lobby.rooms.values())
        self.lobby.notify_soon()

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
    def viewpoint(self) -> int:
        """The seat from which the visitor sees the game. Whoever has taken a seat that had finished is a watcher."""
        number, table = self.seat_number, self.room.table if self.room else None
        return WATCHER if number and table and table.seats[number - 1].bot else number

    @property
    def seat(self) -> RoomSeat | None:
        return self.room.seat_occupied_by(self.visitor) if self.room else None

    def open(self, options: TableOptions) -> None:
        self.leave()
        self.room = self.lobby.open(self.visitor, options)

    def join(self, code: str) -> None:
        room, seat = self.lobby.find(self.visitor, code)
        if room is not self.room:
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
        self._has_ended = True
        self.leave(on_purpose)
        self.solo.follow(None)
        self.lobby.presence.depart(self.visitor)
        self.lobby.notify_soon()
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
            players.say(self.room, self.visitor, text)

    def invite(self, friend: Visitor) -> None:
        """Call somebody to this visitor's table, and list it in their menu. Only the owner can undo a removal."""
        room = self.room
        if not (room and self.seat):
            raise LobbyRefusal(f"To invite {friend.name}, open a table or take a seat at one.")
        if friend not in self.lobby.presence.here:
            raise LobbyRefusal(f"{friend.name} has gone.")
        if self._invitation_limit.wait:
            raise LobbyRefusal(f"You can invite {_INVITATIONS_A_MINUTE} people a minute. Wait a moment.")
        if friend.id in room.banned:
            refuse_if("" if owner.is_owner(room, self.visitor) else f"Only the owner can invite {friend.name} back.")
            room.banned.remove(friend.id)
        self._invitation_limit.spend()
        room.add_regular(friend.id)
        self.lobby.presence.invite(friend.id, room, f"{self.seat.name} invites you to {room.options.game.title}.")
        room.chat.note(f"{self.seat.name} invites {friend.name}.")
        room.update()
        self.lobby.notify_soon()

    def calling_room(self) -> Room | None:
        """The table that has last called for the visitor, or else one that keeps them a seat. They are not at it."""
        room = self.lobby.rooms.get(self.called_to)
        if not (room and room.is_known_to(self.visitor)) or room is self.room:
            room = self.unfinished_room()
        return None if room is self.room else room

    def own_standings(self) -> dict[str, Standing]:
        """This waits for the disk. There are none while the club's file cannot be read."""
        with suppress(ClubUnavailable):
            return self.lobby.club.read(partial(standings_of, self.visitor.member))
        return {}

    def unfinished_room(self) -> Room | None:
        """The latest table at which a seat is kept for this visitor."""
        return next((room for room in self.lobby.kept_for(self.visitor) if not room.is_finished), None)

    def rejoin_command(self) -> str:
        """The command that leads to a seat which is kept for this visitor, or "" if none is."""
        room = self.unfinished_room()
        if not (room and (seat := room.seat_of(self.visitor))):
            return ""
        return f"{self.lobby.ssh_command} join {seat.code if self.visitor.is_guest else room.code}"

    def how_to_link(self, code: str) -> list[str]:
        command = self.lobby.ssh_command_without_terminal
        return [f"Run this on your other computer, within {LINK_MINUTES} minutes:", f"{command} link {code}"]
