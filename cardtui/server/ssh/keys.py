"""The server's host key and password, which are made on first use, and its file of authorized keys."""

from __future__ import annotations

import logging
import re
import threading
from collections.abc import Callable
from pathlib import Path

import asyncssh

from cardtui.engine import Unreadable
from cardtui.engine.errors import error_prefix
from cardtui.files.atomic import replace_file
from cardtui.files.records import file_label
from cardtui.files.text import cause_of, decode, read_bytes
from cardtui.server.lobby.visitors import new_code

_LARGEST = 1 << 22
_CERT_AUTHORITY = re.compile(r'\s*((?:[^\s"]|"[^"]*")*,)?@?cert-authority[\s,]', re.IGNORECASE)
"""Matches a line that has `cert-authority` among its options, which stand before the key and hold no unquoted blank."""
log = logging.getLogger("cardtui")


def host_key(path: Path) -> asyncssh.SSHKey:
    """Load the host key, making it first if there is none. Raises `Unreadable`."""
    with error_prefix(file_label(path)):
        data = _read_or_create(path, lambda: asyncssh.generate_private_key("ssh-ed25519").export_private_key())
    try:
        return asyncssh.import_private_key(data)
    except ValueError:
        advice = "put it back from a backup, or delete it for a new one"
        raise Unreadable(f"{file_label(path)}: it is not a private key that needs no passphrase; {advice}") from None


def password(path: Path) -> str:
    """Load the password, or make one. It is stored so that friends can return after a restart. Raises `Unreadable`."""
    with error_prefix(file_label(path)):
        data = _read_or_create(path, lambda: "-".join(new_code(4) for _ in range(3)).lower().encode() + b"\n")
        if not (text := decode(data).text.strip()):
            raise Unreadable("it is empty; delete it for a new password")
    return text


class AuthorizedKeys:
    """The keys in a file of OpenSSH's authorized_keys format. The file is read again whenever it has changed."""

    def __init__(self, path: Path) -> None:
        """Raises `Unreadable` if the file holds no key."""
        self._path, self.stamp, self.is_readable = path, stamp_of(path), True
        self._lock = threading.Lock()
        self._keys = self._read()
        if not self._keys:
            raise Unreadable(f"{file_label(path)}: it holds no public key; a line begins like ssh-ed25519 AAAA")

    def refresh(self) -> None:
        """This waits for the disk, and may be called on any thread."""
        with self._lock:
            if (stamp := stamp_of(self._path)) == self.stamp:
                return
            try:
                self._keys, self.is_readable = self._read(), True
            except Unreadable as error:
                self._keys, self.is_readable = [], False
                log.error("%s; no key is let in by it", error)
            self.stamp = stamp

    def admits(self, key: asyncssh.SSHKey, address: str) -> bool:
        # `validate` returns the line's options if the key matches, and they may be empty.
        return any(line.validate(key, address, address) is not None for line in self._keys)

    def _read(self) -> list[asyncssh.SSHAuthorizedKeys]:
        label, keys = file_label(self._path), []
        with error_prefix(label):
            text = decode(read_bytes(self._path, _LARGEST)).text
        for number, line in enumerate(text.splitlines(), 1):
            if not line.strip() or line.lstrip().startswith("#"):
                continue
            if "PRIVATE KEY" in line:
                raise Unreadable(f"{label}: it holds a private key; give the .pub file's line instead")
            if _CERT_AUTHORITY.match(line):
                advice = "certificates are not accepted, so list each visitor's own key"
                log.warning("%s: line %d is a cert-authority, and is skipped: %s", label, number, advice)
                continue
            try:
                keys.append(asyncssh.import_authorized_keys(line.replace("\N{NO-BREAK SPACE}", " ")))
            except ValueError:
                log.warning("%s: line %d is no public key, and is skipped", label, number)
        return keys


def _read_or_create(path: Path, make: Callable[[], bytes]) -> bytes:
    if not path.exists():
        try:
            replace_file(path, make(), mode=0o600)
        except OSError as error:
            raise Unreadable(cause_of(error)) from None
    return read_bytes(path, _LARGEST)


def stamp_of(path: Path) -> object:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns
