"""Visitors, their seats, and the codes by which they find a table or a seat."""

from __future__ import annotations

import re
import secrets
from collections.abc import Callable
from dataclasses import dataclass

TABLE_CODE, SEAT_CODE = 6, 8
"""The lengths of a table's code and of a seat's."""
NAMELESS = "Friend"
"""The name of a visitor who has given none."""
_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789"
"""Codes can be read out to a friend: no letter looks like another, and with no vowels no code is a word."""


class LobbyRefusal(Exception):
    """Something that a visitor may not do. The message is a sentence for the visitor."""

    def __init__(self, message: str, for_the_log: str = "") -> None:
        """`for_the_log` replaces a message that repeats what the visitor typed, which could be a seat's code."""
        super().__init__(message)
        self.for_the_log = for_the_log or message


def refuse_if(refusal: str) -> None:
    if refusal:
        raise LobbyRefusal(refusal)


@dataclass(eq=False)
class Visitor:
    """A person who is connected. Each connection has a `Visitor` of its own."""

    id: str
    """The id is the same whenever the visitor proves one of their keys. A guest gets a new one each time."""
    name: str
    address: str = ""
    is_guest: bool = False
    fingerprint: str = ""
    """The fingerprint of their SSH key, for the log."""
    member: str = ""
    """It is their id, once the club has made them a member. A guest never is one."""
    on_change: Callable[[], object] = lambda: None
    """Called when something has happened at their table. Another visitor's app calls it, so it must only queue work."""
    on_replaced: Callable[[], object] = lambda: None
    """Called when a later connection has taken their seat over."""
    on_notice: Callable[[str, str], object] = lambda text, code: None
    """Called with a line for any screen, and the code of the table that calls them, or "". It must only queue work."""


@dataclass(eq=False)
class RoomSeat:
    """A seat that is a person's, the computer's, or free."""

    name: str = ""
    level: str = ""
    """The level of the computer player, if the seat is the computer's."""
    holder: str = ""
    """The id of the visitor whose seat it is."""
    member: str = ""
    """The member whose results these are, even after the seat has moved to a computer without their key."""
    code: str = ""
    """The code with which a guest gets the seat back, or with which the seat moves to another computer."""
    stepped_out: bool = False
    """Whether the holder left on purpose, rather than losing the connection."""
    stand_in: bool = False
    visitor: Visitor | None = None
    """The holder's connection, while they are at the table."""
    quiet_since: float = 0
    """When the holder left or last pressed a key, or else when the table began to wait for them."""
    nudged_at: float | None = None
    """When the holder was nudged. It is None again once they answer."""
    ready: bool = False
    """Whether the holder has asked for the next deal."""

    def belongs_to(self, id: str) -> bool:
        """A seat that has moved to another computer belongs both to its holder there and to its member."""
        return id in (self.holder, self.member)

    @property
    def is_free(self) -> bool:
        return not (self.holder or self.level)

    @property
    def is_away(self) -> bool:
        return bool(self.holder) and not self.visitor


def new_code(length: int) -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(length))


def code_in(text: str) -> str:
    """Extract a code from typed text, ignoring case, blanks, hyphens and the rest of an invitation's line."""
    return "".join(filter(str.isalnum, re.split("join |link ", text)[-1][:100])).upper()
