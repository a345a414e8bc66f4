"""A visitor's commands that ask the club, and need no terminal."""

from __future__ import annotations

import asyncio
from functools import partial

from cardtui.server.club import codes, standings
from cardtui.server.lobby import membership
from cardtui.server.lobby.visit import Visit
from cardtui.server.lobby.visitors import LobbyRefusal, code_in
from cardtui.server.ssh.profiles import Profiles
from cardtui.server.ssh.requests import LinkRequest, StandingsRequest


async def answer(request: StandingsRequest | LinkRequest, visit: Visit, profiles: Profiles) -> str:
    """Raises `LobbyRefusal`."""
    club, visitor = visit.lobby.club, visit.visitor
    if isinstance(request, StandingsRequest):
        with membership.refusing("The standings cannot be read"):
            return await asyncio.to_thread(club.read, partial(standings.as_text, request.game))
    if request.code:
        return await _link(code_in(request.code), visit, profiles)
    await asyncio.to_thread(membership.admit, club, visitor, visit.lobby.limits.members)
    return "\n".join(visit.how_to_link(await asyncio.to_thread(membership.link_code, club, visitor)))


async def _link(code: str, visit: Visit, profiles: Profiles) -> str:
    club, visitor = visit.lobby.club, visit.visitor
    if visitor.is_guest:
        raise LobbyRefusal("You came without an SSH key, so there is none to link. 'ssh-keygen -t ed25519' makes one.")
    with membership.refusing("This key cannot be linked"):
        member = await asyncio.to_thread(club.read, partial(codes.member_to_link, code, visitor.id))
        for room in visit.lobby.kept_for(visitor):
            if any(seat.belongs_to(member) for seat in room.people):
                raise LobbyRefusal(f"Both keys have a seat at table {room.code}. Give one of them up first.")
        # The games are copied first, because the key's own folder is out of reach once it is linked.
        await asyncio.to_thread(profiles.copy_games, visitor.id, member)
        name = await asyncio.to_thread(club.write, partial(codes.link, code, visitor.id))
    visit.lobby.pass_seats_on(visitor.id, member)
    return f"This key is now {name}'s too. It leads to the same games, settings, standings and seats."
