"""Starting the programs that the speed benchmark times, each on a pty: the bare app, and cardtui, local or served."""

import hashlib
import shutil
import sys
import time
from contextlib import ExitStack
from itertools import count
from pathlib import Path

import asyncssh

from tests.server.ssh.host import Host
from tests.terminal.driver import Terminal

Size = tuple[int, int]
BIN = Path(sys.executable).parent
BARE_APP = [sys.executable, str(Path(__file__).with_name("bare_textual.py"))]
OVER_SSH = {"SSH_CONNECTION": "127.0.0.1 1 127.0.0.1 22"}
"""The bytes matter on a slow link, where the clock does not tick."""
AT_THE_TABLE = "menu"
"""A word of the key bar, which is drawn with the table."""
_LONGEST_START = 15
# Since version 9.5, OpenSSH would hold each key back for up to 20 ms.
_KEYS_AT_ONCE = ("-oIgnoreUnknown=ObscureKeystrokeTiming", "-oObscureKeystrokeTiming=no")


class Local:
    """Runs cardtui in a new process, on a fresh copy of a home folder."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._numbers = folder, count()

    def start(self, game: str, home: Path, size: Size) -> Terminal:
        copy = shutil.copytree(home, self._folder / f"local-{next(self._numbers)}")
        return Terminal([str(BIN / "cardtui"), game], size, {"CARDTUI_HOME": str(copy), **OVER_SSH})


class Served:
    """Visits one server on loopback with OpenSSH. Each visit has a new key, whose profile is a copy of a home."""

    def __init__(self, folder: Path, cleanup: ExitStack) -> None:
        # The benchmark presses keys faster than a visitor is allowed to by default.
        self._host = Host(folder, cleanup).start(**{"keys-a-second": 1000})
        cleanup.callback(self._host.stop)
        self._numbers = count()

    def start(self, game: str, home: Path, size: Size) -> Terminal:
        name = f"Bench{next(self._numbers)}"
        key = asyncssh.read_private_key(self._host.key(name))
        shutil.copytree(home, self._host.home / "server/visitors" / hashlib.sha256(key.public_data).hexdigest()[:32])
        return Terminal([*self._host.ssh(name, "-t", *_KEYS_AT_ONCE), game], size)


def seconds_to_start(term: Terminal, word: str) -> float:
    """From the program's start to the last byte of the frame that has this word in it.

    It looks at the bytes, because working out the screen would take longer than the program does to draw it.
    """
    while True:
        began = time.perf_counter()
        reply = term.read(quiet=0.01, timeout=1)
        if word.encode() in term.output:
            return began + reply.seconds - term.started
        if began - term.started > _LONGEST_START or not term.alive():
            raise TimeoutError(f"{word!r} never appeared:\n{term.text}")
