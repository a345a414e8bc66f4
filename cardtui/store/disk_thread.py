"""The thread that does all the disk work, and the copy of the ledger that it keeps in memory."""

from __future__ import annotations

import errno
import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from cardtui.store.database import Bookmark, Database, Reading, error_code, salvage
from cardtui.store.ledger import Bodies, Change, Facts, Line, Moment, Saved
from cardtui.store.schema import Damaged, Newer

GATHER = 0.03
"""Changes wait this long, so that a move is drawn before it is encoded and a burst is one write."""
STALLED = 3.0
RETRIES = (0.1, 0.5, 2.0, 5.0, 15.0, 60.0)
"""The pauses after failed writes. After the last, only a new change or closing tries again."""


class DiskThread:
    """Works in rounds: write what is pending, read what is new. Between rounds it sleeps until asked."""

    def __init__(self, folder: Path, changed: Callable[[], None]) -> None:
        self.trouble: str | None = None
        self.has_read = False
        """Whether the latest round could read the store."""
        self._database = Database(folder)
        self._changed = changed
        self._lock = threading.Condition()
        self._thread: threading.Thread | None = None
        self._closed = False
        self._notices: list[str] = []

        self._bookmark = Bookmark()
        self._lines: dict[str, Line] = {}
        self._facts: Facts = {}
        self._order = 0.0
        self._pending: list[Change] = []
        self._pending_facts: Facts = {}
        self._wanted: dict[str, Bodies] = {}

        self._begun = self._finished = 0
        self._stalled = False
        self._due: float | None = None
        self._busy_since: float | None = None
        self._failures = 0

    # For any thread. Only those with a timeout take time.

    def now(self) -> Moment:
        with self._lock:
            self._order = max(time.time(), self._order + 1e-5)
            return Moment(self._order, time.time())

    def submit(self, change: Change) -> None:
        with self._lock:
            earlier = next((other for other in reversed(self._pending) if other.id == change.id), None)
            if isinstance(change, Saved) and isinstance(earlier, Saved) and (both := change.absorbing(earlier)):
                self._pending = [other for other in self._pending if other is not earlier]
                change = both
            self._pending.append(change)
        self._write_soon()

    def submit_facts(self, facts: Facts) -> None:
        with self._lock:
            self._pending_facts.update(facts)
        self._write_soon()

    def lines(self) -> dict[str, Line]:
        """Every game, as it will stand once what is pending is written."""
        with self._lock:
            lines, pending = self._lines.copy(), self._pending.copy()
        for change in pending:
            if line := change.applied_to(lines.get(change.id)):
                lines[line.id] = line
        return lines

    def facts(self) -> Facts:
        with self._lock:
            return self._facts | self._pending_facts

    def unwritten(self, id: str) -> list[Saved]:
        with self._lock:
            return [change for change in self._pending if isinstance(change, Saved) and change.id == id]

    @property
    def is_new(self) -> bool:
        return not self._finished

    @property
    def is_idle(self) -> bool:
        return self._busy_since is None and self._due is None

    def wait(self, timeout: float) -> bool:
        """Have a whole round done. False if that takes too long."""
        with self._lock:
            number = self._begun + 1
            self.ask()
            return self._lock.wait_for(lambda: self._finished >= number, timeout)

    def wait_unless_stalled(self, timeout: float) -> bool:
        """After one wait in vain, the next ones end at once until the disk answers again."""
        with self._lock:
            if self._stalled:
                self.ask()
            elif self.wait(timeout):
                return True
            self._stalled = True
            return False

    def fetch(self, id: str, timeout: float) -> Bodies | None:
        """A game's encoded saves, by kind; None if the disk did not give them in time."""
        with self._lock:
            bodies = self._wanted.setdefault(id, {})
            answered = self.wait_unless_stalled(timeout) and self.has_read
            self._wanted.pop(id, None)
            return bodies if bodies or answered else None

    def flush(self, timeout: float) -> bool:
        deadline = time.monotonic() + timeout
        with self._lock:
            while self._pending or self._pending_facts:
                if not self.wait(deadline - time.monotonic()) or self.trouble not in (None, _LOCKED):
                    break
            return not (self._pending or self._pending_facts)

    def ask(self, delay: float = 0) -> None:
        """Have a round begin within this time."""
        with self._lock:
            due = time.monotonic() + delay
            self._due = due if self._due is None else min(self._due, due)
            if self._thread is None:
                # A daemon, so that a stalled disk cannot keep the program from ending.
                self._thread = threading.Thread(target=self._run, name="cardtui-store", daemon=True)
                self._thread.start()
            self._lock.notify_all()

    def close(self) -> None:
        """The thread ends as soon as it has nothing to do."""
        with self._lock:
            self._closed = True
            self._lock.notify_all()

    def tell(self, notice: str) -> None:
        with self._lock:
            if notice not in self._notices:
                self._notices.append(notice)
        self._announce()

    def pop_notices(self) -> list[str]:
        with self._lock:
            notices, self._notices = self._notices, []
        return notices

    def _write_soon(self) -> None:
        self._failures = 0
        self.ask(GATHER)
        since = self._busy_since
        if since is not None and time.monotonic() - since > STALLED and not self.trouble:
            self.trouble = "Not being saved: the disk does not answer."
            self._announce()

    def _announce(self) -> None:
        # The listener may be an interface that has just closed; saving must outlive it.
        with suppress(Exception):
            self._changed()

    # The thread.

    def _run(self) -> None:
        while self._await_round():
            trouble = self._round()
            with self._lock:
                changed, self.trouble = trouble != self.trouble, trouble
                self._finished, self._busy_since = self._begun, None
                self._stalled = self._stalled and trouble == _LOCKED
                if trouble and self._pending and self._failures < len(RETRIES) and not self._closed:
                    self.ask(RETRIES[self._failures])
                    self._failures += 1
                self._lock.notify_all()
            if changed:
                self._announce()

    def _await_round(self) -> bool:
        with self._lock:
            while self._due is None or self._due > time.monotonic():
                if self._closed and (self._due is None or self._due > time.monotonic() + GATHER):
                    self._thread = self._due = None
                    return False
                self._lock.wait(None if self._due is None else self._due - time.monotonic())
            self._begun += 1
            self._due, self._busy_since = None, time.monotonic()
            return True

    def _round(self) -> str | None:
        """Returns the trouble, if there is any."""
        try:
            try:
                self._exchange(write=True)
            except Damaged:
                self._set_aside()
                self._exchange(write=True)
        except Exception as error:  # whatever it is, play goes on and the player is told
            self.has_read = False
            with suppress(Exception):
                self._exchange(write=False)
            return _explain(error)
        return None

    def _exchange(self, write: bool) -> None:
        with self._lock:
            changes, facts = (self._pending.copy(), self._pending_facts.copy()) if write else ([], {})
            wanted = list(self._wanted)
        if changes or facts:
            reading = self._database.write(changes, facts, self._bookmark, wanted)
        else:
            reading = self._database.read(self._bookmark, wanted)
        with self._lock:
            written = set(map(id, changes))
            self._pending = [change for change in self._pending if id(change) not in written]
            self._pending_facts = dict(self._pending_facts.items() - facts.items())
            self._take_in(reading)
        if reading.skipped:
            self.tell("Some past games cannot be read. They are kept, but left out.")

    def _take_in(self, reading: Reading) -> None:
        if reading.bookmark.store != self._bookmark.store:
            self._lines = {}
        self._bookmark, self._facts, self.has_read = reading.bookmark, reading.facts, True
        for line in reading.lines:
            self._lines[line.id] = line
            self._order = max(self._order, line.played, line.first_ended)
        for game in reading.bodies.keys() & self._wanted.keys():
            self._wanted[game].update(reading.bodies[game])

    def _set_aside(self) -> None:
        if aside := self._database.set_aside():
            rescued, facts = salvage(aside, self._lines)
            with self._lock:
                self._pending[:0] = rescued
                self._pending_facts = self._facts | facts | self._pending_facts
            self.tell(f"The saved games were damaged, and are set aside as {aside.name}.")


_LOCKED = "Not being saved: another program has locked the saved games."


def _explain(error: Exception) -> str:
    code, number = error_code(error), getattr(error, "errno", None)
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return _LOCKED
    if isinstance(error, Newer):
        cause = "the saved games are from a newer cardtui, and are left alone"
    elif isinstance(error, Damaged) or isinstance(error.__context__, Damaged):
        cause = "the saved games are damaged, and cannot be replaced"
    elif code == sqlite3.SQLITE_FULL or number in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        cause = "the disk is full"
    elif code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_PERM) or number in (errno.EROFS, errno.EACCES, errno.EPERM):
        cause = "the data folder is read-only"
    elif code == sqlite3.SQLITE_IOERR:
        cause = "the disk is full or failing"
    else:
        cause = "the data folder cannot be written to"
    return f"Not being saved: {cause}."
