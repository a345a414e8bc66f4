"""The thread that does all the disk work, and what it holds: the lines asked for, and the changes to write."""

from __future__ import annotations

import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from cardtui.store import rescue
from cardtui.store.database import ALL_READ, UNREAD, Bookmark, Database, Reading, Selection, Wanted
from cardtui.store.merge import Blobs, Change, Facts, GameRow, Moment, Rescued, Saved
from cardtui.store.schema import Damaged
from cardtui.store.trouble import LOCKED, SILENT, UNSAVED, cause_of

GATHER = 0.03
"""Changes wait this long, so that a move is drawn before it is encoded and a burst is one write."""
STALLED = 3.0
FIRST_PAUSE, LONGEST_PAUSE = 0.1, 15.0
"""Before a failed round is tried again. The pause doubles, except for a lock, which may go at any moment."""


class DiskThread:
    """Works in rounds: write what is pending, read what is new or asked for. Between rounds it sleeps."""

    def __init__(self, folder: Path, changed: Callable[[], None], most_mib: int | None = None) -> None:
        self.trouble: str | None = None
        """Why the latest round failed."""
        self._folder, self._database = folder, Database(folder, most_mib)
        self._changed = changed
        self._lock = threading.Condition()
        self._thread: threading.Thread | None = None
        self._closed = self._unsaved = False
        self._notices: list[str] = []

        self._bookmark = Bookmark()
        self._selections: dict[Selection, int] = {}
        """How far each has been read. Once all read, it is kept up to date by way of the bookmark."""
        self._asked: set[Selection] = set()
        self._lines: dict[str, GameRow] = {}
        self._facts: Facts = {}
        self._order = 0.0
        self._pending: list[Change] = []
        self._pending_facts: Facts = {}
        self._wanted: dict[str, Blobs] = {}
        self._rescuing: list[Path] = []

        self._begun = self._finished = 0
        self._has_read = self._stalled = False
        self._due: float | None = None
        self._busy_since: float | None = None
        self._pause = FIRST_PAUSE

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

    def select(self, selection: Selection) -> None:
        """Have the next round read a piece of these games, unless all are read."""
        with self._lock:
            if not self.has_all(selection):
                self._asked.add(selection)

    def has_begun(self, selection: Selection) -> bool:
        return selection in self._selections

    def has_all(self, selection: Selection) -> bool:
        return self._selections.get(selection) == ALL_READ

    def lines(self) -> dict[str, GameRow]:
        """Every game that has been read, as it will stand once what is pending is written."""
        with self._lock:
            lines, pending = self._lines.copy(), self._pending.copy()
        for change in pending:
            if line := change.applied_to(lines.get(change.id)):
                lines[line.id] = line
        return lines

    def facts(self) -> Facts:
        with self._lock:
            return self._facts | self._pending_facts

    def pending(self) -> list[Change]:
        with self._lock:
            return self._pending.copy()

    @property
    def is_answering(self) -> bool:
        """Whether the latest round could read the store, and nobody has waited in vain since."""
        return self._has_read and not self._stalled

    @property
    def is_idle(self) -> bool:
        return self._busy_since is None and self._due is None

    def wait(self, timeout: float) -> bool:
        """Have a whole round done. False if that takes too long."""
        with self._lock:
            number = self._begun + 1
            self.ask()
            return self._lock.wait_for(lambda: self._finished >= number, timeout)

    def catch_up(self, timeout: float) -> bool:
        """Whether a round read the store in time. After one wait in vain, the next end at once until it answers."""
        with self._lock:
            if self._stalled:
                self.ask()
            elif not self.wait(timeout):
                self._stalled = True
            return self.is_answering

    def fetch(self, id: str, timeout: float) -> Blobs | None:
        """A game's encoded saves, by kind; None if the disk did not give them in time."""
        with self._lock:
            for change in self._pending:
                if isinstance(change, Rescued) and change.id == id:
                    return change.blobs
            blobs = self._wanted.setdefault(id, {})
            # It stays wanted until it is taken, or a disk that is always slow would never give it.
            answered = bool(blobs) or self.catch_up(timeout)
            return self._wanted.pop(id, blobs) if blobs or answered else None

    def flush(self, timeout: float) -> bool:
        deadline = time.monotonic() + timeout
        with self._lock:
            while self._has_writing:
                if not self.wait(deadline - time.monotonic()) or self.trouble not in (None, LOCKED):
                    break
            return not self._has_writing

    @property
    def _has_writing(self) -> bool:
        return bool(self._pending or self._pending_facts)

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

    def turn_off(self) -> None:
        self._unsaved, self.trouble = True, UNSAVED

    @property
    def is_off(self) -> bool:
        return self._unsaved or self._closed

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
        self._pause = FIRST_PAUSE
        self.ask(GATHER)
        since = self._busy_since
        if since is not None and time.monotonic() - since > STALLED and not self.trouble:
            self.trouble = SILENT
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
                changed = trouble != self.trouble or (self._stalled and self._has_read)
                self.trouble, self._finished, self._busy_since = trouble, self._begun, None
                self._stalled = trouble == LOCKED and not self._has_read
                if trouble and not self._closed:
                    self.ask(FIRST_PAUSE if trouble == LOCKED else self._pause)
                    self._pause = min(2 * self._pause, LONGEST_PAUSE)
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
        if self._unsaved:
            return UNSAVED
        try:
            if not self._bookmark.store:
                self._begin_rescue()
            try:
                self._exchange(write=True)
            except Damaged:
                if self._database.is_unchanged():
                    rescue.set_aside(self._database.path)
                self._begin_rescue()
                self._exchange(write=True)
            while self._rescuing:
                rescue.finish(self._rescuing.pop())
        except Exception as error:  # whatever it is, play goes on and the player is told
            self._database.was_locked = cause_of(error) == LOCKED
            if not (self._has_writing and self._can_still_read()):
                self._has_read = False
            return cause_of(error)
        self._database.was_locked = False
        return None

    def _can_still_read(self) -> bool:
        try:
            self._exchange(write=False)
        except Exception:
            return False
        return True

    def _exchange(self, write: bool) -> None:
        with self._lock:
            changes, facts = (self._pending.copy(), self._pending_facts.copy()) if write else ([], {})
            selections = (*filter(self.has_all, self._selections), *self._asked)
            reached = {selection: self._selections.get(selection, UNREAD) for selection in selections}
            wanted = Wanted(self._bookmark, reached, list(self._wanted))
        reading = self._database.write(changes, facts, wanted) if changes or facts else self._database.read(wanted)
        with self._lock:
            written = set(map(id, changes))
            self._pending = [change for change in self._pending if id(change) not in written]
            self._pending_facts = dict(self._pending_facts.items() - facts.items())
            self._take_in(reading)
        if reading.skipped:
            self.tell("Some past games cannot be read. They are kept, but left out.")

    def _take_in(self, reading: Reading) -> None:
        if reading.afresh:
            self._lines, self._selections = {}, {}
        self._bookmark, self._facts, self._has_read = reading.bookmark, reading.facts, True
        self._selections |= reading.selections
        self._asked -= reading.selections.keys()
        self._lines |= {line.id: line for line in reading.lines}
        self._order = max([self._order, *(max(line.played, line.first_ended) for line in reading.lines)])
        for game in reading.blobs.keys() & self._wanted.keys():
            self._wanted[game].clear()
            self._wanted[game].update(reading.blobs[game])

    def _begin_rescue(self) -> None:
        """What the files that are set aside still hold is put before all that is pending."""
        for aside in rescue.waiting(self._folder):
            if aside in self._rescuing:
                continue
            # One that cannot be opened now is left for the next start.
            with suppress(OSError, sqlite3.Error):
                self.tell(rescue.news(aside))
                rescued, facts = rescue.salvage(aside, self._lines)
                with self._lock:
                    self._pending[:0] = rescued
                    self._pending_facts = self._facts | facts | self._pending_facts
                self._rescuing.append(aside)
