"""Who has which seat at a shared table, who watches, and who belongs there."""

from __future__ import annotations

from collections import deque

from cardtui.play.seats import WATCHER
from cardtui.server.lobby.table_options import TableOptions
from cardtui.server.lobby.visitors import RoomSeat, Visitor
from cardtui.settings.names import name_from

MOST_REMEMBERED = 50


class Seating:
    def __init__(self, options: TableOptions) -> None:
        self.seats: list[RoomSeat] = []
        self.watchers: list[Visitor] = []
        self.regulars: deque[str] = deque(maxlen=MOST_REMEMBERED)
        """The ids of those who have played here or been invited. Their menus list the table."""
        self.banned: deque[str] = deque(maxlen=MOST_REMEMBERED)
        """The ids of those who have been removed."""
        self.lay_seats([], options)

    @property
    def people(self) -> list[RoomSeat]:
        return [seat for seat in self.seats if seat.holder]

    @property
    def present(self) -> list[Visitor]:
        return [*(seat.visitor for seat in self.seats if seat.visitor), *self.watchers]

    @property
    def owner(self) -> RoomSeat | None:
        """The seat of the player who came first, among those who are here."""
        return min(self.people, key=lambda seat: seat.is_away, default=None)

    @property
    def free_seats(self) -> int:
        return sum(seat.is_free for seat in self.seats)

    @property
    def computers(self) -> int:
        return sum(bool(seat.level) for seat in self.seats)

    @property
    def has_a_seat_to_take(self) -> bool:
        return len(self.people) < len(self.seats)

    def seat_of(self, visitor: Visitor) -> RoomSeat | None:
        """The seat that is kept for this visitor, wherever they are now."""
        own = (seat for seat in self.seats if seat.belongs_to(visitor.id))
        return next((seat for seat in own if not self.is_banned(seat)), None)

    def has_a_seat_for(self, visitor: Visitor) -> bool:
        return self.has_a_seat_to_take or bool(self.seat_of(visitor))

    def seat_occupied_by(self, visitor: Visitor) -> RoomSeat | None:
        """The seat in which this connection sits now."""
        return next((seat for seat in self.seats if seat.visitor is visitor), None)

    def seat_number_of(self, visitor: Visitor) -> int:
        """The number of the seat in which this connection sits, or `WATCHER`."""
        return next((number for number, seat in enumerate(self.seats, 1) if seat.visitor is visitor), WATCHER)

    def is_banned(self, seat: RoomSeat) -> bool:
        return seat.holder in self.banned

    def add_regular(self, id: str) -> None:
        if id not in self.regulars:
            self.regulars.append(id)

    def lay_seats(self, people: list[RoomSeat], options: TableOptions) -> None:
        """The people come first, then the free seats, and then as many computers as there is room for."""
        others = options.rules.seats - len(people)
        computers = min(others, options.computers)
        free = [RoomSeat() for _ in range(others - computers)]
        self.seats = [*people, *free, *(RoomSeat(level=options.setup.level) for _ in range(computers))]

    def free(self, seat: RoomSeat) -> None:
        """The others move up, so that whoever takes the seat does not become the owner."""
        self.seats.remove(seat)
        self.seats.insert(len(self.seats) - self.computers, RoomSeat())

    def unique_name(self, name: str) -> str:
        taken = {seat.name.casefold() for seat in self.seats}
        names = (name, *(name_from(name, f" {number}") for number in range(2, len(self.seats) + 2)))
        return next(name for name in names if name.casefold() not in taken)
