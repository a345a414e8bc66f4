"""Authentication: who may connect, and which visitor they are."""

from __future__ import annotations

import asyncio
import hashlib
import ipaddress
import logging
import secrets
import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar

import asyncssh

from cardtui.engine.words import count
from cardtui.server.club import codes, members
from cardtui.server.club.database import ClubDatabase, ClubUnavailable
from cardtui.server.lobby.limits import Limits, RateLimitByAddress
from cardtui.server.lobby.visitors import NAMELESS, Visitor, code_in
from cardtui.server.ssh.keys import AuthorizedKeys
from cardtui.settings.names import name_from

log = logging.getLogger("cardtui")
T = TypeVar("T")
REMOVED = "The host has removed you from this server."
BEFORE_INVITATION = "+"
"""An invitation's code comes in the user name, as in `Ann+CODE`, so that it is one line to send and needs no prompt."""
Challenge = bool | tuple[str, str, str, list[tuple[str, bool]]]


class LoginSession(asyncssh.SSHServerSession[bytes]):
    """What a login needs of its session."""

    def send_away(self, why: str) -> None:
        raise NotImplementedError


class Authenticator:
    """The server's keys, password and connection limits. With neither `keys` nor a `password`, anybody may connect."""

    def __init__(self, keys: AuthorizedKeys | None, password: str, limits: Limits, club: ClubDatabase) -> None:
        self.keys, self.password, self.limits, self.club = keys, password, limits, club
        self.has_admitted_a_key = asyncio.Event()
        self.guesses = RateLimitByAddress(limits.guesses_a_minute, time.monotonic)
        self.arrivals = RateLimitByAddress(limits.arrivals_a_minute, time.monotonic)
        self.logins: set[Login] = set()
        """Every connection that has begun to authenticate, and has not been refused because of a limit."""

    @property
    def is_open(self) -> bool:
        return not (self.keys or self.password)

    def password_digest(self, key_id: str) -> str:
        return hashlib.sha256(f"{key_id} {self.password}".encode()).hexdigest()

    def address_refusal(self, address: str) -> str:
        """The reason to refuse one more connection from this address, or "" if there is none."""
        if sum(login.address == address for login in self.logins) >= self.limits.per_address:
            return f"Your address has {count(self.limits.per_address, 'connection')} already, and that is the limit."
        when = self.arrivals.try_again(address)
        return when and f"Your address has come too often. {when}"

    def capacity_refusal(self) -> str:
        if sum(bool(login.visitor) for login in self.logins) >= self.limits.visitors:
            return f"This server is full, with {count(self.limits.visitors, 'visitor')}. Try again later."
        return ""


class Login(asyncssh.SSHServer):
    """Authenticates one connection. asyncssh refuses whatever is not allowed here, such as forwarding and tunnels."""

    def __init__(self, auth: Authenticator, new_session: Callable[[Visitor], LoginSession]) -> None:
        self._auth, self._new_session = auth, new_session
        self.address = self._username = self._invitation = ""
        self.visitor: Visitor | None = None
        self._offered_key: asyncssh.SSHKey | None = None
        """The latest key that the client has offered. It proves nothing, because anybody can offer any key."""
        self._proved_key: asyncssh.SSHKey | None = None
        self._session: LoginSession | None = None
        self._admitted = self._refused = self._failure_logged = False
        self._listed_in: object = None
        """The stamp of the keys file when it last listed this visitor's key. It is None if it never has."""

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._conn, self._ip = conn, conn.get_extra_info("peername", ("::",))[0]
        self.address = _address_of(self._ip)
        # asyncssh has no hook for a key that is proved but is not enough, as where a password must follow.
        self._send_success = conn.send_userauth_success
        conn.send_userauth_success = self._method_succeeded  # type: ignore[method-assign]
        limits = self._auth.limits
        self._timer = asyncio.get_running_loop().call_later(limits.login_seconds, self._refuse, limits.login_refusal)

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        if self in self._auth.logins and not (self.visitor or self._refused or self._failure_logged):
            cause = "gave no password" if self._auth.password else "proved no key"
            log.warning("%s is not let in: it %s", self._client, cause)
        self._auth.logins.discard(self)

    @property
    def _client(self) -> str:
        """The address and any key that has been proved, for the log."""
        return f"{self._ip} with key {self._proved_key.get_fingerprint()}" if self._proved_key else self._ip

    def _log_failure(self, what: str) -> None:
        self._failure_logged = True
        log.warning("%s %s", self._client, what)

    def begin_auth(self, username: str) -> bool:
        self._username, _, code = username.partition(BEFORE_INVITATION)
        self._invitation, self._offered_key, self._proved_key = code_in(code), None, None
        self._check_limits()
        return True

    def _check_limits(self) -> None:
        auth = self._auth
        if refusal := ("" if self in auth.logins else auth.address_refusal(self.address)) or auth.capacity_refusal():
            self._refuse(refusal)
        elif not self._refused and self not in auth.logins:
            auth.logins.add(self)
            auth.arrivals.spend(self.address)

    # Keys.

    def public_key_auth_supported(self) -> bool:
        return not self._proved_key

    async def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """asyncssh calls this when a key is offered, before the client has proved that it holds the key."""
        auth = self._auth
        may_prove = not auth.keys or bool(auth.password) or await self._ask(partial(self._could_enter, key))
        # This comes after the wait, so that no other method can begin between it and the check of the signature.
        self._offered_key = key
        if not may_prove:
            self._tell_if_invitation_failed()
            self._log_failure(f"offered the key {key.get_fingerprint()}, which the keys file does not let in")
        return bool(may_prove)

    def _could_enter(self, key: asyncssh.SSHKey) -> bool:
        club = self._auth.club
        if self._is_listed(key) or club.read(partial(members.key_with, id_of(key))).is_enrolled:
            return True
        return bool(self._invitation) and club.read(partial(codes.is_invitation, self._invitation))

    def _is_listed(self, key: asyncssh.SSHKey) -> bool:
        if not (keys := self._auth.keys):
            return False
        keys.refresh()
        return keys.admits(key, self._ip)

    def _look_up(self, key: asyncssh.SSHKey) -> tuple[members.Key, object]:
        """Use any invitation. Returns what the club knows of the proved key, and the stamp of a file that lists it."""
        club, id, keys = self._auth.club, id_of(key), self._auth.keys
        known = club.read(partial(members.key_with, id))
        if self._invitation and not known.is_enrolled and club.read(partial(codes.is_invitation, self._invitation)):
            club.write(partial(codes.enrol, self._invitation, id))
            known = club.read(partial(members.key_with, id))
        return known, keys.stamp if keys and self._is_listed(key) else None

    async def _ask(self, question: Callable[[], T]) -> T | None:
        """Without the club's file nobody can tell who has been removed, so nobody with a key is let in."""
        try:
            return await asyncio.to_thread(question)
        except ClubUnavailable as error:
            self._refuse(f"Your key cannot be checked: {error}. Try again, or tell the host.")
            return None

    def has_left_keys_file(self) -> bool:
        """A file that cannot be read ends nobody's visit."""
        keys = self._auth.keys
        if not (keys and keys.is_readable and self._proved_key) or self._listed_in in (None, stamp := keys.stamp):
            return False
        if is_listed := keys.admits(self._proved_key, self._ip):
            self._listed_in = stamp
        return not is_listed

    # Passwords, and guests.

    def kbdint_auth_supported(self) -> bool:
        return self.password_auth_supported()

    def password_auth_supported(self) -> bool:
        return self._auth.is_open or bool(self._auth.password)

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> Challenge:
        """On a server that is open to all, let a guest in with no question. Otherwise ask for the password."""
        self._offered_key = None
        if self._auth.is_open:
            self._admitted = True
            return True
        return not self._must_wait() and ("", "", "", [("Password: ", False)])

    def validate_kbdint_response(self, username: str, responses: object) -> bool:
        return isinstance(responses, list) and len(responses) == 1 and self.validate_password(username, responses[0])

    def validate_password(self, username: str, password: str) -> bool:
        self._offered_key, auth = None, self._auth
        if self._must_wait():
            return False
        self._admitted = auth.is_open or secrets.compare_digest(password.strip().encode(), auth.password.encode())
        if not self._admitted:
            auth.guesses.spend(self.address)
            self._log_failure("gave a wrong password")
            # Without this, the client only asks again.
            self._conn.send_auth_banner("cardtui: That password is wrong.\n")
        return self._admitted

    def _must_wait(self) -> bool:
        if when := self._auth.guesses.try_again(self.address):
            self._refuse(f"Too many wrong passwords. {when}")
        return bool(when)

    # Admitting the visitor.

    async def _method_succeeded(self) -> None:
        """Admit the visitor, or ask for a password as well.

        If `_offered_key` is still set, the client has just proved that key, because every other method clears it.
        """
        auth, is_keys_proof = self._auth, bool(self._offered_key)
        if is_keys_proof:
            self._offered_key, self._proved_key = None, self._offered_key
        key, gave_password = self._proved_key, self._admitted and not is_keys_proof
        self._admitted = False
        is_admitted, id = auth.is_open or gave_password, f"guest-{secrets.token_hex(16)}"
        if key and (answer := await self._ask(partial(self._look_up, key))):
            known, self._listed_in = answer
            id, digest = known.member, auth.password_digest(id_of(key))
            is_admitted |= (
                known.is_enrolled or bool(self._listed_in) or bool(auth.password and known.password == digest)
            )
            if known.is_removed:
                self._refuse(REMOVED)
            elif gave_password and auth.password:
                remember = partial(members.remember_password, id_of(key), digest, auth.limits.members)
                auth.club.write_later(f"password of {id_of(key)}", remember)
        # The limits are checked again, as others may have come in meanwhile. Also, `begin_auth` is never called for an
        # empty user name.
        self._check_limits()
        if self._refused:
            return
        if not is_admitted:
            self._tell_if_invitation_failed()
            self._conn.send_userauth_failure(partial_success=True)
            return
        # The visitor may have left the invitation's placeholder, NAME, as it is.
        name = name_from(self._username) if self._username != "NAME" else ""
        name = name or NAMELESS
        fingerprint = key.get_fingerprint() if key else ""
        self.visitor = Visitor(id, name, self.address, is_guest=not key, fingerprint=fingerprint)
        log.info("%s arrives from %s, %s", name, self._ip, f"with key {fingerprint}" if key else "as a guest")
        if key:
            auth.has_admitted_a_key.set()
        await self._send_success()

    def _tell_if_invitation_failed(self) -> None:
        if self._invitation:
            self._invitation = ""
            self._conn.send_auth_banner("cardtui: That invitation is wrong, used or out of date.\n")

    def session_requested(self) -> asyncssh.SSHServerSession[bytes] | bool:
        """Allow one session for each connection."""
        if not self.visitor or self._session:
            return False
        self._timer.cancel()
        self._session = self._new_session(self.visitor)
        return self._session

    def end_visit(self, why: str) -> None:
        if self._session:
            self._session.send_away(why)
        else:
            self._refuse(why)

    def _refuse(self, refusal: str) -> None:
        if not self._refused:
            self._refused = True
            log.warning("%s is turned away: %s", self._client, refusal)
            self._conn.disconnect(asyncssh.DISC_BY_APPLICATION, refusal)


def id_of(key: asyncssh.SSHKey) -> str:
    return hashlib.sha256(key.public_data).hexdigest()[:32]


def _address_of(ip: str) -> str:
    """The address that the limits count. For IPv6 it is the /64 network, because one household has all of that."""
    address = ipaddress.ip_address(ip.partition("%")[0])
    if isinstance(address, ipaddress.IPv4Address):
        return str(address)
    return str(address.ipv4_mapped or ipaddress.ip_network((address, 64), strict=False))
