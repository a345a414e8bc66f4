"""Who sits where."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from cardtui.engine import PLAYER, Rules
from cardtui.engine.errors import printable

WATCHER = 0
"""Stands for a seat's number where the viewer has no seat."""


class Seat(NamedTuple):
    name: str = ""
    """Left empty, a point of the compass."""
    bot: bool = False
    level: str = ""
    """How well a bot plays."""


Seats = tuple[Seat, ...]


def against_bots(rules: Rules[Any], level: str) -> Seats:
    """One person in the first seat, and bots in the rest."""
    return (Seat(), *[Seat(bot=True, level=level)] * (rules.seats - 1))


def check_seats(rules: Rules[Any], seats: Sequence[Seat]) -> None:
    """Raises `ValueError` if the game cannot be played with these."""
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
    """From a save's JSON. None at all if it names none, or such as cannot be."""
    if not isinstance(stored, list):
        return ()
    try:
        seats = tuple(Seat(str(each["name"]), bool(each["bot"]), str(each["level"])) for each in stored)
        check_seats(rules, seats)
    except (KeyError, TypeError, ValueError):
        return ()
    return seats
