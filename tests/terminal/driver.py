"""Drive any terminal program through a real pty and read its screen.

As a library:

    with Terminal(["cardtui", "kings", "--deal", "1"]) as term:
        term.wait_for("Reserve")
        reply = term.send("right")      # reply.seconds, reply.size
        term.drag(term.find("7♥"), term.find("K♠"))
        print(term.text)

As a command, it prints start-up time, cost per key, idle cost and the last screen:

    python -m tests.terminal.driver --ready TEXT --keys right,left [--size 80x24] -- COMMAND...
"""

import argparse
import os
import re
import select
import signal
import statistics
import struct
import sys
import time
import unittest
from dataclasses import dataclass
from pathlib import Path

import pyte

if sys.platform != "win32":
    import fcntl
    import pty
    import termios

KEYS = {
    "up": "\x1b[A", "down": "\x1b[B", "right": "\x1b[C", "left": "\x1b[D",
    "enter": "\r", "space": " ", "tab": "\t", "escape": "\x1b", "backspace": "\x7f",
    "shift+tab": "\x1b[Z", "home": "\x1b[H", "end": "\x1b[F", "pageup": "\x1b[5~", "pagedown": "\x1b[6~",
} | {f"ctrl+{chr(96 + n)}": chr(n) for n in range(1, 27)}  # fmt: skip
UNKNOWN_TO_PYTE = re.compile(rb"\x1b\[(?:[<>=][0-9;]*u|\?[0-9]+\$p)")
UNFINISHED = re.compile(rb"\x1b(?:\[[ -?]*)?\Z")
Cell = tuple[int, int]


def require_pty() -> None:
    """Skip the test on Windows. The exception is unittest's, because this file also runs where pytest is missing."""
    if sys.platform == "win32":
        raise unittest.SkipTest("needs a pty")


def mouse(button: int, at: Cell, release: bool = False) -> str:
    """One SGR report. Buttons: 0 left, 2 right, 32 move with left held, 35 hover."""
    return f"\x1b[<{button};{at[0] + 1};{at[1] + 1}{'m' if release else 'M'}"


@dataclass(frozen=True)
class Reply:
    """What the program wrote in answer: how many bytes, and when the last one came."""

    size: int
    seconds: float


class Terminal:
    def __init__(self, command: list[str], size: Cell = (80, 24), env: dict[str, str] | None = None) -> None:
        require_pty()
        self.screen = pyte.Screen(*size)
        self.output = bytearray()
        self.exit_code: int | None = None
        self._stream = pyte.ByteStream(self.screen)
        self._fed = 0
        self._open = True
        inherited = {k: v for k, v in os.environ.items() if k not in {"COLUMNS", "LINES", "COLORTERM", "NO_COLOR"}}
        self.started = time.perf_counter()
        self.pid, self.fd = pty.fork()
        if self.pid == 0:
            try:
                # Under nohup or in the background these are ignored, and the program would inherit that.
                for number in (signal.SIGHUP, signal.SIGINT, signal.SIGQUIT):
                    signal.signal(number, signal.SIG_DFL)
                fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))
                os.execvpe(command[0], command, inherited | {"TERM": "xterm-256color", "LANG": "C.UTF-8"} | (env or {}))
            finally:
                os._exit(127)

    def __enter__(self) -> "Terminal":
        return self

    def __exit__(self, *_: object) -> None:
        if self.alive():
            os.killpg(self.pid, signal.SIGKILL)
            os.waitpid(self.pid, 0)
        self.hang_up()

    @property
    def text(self) -> str:
        fresh = UNFINISHED.sub(b"", bytes(self.output[self._fed :]))
        self._fed += len(fresh)
        self._stream.feed(UNKNOWN_TO_PYTE.sub(b"", fresh))
        return "\n".join(self.screen.display)

    @property
    def on_alternate_screen(self) -> bool:
        """pyte has one screen only, so `text` still shows a program that has left this one."""
        return self.output.rfind(b"\x1b[?1049h") > self.output.rfind(b"\x1b[?1049l")

    def read(self, quiet: float = 0.15, limit: float = 10.0, timeout: float = 0.0, since: float | None = None) -> Reply:
        """Read until the program has been silent for `quiet` seconds. The reply is timed from `since`, or from now."""
        start = last = since or time.perf_counter()
        before = len(self.output)
        wait = max(quiet, timeout)
        while self._open and last - start < limit and select.select([self.fd], [], [], wait)[0]:
            wait = quiet
            try:
                chunk = os.read(self.fd, 1 << 16)
            except OSError:
                break
            if not chunk:
                break
            last = time.perf_counter()
            self.output += chunk
        return Reply(len(self.output) - before, last - start)

    def wait_for(self, text: str, limit: float = 15.0) -> float:
        """Seconds from the program's start until `text` is on the screen."""
        deadline = time.perf_counter() + limit
        seen = time.perf_counter()
        while text not in self.text:
            if time.perf_counter() > deadline:
                raise TimeoutError(f"{text!r} never appeared:\n{self.text}")
            if not self.read(quiet=0.005).size and not self.alive():
                raise ChildProcessError(f"exit {self.exit_code} before {text!r} appeared:\n{self.text}")
            seen = time.perf_counter()
        return seen - self.started

    def send(self, keys: str | bytes, quiet: float = 0.15, timeout: float = 0.5) -> Reply:
        """Press a key (a name in KEYS, text or bytes), and wait up to `timeout` for the answer to begin."""
        # On a busy machine the program may have answered before the write returns, so the time runs from before it.
        began = time.perf_counter()
        os.write(self.fd, keys if isinstance(keys, bytes) else KEYS.get(keys, keys).encode())
        return self.read(quiet, timeout=timeout, since=began)

    def find(self, text: str) -> Cell:
        """Where `text` first stands. Assumes that no double-width character precedes it."""
        for y, line in enumerate(self.text.splitlines()):
            if text in line:
                return line.index(text), y
        raise LookupError(f"{text!r} is not on the screen:\n{self.text}")

    def click(self, at: Cell, button: int = 0, times: int = 1) -> Reply:
        return self.send((mouse(button, at) + mouse(button, at, release=True)) * times, quiet=0.05)

    def drag(self, start: Cell, end: Cell, steps: int = 4) -> Reply:
        self.send(mouse(0, start), quiet=0.01, timeout=0)
        for i in range(1, steps + 1):
            at = start[0] + (end[0] - start[0]) * i // steps, start[1] + (end[1] - start[1]) * i // steps
            self.send(mouse(32, at), quiet=0.01, timeout=0)
        return self.send(mouse(0, end, release=True), quiet=0.05)

    def resize(self, size: Cell) -> Reply:
        _ = self.text
        self.screen.resize(size[1], size[0])
        self.set_size(size)
        return self.read(quiet=0.4)

    def set_size(self, size: Cell) -> None:
        """Unlike `resize`, this neither reads the screen nor waits."""
        fcntl.ioctl(self.fd, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))

    def hang_up(self) -> None:
        """Close the terminal under the program, as a dropped SSH connection does."""
        if self._open:
            self._open = False
            os.close(self.fd)

    def alive(self) -> bool:
        if self.exit_code is None:
            pid, status = os.waitpid(self.pid, os.WNOHANG)
            if pid:
                self.exit_code = os.waitstatus_to_exitcode(status)
        return self.exit_code is None

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def resident_mib(self) -> float:
        return int(Path(f"/proc/{self.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 2**20


def measure(command: list[str], ready: str, keys: list[str], size: Cell = (80, 24), runs: int = 5) -> dict[str, float]:
    """Medians of start-up (over `runs`) and of 30 key presses, then three idle seconds."""
    starts = []
    for _ in range(runs):
        with Terminal(command, size) as term:
            starts.append(term.wait_for(ready))
    with Terminal(command, size) as term:
        term.wait_for(ready)
        term.read(quiet=1.0, limit=3)
        first_screen = len(term.output)
        replies = [term.send(keys[i % len(keys)], quiet=0.1) for i in range(30)]
        cpu = term.cpu_seconds()
        idle = term.read(quiet=3.0, limit=3.0)
        return {
            "start_ms": 1000 * statistics.median(starts),
            "first_screen_bytes": first_screen,
            "key_ms": 1000 * statistics.median(r.seconds for r in replies),
            "key_bytes": statistics.median(r.size for r in replies),
            "idle_bytes": idle.size,
            "idle_cpu_ms": 1000 * (term.cpu_seconds() - cpu),
            "resident_mib": term.resident_mib(),
        }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--ready", required=True, help="text that shows the first screen is drawn")
    parser.add_argument("--keys", default="right,left", help="keys to press in turn")
    parser.add_argument("--size", default="80x24")
    parser.add_argument("command", nargs="+")
    args = parser.parse_args()
    columns, rows = map(int, args.size.split("x"))
    for name, value in measure(args.command, args.ready, args.keys.split(","), (columns, rows)).items():
        print(f"{name:20}{value:10.1f}")
    with Terminal(args.command, (columns, rows)) as term:
        term.wait_for(args.ready)
        term.read()
        print(term.text)


if __name__ == "__main__":
    main()
