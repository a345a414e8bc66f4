"""Who is connected, and calling them to a table from whatever screen they are on."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from cardtui.server.lobby.limits import RateLimit
from cardtui.server.lobby.room import Room
from cardtui.server.lobby.solo import SoloPlay
from cardtui.server.lobby.visitors import Visitor

CALLS_A_MINUTE = 6


class Presence:
    def __init__(self, now: Callable[[], float]) -> None:
        self.here: dict[Visitor, SoloPlay] = {}
        """Every visitor who has a screen, with what they play alone."""
        self._now = now
        self._limits: dict[Visitor, RateLimit] = {}
        self._calls: dict[Room, dict[str, str]] = {}

    def arrive(self, visitor: Visitor, solo: SoloPlay, rooms: Iterable[Room]) -> None:
        self.here[visitor], self._limits[visitor] = solo, RateLimit(CALLS_A_MINUTE, 60, self._now)
        for room in rooms:
            if text := _calls_from(room).get(visitor.id):
                self._call(visitor.id, room, text)

    def depart(self, visitor: Visitor) -> None:
        self.here.pop(visitor, None)
        self._limits.pop(visitor, None)

    def others(self, visitor: Visitor) -> list[Visitor]:
        """Everybody else, by name. Whoever has several connections is given by the latest."""
        latest = {other.id: other for other in self.here if other.id != visitor.id}
        return sorted(latest.values(), key=lambda other: other.name.casefold())

    def follow(self, room: Room) -> None:
        """Call those for whom the table has just begun to wait."""
        before, self._calls[room] = self._calls.get(room, {}), _calls_from(room)
        for id, text in self._calls[room].items():
            if text != before.get(id):
                self._call(id, room, text)

    def invite(self, id: str, room: Room, text: str) -> None:
        """Call somebody with these words, in place of those that `follow` would have for them."""
        self._calls[room] = _calls_from(room)
        self._call(id, room, text)

    def forget(self, room: Room) -> None:
        self._calls.pop(room, None)

    def _call(self, id: str, room: Room, text: str) -> None:
        """Give a line and a bell to each of that person's connections, unless one of them is at the table."""
        if any(visitor.id == id for visitor in room.present):
            return
        for visitor, limit in self._limits.items():
            if visitor.id == id and not limit.wait:
                limit.spend()
                visitor.on_notice(text, room.code)


def _calls_from(room: Room) -> dict[str, str]:
    """What there is to tell each person, by their id. It is the same whether or not they are at the table."""
    where = f"at the {room.options.game.title} table"
    if table := room.game_in_play:
        # Where all choose at once, somebody may have left while there was no hurry.
        is_the_last = len(table.early_moves.choosing) > 0 and len(table.people_to_move) == 1
        text = f"The others are waiting {where}." if is_the_last else f"It is your turn {where}."
        return {room.seats[number - 1].holder: text for number in table.people_to_move}
    waiting = [seat for seat in room.people if seat.visitor and seat.ready]
    ids = [seat.holder for seat in room.people] + (list(room.regulars) if room.free_seats else [])
    return dict.fromkeys(ids, f"A friend is waiting {where}.") if waiting else {}
