"""Who sits where."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from cardtui.engine import PLAYER, Rules
from cardtui.engine.errors import printable

WATCHER = 0
"""The seat number of a viewer who has no seat."""


class Seat(NamedTuple):
    name: str = ""
    """A seat with no name is called after a point of the compass."""
    bot: bool = False
    level: str = ""
    """How well a bot plays."""


Seats = tuple[Seat, ...]


def against_bots(rules: Rules[Any], level: str) -> Seats:
    """The seats for one person, who has the first, against bots."""
    return (Seat(), *[Seat(bot=True, level=level)] * (rules.seats - 1))


def check_seats(rules: Rules[Any], seats: Sequence[Seat]) -> None:
    """Raises `ValueError` if the game cannot be played with these seats."""
    if len(seats) != rules.seats:
        raise ValueError(f"this game has {rules.seats} seats, not {len(seats)}")
    if not rules.seat_piles and not all(seat.bot for seat in seats[1:]):
        raise ValueError("this game can have a person in its first seat only")


def names_of(rules: Rules[Any], seats: Sequence[Seat]) -> list[str]:
    """What the others call each seat."""
    usual = ["South", *map(rules.seat_name, range(PLAYER + 1, rules.seats + 1))]
    taken = {seat.name.casefold() for seat in seats}
    # A person may be called North.
    free = [f"Seat {number}" if name.casefold() in taken else name for number, name in enumerate(usual, 1)]
    return [printable(seat.name) or name for seat, name in zip(seats, free, strict=True)]


def read_seats(stored: object, rules: Rules[Any]) -> Seats:
    """Read the seats from a save's JSON. If they are missing or impossible, none are returned."""
    if not isinstance(stored, list):
        return ()
    try:
        seats = tuple(Seat(str(each["name"]), bool(each["bot"]), str(each["level"])) for each in stored)
        check_seats(rules, seats)
    except (KeyError, TypeError, ValueError):
        return ()
    return seats
