"""Authentication: who may connect, and which visitor they are."""

from __future__ import annotations

import asyncio
import hashlib
import ipaddress
import logging
import secrets
import time
from collections.abc import Callable

import asyncssh

from cardtui.engine.words import count
from cardtui.server.lobby.limits import Limits, RateLimitByAddress
from cardtui.server.lobby.visitors import Visitor
from cardtui.server.ssh.keys import AuthorizedKeys
from cardtui.settings.names import name_from

log = logging.getLogger("cardtui")
Challenge = bool | tuple[str, str, str, list[tuple[str, bool]]]


class Authenticator:
    """The server's keys, password and connection limits. With neither `keys` nor a `password`, anybody may connect."""

    def __init__(self, keys: AuthorizedKeys | None, password: str, limits: Limits) -> None:
        self.keys, self.password, self.limits = keys, password, limits
        self.guesses = RateLimitByAddress(limits.guesses_a_minute, time.monotonic)
        self.arrivals = RateLimitByAddress(limits.arrivals_a_minute, time.monotonic)
        self.logins: set[Login] = set()
        """Every connection that has begun to authenticate, and has not been refused because of a limit."""

    @property
    def is_open(self) -> bool:
        return not (self.keys or self.password)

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

    def __init__(self, auth: Authenticator, new_session: Callable[[Visitor], asyncssh.SSHServerSession[bytes]]) -> None:
        self._auth, self._new_session = auth, new_session
        self.address = self._username = ""
        self.visitor: Visitor | None = None
        self._offered_key: asyncssh.SSHKey | None = None
        """The latest key that the client has offered. It proves nothing, because anybody can offer any key."""
        self._proved_key: asyncssh.SSHKey | None = None
        self._admitted = self._refused = self._has_session = False
        self._failure_logged = False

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
        self._username, self._offered_key, self._proved_key = username, None, None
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

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """asyncssh calls this when a key is offered, before the client has proved that it holds the key."""
        self._offered_key = key
        if not self._auth.keys or self._auth.password or self._is_listed(key):
            return True
        self._log_failure(f"offered the key {key.get_fingerprint()}, which the keys file does not let in")
        return False

    def _is_listed(self, key: asyncssh.SSHKey) -> bool:
        return bool(self._auth.keys and self._auth.keys.admits(key, self._ip))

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
        if key := self._offered_key:
            self._offered_key, self._proved_key = None, key
            self._admitted = self._auth.is_open or self._is_listed(key)
        # The limits are checked again, as others may have come in meanwhile. Also, `begin_auth` is never called for an
        # empty user name.
        self._check_limits()
        if self._refused:
            return
        if not self._admitted:
            self._conn.send_userauth_failure(partial_success=True)
            return
        key = self._proved_key
        id = hashlib.sha256(key.public_data).hexdigest()[:32] if key else f"guest-{secrets.token_hex(16)}"
        # The visitor may have left the invitation's placeholder, NAME, as it is.
        name = name_from(self._username) if self._username != "NAME" else ""
        name = name or "Friend"
        fingerprint = key.get_fingerprint() if key else ""
        self.visitor = Visitor(id, name, self.address, is_guest=not key, fingerprint=fingerprint)
        log.info("%s arrives from %s, %s", name, self._ip, f"with key {fingerprint}" if key else "as a guest")
        await self._send_success()

    def session_requested(self) -> asyncssh.SSHServerSession[bytes] | bool:
        """Allow one session for each connection."""
        if not self.visitor or self._has_session:
            return False
        self._has_session = True
        self._timer.cancel()
        return self._new_session(self.visitor)

    def _refuse(self, refusal: str) -> None:
        if not self._refused:
            self._refused = True
            log.warning("%s is turned away: %s", self._client, refusal)
            self._conn.disconnect(asyncssh.DISC_BY_APPLICATION, refusal)


def _address_of(ip: str) -> str:
    """The address that the limits count. For IPv6 it is the /64 network, because one household has all of that."""
    address = ipaddress.ip_address(ip.partition("%")[0])
    if isinstance(address, ipaddress.IPv4Address):
        return str(address)
    return str(address.ipv4_mapped or ipaddress.ip_network((address, 64), strict=False))
