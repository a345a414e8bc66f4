"""A visitor's name and keys in the club. These functions wait for the disk, so call them off the event loop."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from sqlite3 import Connection

from cardtui.engine import Unreadable
from cardtui.server.club import codes, members
from cardtui.server.club.database import ClubDatabase, ClubUnavailable
from cardtui.server.lobby.visitors import NAMELESS, LobbyRefusal, Visitor, new_code


def admit(database: ClubDatabase, visitor: Visitor, most_members: int) -> str:
    """Give the visitor a name that is not another member's, and make them a member if they have a key.

    Returns what they should be told, or "". Raises `LobbyRefusal`.
    """

    def look_up(sql: Connection) -> tuple[bool, str]:
        own = members.name_of(visitor.id, sql)
        # Another computer often has another user name, which must not rename the member.
        keeps_name = visitor.name == NAMELESS or members.further_keys(visitor.id, sql)
        return members.has_room_for(visitor.id, most_members, sql), own if own and keeps_name else visitor.name

    with refusing("The club cannot let you in"):
        has_room, wanted = database.read(look_up)
        visitor.member = visitor.id if has_room and not visitor.is_guest else ""
        visitor.name = _take_name(database, visitor, wanted)
    if not (has_room or visitor.is_guest):
        return "This club has no room for more members, so your name is not kept, and you are in no standings."
    if wanted in (visitor.name, NAMELESS):
        return ""
    return f"The name {wanted} belongs to another key, so you are {visitor.name}."


def rename(database: ClubDatabase, visitor: Visitor, name: str) -> None:
    """Raises `LobbyRefusal`."""
    with refusing("Your name cannot be changed"):
        if database.read(partial(members.owner_of, name)) not in ("", visitor.id):
            raise LobbyRefusal(f"The name {name} belongs to somebody else.")
        visitor.name = _take_name(database, visitor, name)


def _take_name(database: ClubDatabase, visitor: Visitor, wanted: str) -> str:
    def name_and_whether_held(sql: Connection) -> tuple[str, bool]:
        name = members.name_for(visitor.id, wanted, sql)
        return name, (members.name_of(visitor.id, sql), members.owner_of(name, sql)) == (name, visitor.id)

    name, is_held = database.read(name_and_whether_held)
    if is_held or not visitor.member:
        return name
    take = partial(members.take_name, visitor.member, wanted)
    try:
        return database.write(take)
    except ClubUnavailable:
        # A full disk must not keep a newcomer from playing.
        database.write_later(f"name of {visitor.member}", take)
        return name


def link_code(database: ClubDatabase, visitor: Visitor) -> str:
    """A code with which another key becomes this visitor's. Raises `LobbyRefusal`."""
    if not visitor.member:
        raise LobbyRefusal("Only a visitor whom the club knows by an SSH key can link another.")
    code = new_code(codes.LENGTH)
    with refusing("No code can be made"):
        database.write(partial(codes.add_link_code, code, visitor.member))
    return code


@contextmanager
def refusing(what: str) -> Iterator[None]:
    """Turn the club's errors into a sentence for the visitor."""
    try:
        yield
    except Unreadable as error:
        raise LobbyRefusal(f"{what}: {error}.") from None
