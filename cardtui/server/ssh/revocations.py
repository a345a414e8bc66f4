"""Ending the visits of those whose key has left the keys file, or whom the host has removed."""

from __future__ import annotations

import asyncio
from contextlib import suppress

from cardtui.server.club import members
from cardtui.server.club.database import ClubUnavailable
from cardtui.server.ssh.auth import REMOVED, Authenticator, Login
from cardtui.server.ssh.keys import stamp_of

_SECONDS_BETWEEN_LOOKS, _SECONDS_TO_MAKE_SURE = 2.0, 0.3


class Revocations:
    """It looks at both files while anybody with a key is connected, because another process may change them."""

    def __init__(self, auth: Authenticator) -> None:
        self._auth = auth
        self._club_stamp: object = None
        self._removed: set[str] = set()

    async def run(self) -> None:
        while True:
            await self._auth.has_admitted_a_key.wait()
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
            if logins := [login for login in self._auth.logins if login.visitor and not login.visitor.is_guest]:
                await self._end_visits_among(logins)
            else:
                self._auth.has_admitted_a_key.clear()

    async def _end_visits_among(self, logins: list[Login]) -> None:
        unlisted = await asyncio.to_thread(self._look, logins)
        for login in logins:
            if login.visitor and login.visitor.id in self._removed:
                login.end_visit(REMOVED)
        if unlisted:
            # An editor may have been halfway through writing the file.
            await asyncio.sleep(_SECONDS_TO_MAKE_SURE)
            for login in await asyncio.to_thread(self._look, unlisted):
                login.end_visit("The host has removed your key.")

    def _look(self, logins: list[Login]) -> list[Login]:
        """Read anew who is removed, and return those whose key is no longer listed."""
        club = self._auth.club
        if (stamp := stamp_of(club.path)) != self._club_stamp:
            with suppress(ClubUnavailable):
                self._removed, self._club_stamp = club.read(members.removed), stamp
        if self._auth.keys:
            self._auth.keys.refresh()
        return [login for login in logins if login.has_left_keys_file()]
