"""The real server on loopback, and the real OpenSSH client in a pty."""

import json
import os
import re
import subprocess
import sys
import time

import asyncssh

from cardtui.games import read_record
from tests.terminal.driver import Terminal
from tests.terminal.waiting import LIMIT, exit_code, see, until

PROGRAM = [sys.executable, "-m", "cardtui"]


class Host:
    def __init__(self, folder, cleanup):
        self.folder, self.home, self._cleanup = folder, folder / "home", cleanup
        self.port, self._process = "0", None
        cleanup.callback(self.kill)

    def start(self, *flags, program=PROGRAM, **limits):
        """Start the server. A second start uses the same port."""
        flags += tuple(f"--limit={name}={value}" for name, value in limits.items())
        # None of these variables may affect a visitor.
        environment = os.environ | {"CARDTUI_HOME": str(self.home), "NO_COLOR": "1", "TEXTUAL_PRESS": "q"}
        with open(self.folder / "log", "a") as log, open(self.folder / "said", "w") as said:
            command = [*program, "serve", "--port", self.port, *flags]
            self._process = subprocess.Popen(command, env=environment, stdout=said, stderr=log)
        wait_until(lambda: "Send a friend" in self.said or self._process.poll() is not None)
        assert self._process.poll() is None, self.log
        self.port = re.search(r"port (\d+)", self.said)[1]
        return self

    def stop(self, status=0):
        self._process.terminate()
        assert self._process.wait(LIMIT) == status, self.log

    def kill(self):
        if self._process:
            self._process.kill()
            self._process.wait(LIMIT)

    @property
    def pid(self):
        return self._process.pid

    @property
    def said(self):
        return (self.folder / "said").read_text()

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def key(self, name):
        path = self.folder / f"{name}.key"
        if not path.exists():
            subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-C", "", "-f", path], check=True)
        return path

    def fingerprint(self, name):
        return asyncssh.read_private_key(self.key(name)).get_fingerprint()

    def ssh(self, name, *flags, key=True):
        """The ssh command. `key` is True for this name's key, another's name, a key's path, or False for no key."""
        identity = self.key(name if key is True else key) if isinstance(key, bool | str) and key else key
        options = [
            f"UserKnownHostsFile={self.folder / 'known_hosts'}",
            "StrictHostKeyChecking=accept-new",
            "LogLevel=INFO",
            "IdentitiesOnly=yes",
            "IdentityAgent=none",
            f"IdentityFile={identity}" if identity else "PubkeyAuthentication=no",
        ]
        return [
            "ssh",
            "-F",
            "none",
            *(f"-o{each}" for each in options),
            *flags,
            "-p",
            self.port,
            "-l",
            name,
            "127.0.0.1",
        ]

    def visit(self, name, command="", *flags, ready="q menu", key=True, size=(80, 24), env=None):
        line = [*self.ssh(name, "-t", *flags, key=key), *command.split()]
        term = self._cleanup.enter_context(Terminal(line, size, env))
        if ready:
            see(term, ready)
        return term

    def refusal(self, name, command="", *flags, **options):
        """Connect, and return the exit status and all that was printed."""
        return last_words(self.visit(name, command, *flags, ready="", **options))

    def run(self, name, *command, flags=(), key=True):
        """Run a command on the server with no terminal."""
        line = [*self.ssh(name, *flags, key=key), *command]
        return subprocess.run(line, capture_output=True, text=True, timeout=LIMIT, stdin=subprocess.DEVNULL)

    def club(self, *command):
        """Run one of the host's commands."""
        environment = os.environ | {"CARDTUI_HOME": str(self.home)}
        return subprocess.run(
            [*PROGRAM, "club", *command], env=environment, capture_output=True, text=True, timeout=LIMIT
        )

    def saved(self, code):
        """The table's game as it is on the disk; None before the first deal."""
        path = self.home / "server/tables" / f"{code}.json"
        record = json.loads(path.read_text())["record"] if path.exists() else None
        return record and read_record(record).replay()[0]


def wait_until(condition):
    deadline = time.monotonic() + LIMIT
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.01)
    return result


def last_words(term):
    status = exit_code(term)
    return status, " ".join(term.output.rpartition(b"\x1b[?25h")[2].decode(errors="replace").split())


def code_on(term, word="join"):
    return until(term, lambda: re.search(rf"{word} ([A-Z0-9]{{6,8}})\b", term.text))[1]
