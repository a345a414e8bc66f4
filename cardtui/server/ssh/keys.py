"""The host key and the password, which are made on first use; and the keys that are let in."""

from __future__ import annotations

import logging
import re
from collections.abc import Callable
from pathlib import Path

import asyncssh

from cardtui.engine import Unreadable
from cardtui.files.atomic import replace_file
from cardtui.files.records import file_label
from cardtui.files.text import decode
from cardtui.server.lobby.codes import new_code

_LARGEST = 1 << 22
_CERT_AUTHORITY = re.compile(r'\s*((?:[^\s"]|"[^"]*")*,)?@?cert-authority[\s,]', re.IGNORECASE)
"""Matches a line that has this among its options, which stand before the key and hold no unquoted blank."""
log = logging.getLogger("cardtui")


def host_key(path: Path) -> asyncssh.SSHKey:
    """Raises `Unreadable`."""
    data = _kept(path, lambda: asyncssh.generate_private_key("ssh-ed25519").export_private_key())
    try:
        return asyncssh.import_private_key(data)
    except ValueError:
        advice = "put it back from a backup, or delete it for a new one"
        raise Unreadable(f"{file_label(path)}: it is not a private key that needs no passphrase; {advice}") from None


def password(path: Path) -> str:
    """It is kept, so that friends can come back after a restart. Raises `Unreadable`."""
    data = _kept(path, lambda: "-".join(new_code(4) for _ in range(3)).lower().encode() + b"\n")
    if not (text := _decoded(path, data).strip()):
        raise Unreadable(f"{file_label(path)}: it is empty; delete it for a new password")
    return text


class AuthorizedKeys:
    """A file in OpenSSH's format. It is read again whenever it has changed."""

    def __init__(self, path: Path) -> None:
        """Raises `Unreadable` if it holds no key."""
        self._path, self._stamp = path, _stamp(path)
        self._keys = self._read()
        if not self._keys:
            raise Unreadable(f"{file_label(path)}: it holds no public key; a line begins like ssh-ed25519 AAAA")

    def admits(self, key: asyncssh.SSHKey, address: str) -> bool:
        if (stamp := _stamp(self._path)) != self._stamp:
            self._stamp, self._keys = stamp, []
            try:
                self._keys = self._read()
            except Unreadable as error:
                log.error("%s; no key is let in by it", error)
        # An empty set of options means yes.
        return any(line.validate(key, address, address) is not None for line in self._keys)

    def _read(self) -> list[asyncssh.SSHAuthorizedKeys]:
        keys = []
        for number, line in enumerate(_decoded(self._path, _bytes(self._path)).splitlines(), 1):
            if not line.strip() or line.lstrip().startswith("#"):
                continue
            if "PRIVATE KEY" in line:
                raise Unreadable(f"{file_label(self._path)}: it holds a private key; give the .pub file's line instead")
            if _CERT_AUTHORITY.match(line):
                advice = "certificates are not accepted, so list each visitor's own key"
                log.warning(
                    "%s: line %d is a cert-authority, and is skipped: %s", file_label(self._path), number, advice
                )
                continue
            try:
                keys.append(asyncssh.import_authorized_keys(line.replace("\N{NO-BREAK SPACE}", " ")))
            except ValueError:
                log.warning("%s: line %d is no public key, and is skipped", file_label(self._path), number)
        return keys


def _kept(path: Path, make: Callable[[], bytes]) -> bytes:
    if not path.exists():
        try:
            replace_file(path, make(), mode=0o600)
        except OSError as error:
            raise _unreadable(path, error) from None
    return _bytes(path)


def _bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(_LARGEST)
    except OSError as error:
        raise _unreadable(path, error) from None


def _decoded(path: Path, data: bytes) -> str:
    try:
        return decode(data).text
    except Unreadable as error:
        raise Unreadable(f"{file_label(path)}: {error}") from None


def _stamp(path: Path) -> object:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns


def _unreadable(path: Path, error: OSError) -> Unreadable:
    return Unreadable(f"{file_label(path)}: {(error.strerror or 'it cannot be opened').lower()}")
