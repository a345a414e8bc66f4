"""The server's side of `cardtui club`. A command comes as one line of JSON, through a socket in the private folder."""

from __future__ import annotations

import asyncio
import json
import logging
import socket
from contextlib import suppress
from functools import partial
from typing import Any

from cardtui.engine import Unreadable
from cardtui.engine.errors import quoted
from cardtui.engine.words import count
from cardtui.server.club import codes, members
from cardtui.server.lobby import owner
from cardtui.server.lobby.chat import LONGEST_LINE, as_a_line
from cardtui.server.lobby.lobby import HOUR, Lobby
from cardtui.server.lobby.visitors import code_in, new_code
from cardtui.server.ssh.auth import BEFORE_INVITATION, REMOVED, Authenticator

_SECONDS_TO_ASK = 10

log = logging.getLogger("cardtui")


class HostCommands:
    """Each command returns what is sent back as JSON, or raises `Unreadable`."""

    def __init__(self, lobby: Lobby, auth: Authenticator) -> None:
        self._lobby, self._auth = lobby, auth
        self._commands = {
            "visitors": self._visitors,
            "tables": self._tables,
            "invite": self._invite,
            "announce": self._announce,
            "close": self._close,
            "remove": self._remove,
        }

    async def listen(self, listening: socket.socket) -> asyncio.Server:
        return await asyncio.start_unix_server(self._serve, sock=listening)

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError, ValueError, LookupError, TypeError):
            name, text = json.loads(await asyncio.wait_for(reader.readline(), _SECONDS_TO_ASK))
            try:
                reply = {"answer": await self._commands[name](str(text))}
            except Unreadable as error:
                reply = {"error": str(error)}
            writer.write(json.dumps(reply).encode())
            await writer.drain()
        writer.close()

    async def _visitors(self, _: str) -> Any:
        rooms = self._lobby.rooms_by_visitor()
        return [
            {
                "name": visitor.name,
                "address": visitor.address,
                "key": visitor.fingerprint or None,
                "table": rooms[visitor].code if visitor in rooms else None,
                "playing": solo.table.game.name if solo.table else None,
            }
            for visitor, solo in self._lobby.presence.here.items()
        ]

    async def _tables(self, _: str) -> Any:
        return [
            {
                "code": room.code,
                "game": room.options.game.name,
                "state": "finished" if room.is_finished else "playing" if room.table else "waiting",
                "players": [seat.name for seat in room.people],
                "watchers": [watcher.name for watcher in room.watchers],
            }
            for room in self._lobby.rooms.values()
        ]

    async def _invite(self, _: str) -> Any:
        code, hours = new_code(codes.LENGTH), self._lobby.limits.invitation_hours
        await asyncio.to_thread(self._lobby.club.write, partial(codes.add_invitation, code, hours * HOUR))
        log.info("the host makes an invitation")
        line = self._lobby.ssh_command_without_terminal.replace("NAME", f"NAME{BEFORE_INVITATION}{code}", 1)
        about = f"It lets one SSH key in for good, if it is used within {count(hours, 'hour')}."
        return ["Send a friend this line, for them to put their own name in:", line, about]

    async def _announce(self, text: str) -> Any:
        if not (line := as_a_line(text)):
            raise Unreadable("the announcement is empty")
        if line != as_a_line(text, 2 * LONGEST_LINE):
            raise Unreadable(f"the announcement is too long: the limit is {LONGEST_LINE} letters")
        for visitor in self._lobby.presence.here:
            visitor.on_notice(f"The host: {line}", "")
        for room in {*self._lobby.rooms_by_visitor().values()}:
            room.chat.note(f"The host: {line}")
            room.update()
        return [f"Told {count(len(self._lobby.presence.here), 'visitor')}."]

    async def _close(self, typed: str) -> Any:
        if not (room := self._lobby.rooms.get(code_in(typed))):
            raise Unreadable(f"no table has the code {quoted(typed, 20)}: 'cardtui club tables' lists them")
        room.close(f"The host has closed table {room.code}.")
        return [f"Table {room.code} is closed."]

    async def _remove(self, name: str) -> Any:
        """A member is shut out. A guest has no key by which to know them, and so is only sent away."""
        club, name = self._lobby.club, name.strip()
        member = await asyncio.to_thread(club.read, partial(members.owner_of, name))
        here = self._lobby.presence.here
        ids = {member} if member else {each.id for each in here if members.folded(each.name) == members.folded(name)}
        if not ids:
            raise Unreadable(
                f"no member or visitor is called {quoted(name, 20)}: 'cardtui club visitors' lists who is here"
            )
        if member:
            await asyncio.to_thread(club.write, partial(members.remove, member))
        for id in ids:
            self._send_away(id, name)
        log.info("the host removes %a", name)
        said = (
            f"{name} is removed, and only an invitation lets their keys in again."
            if member
            else f"{name} is sent away."
        )
        if self._auth.is_open:
            return [said, "This server lets anybody in, so they can come back as somebody else."]
        if self._auth.password:
            return [said, "To keep them from coming back as somebody else, change the password."]
        return [said]

    def _send_away(self, id: str, name: str) -> None:
        for room in list(self._lobby.rooms.values()):
            if id in room.regulars or any(seat.belongs_to(id) for seat in room.people):
                room.chat.note(f"The host removes {as_a_line(name)}.")
                owner.ban(room, id)
        for login in list(self._auth.logins):
            if login.visitor and login.visitor.id == id:
                login.end_visit(REMOVED)
