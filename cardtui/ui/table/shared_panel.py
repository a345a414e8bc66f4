"""What a shared table adds to the screen: who is away or idle, and what this player may ask of the others."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from cardtui.engine.words import count, listed
from cardtui.server.lobby import owner, players
from cardtui.server.lobby.visitors import LobbyRefusal
from cardtui.ui.table.status import Prompt, Status

if TYPE_CHECKING:
    from cardtui.server.lobby.room import Room
    from cardtui.server.lobby.visit import Visit
    from cardtui.server.lobby.visitors import RoomSeat, Visitor


class SharedTablePanel:
    def __init__(self, visit: Visit, room: Room, status: Status) -> None:
        """The room's refusals are shown on the `status` lines."""
        self._visit, self.room, self._status = visit, room, status

    def ask(self, request: Callable[[Room, Visitor], object]) -> bool:
        """Make a request of the room for this visitor. Returns whether the request was granted."""
        try:
            request(self.room, self._visit.visitor)
        except LobbyRefusal as refusal:
            self._status.say(str(refusal), ink="bad")
            return False
        return True

    def say(self, text: str) -> bool:
        return self.ask(lambda *_: self._visit.say(text))

    @property
    def idle_names(self) -> str:
        """The other players whom this one may nudge now."""
        return self._others(self.room.absences.idle)

    @property
    def overdue_names(self) -> str:
        """The other players without whom this one may go on now."""
        return self._others(self.room.absences.overdue)

    def _others(self, seats: list[RoomSeat]) -> str:
        names = [room_seat.name for room_seat in seats if room_seat is not self._visit.seat]
        return listed(names) if names and self._visit.seat_number else ""

    @property
    def may_close(self) -> bool:
        return owner.may_close(self.room, self._visit.visitor)

    def why_not_close(self) -> str:
        return owner.why_not_close(self.room, self._visit.visitor)

    def why_not_nudge(self) -> str:
        return players.why_not_nudge(self.room, self._visit.visitor)

    def why_not_next_deal(self) -> str:
        if self._visit.seat and self._visit.seat.ready:
            return "You have asked for the next deal, which comes once the others have too."
        return players.why_not_next_deal(self.room, self._visit.visitor)

    def ask_for_next_deal(self) -> None:
        self.ask(players.ask_for_next_deal)

    def nudge(self) -> bool:
        return self.ask(players.nudge_or_stand_in)

    def give_seat_to_computer(self) -> None:
        self.ask(players.give_seat_to_computer)

    @property
    def seat_code(self) -> str:
        """The code of a guest's seat. It stays on the screen, because it is needed once the connection has frozen."""
        room_seat = self._visit.seat
        return room_seat.code if room_seat and self._visit.visitor.is_guest else ""

    @property
    def guests_notice(self) -> str:
        code = self.seat_code
        return code and f"You are a guest. If your link is cut, come back with your seat's own code: join {code}"

    @property
    def corner(self) -> str:
        """The text for the right end of the title bar."""
        if self.room.turn_limit.left and self.room.table and self.room.table.people_to_move:
            return f"{self.room.turn_limit.left} s"
        if not self._visit.seat_number:
            return "you are watching"
        first, *others = [watcher.name for watcher in self.room.watchers] or [""]
        return f"{first} +{len(others)} watching" if others else first and f"{first} is watching"

    @property
    def trouble(self) -> str:
        lobby = self._visit.lobby
        if cause := lobby.archive.queue.failures.get(self.room.code, ""):
            return f"This table is not being saved: {cause}."
        cause = lobby.club.queue.failure if self.room.unrecorded else ""
        return cause and f"The result will enter the standings later: {cause}."

    def urgent_prompt(self) -> Prompt | None:
        """What to say if the table is closed, or if this player or one who holds them up is idle."""
        own, absences, table = self._visit.seat, self.room.absences, self.room.table
        is_over = not (self.room.game_in_play or self.room.free_seats)
        if self.room.is_closed:
            return Prompt("This table has been closed. Esc leads to the menu.", "bad", True)
        if own in absences.nudged and is_over:
            return Prompt("The others are waiting for you. {new} asks for the next deal.", "bad", True)
        if own and own.stand_in and table and not is_over:
            return Prompt("The computer plays for you. An arrow key or the mouse takes your seat back.", "bad", True)
        if own in absences.nudged:
            return Prompt("The others are waiting for you. Press an arrow key, or move the mouse.", "bad", True)
        if self.idle_names:
            return Prompt(f"Nothing from {self.idle_names} for a while. {{stand-in}} nudges them.", "accent", True)
        if not (nudged := self._others(absences.nudged)):
            return None
        if absences.nudged[0] not in absences.overdue:
            return Prompt(f"Waiting for {nudged} to answer the nudge.", urgent=True)
        if is_over:
            return Prompt(f"No answer from {nudged}. {{stand-in}} deals, and the computer stands in.", "accent", True)
        way_on = "{stand-in} lets the computer play for them" if table else "You can start the game"
        return Prompt(f"No answer from {nudged}. {way_on}.", "accent", True)

    def prompt(self) -> Prompt | None:
        """What to say about the others, if there is more to say than whose turn it is."""
        room = self.room
        if prompt := self.urgent_prompt():
            return prompt
        if self._visit.seat_number in room.participation.resigned:
            return Prompt("You have resigned. The computer plays your cards to the end.", urgent=True)
        if not (room.table and (to_move := room.table.people_to_move)):
            return None
        room_seat = max((room.seats[seat - 1] for seat in to_move), key=lambda seat: seat.is_away)
        if self._visit.seat_number in to_move:
            soon = f"You have {count(room.turn_limit.left or 0, 'second')} left. Then the computer plays this turn."
            return Prompt(soon, "bad", urgent=True) if room.turn_limit.is_nearly_up else None
        if room_seat in room.absences.overdue and (away := self.overdue_names):
            return Prompt(f"{room_seat.name} is away. {{stand-in}} lets the computer play for {away}.", "accent", True)
        return Prompt(f"{room_seat.name} is away. The seat is kept.", urgent=True) if room_seat.is_away else None
