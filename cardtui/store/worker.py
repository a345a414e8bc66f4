"""The store's write queue, and the thread that does its disk work so that a slow disk never holds up play."""

from __future__ import annotations

import sqlite3
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from math import inf
from pathlib import Path

from cardtui.store import rescue
from cardtui.store.database import Database, Query, Snapshot
from cardtui.store.errors import LOCKED, SILENT, UNSAVED, Damaged, cause_of
from cardtui.store.merge import Change, Flags

WRITE_DELAY = 0.03
"""Changes wait this many seconds, so that a move is drawn before it is encoded and a burst is one write."""
SILENT_AFTER = 3.0
"""The disk counts as not answering once a round has taken this many seconds."""
FIRST_RETRY, LONGEST_RETRY = 0.1, 15.0
"""The pause after a failed round doubles between these, except for a lock, which may go at any moment."""
SKIPPED = "Some past games cannot be read. They are kept, but left out."
SLOW = "The saved games cannot be read just now. They are kept, and will come back."


class Worker:
    """The part of `Store` that knows about threads and disk trouble, and nothing about games.

    Its thread works in rounds. A round is one transaction, which writes the queue if that is due, and takes a snapshot.
    """

    def __init__(self, database: Database, queries: Sequence[Query], timeout: float) -> None:
        self.on_change: Callable[[], None] | None = None
        """It is called, on any thread, for a notice or a change in `trouble` or `is_answering`. It must not block."""
        self.is_answering = False
        """Whether the file could be read just now. If not, it may hold games that the store cannot tell of."""
        self._database, self._queries, self._timeout = database, list(queries), timeout
        self._lock = threading.Condition()
        self._no_writing = threading.Lock()
        """A long read holds this. Our own write would wait for that read inside SQLite, and shut out short reads."""
        self._thread: threading.Thread | None = None
        self._snapshot = Snapshot()
        self._changes: list[Change] = []
        self._flags: Flags = {}
        self._notices: list[str] = []
        self._told: set[str] = set()
        self._rescuing: list[Path] = []
        self._cause: str | None = None
        self._write_error: str | None = None
        self._is_closed = self._is_stalled = self._is_write_due = self._found_damage = False
        self._rounds_begun = self._rounds_ended = 0
        self._round_began = self._round_ended = 0.0
        self._read_at = self._write_at = inf
        self._retry_after = FIRST_RETRY
        self._schedule(read_in=0)

    @property
    def trouble(self) -> str | None:
        """A sentence for the player while play is not being saved, or else None."""
        cause = self._cause
        return cause and f"Not being saved: {cause}."

    @property
    def cause(self) -> str:
        """The reason why a read or a write has just failed."""
        return self._cause or SILENT

    def is_busy(self) -> bool:
        """Return whether the saved games have yet to be read, because they are locked or the disk is silent."""
        with self._lock:
            # Once they have been read, the games in progress are in memory, so play can go on through any trouble.
            if self._snapshot.queries or self._is_closed:
                return False
            return not self._catch_up(self._timeout) and self.cause in (LOCKED, SILENT)

    def notices(self) -> list[str]:
        """Return the news for the player. Each notice is given once."""
        with self._lock:
            notices, self._notices = self._notices, []
        return [notice for notice in notices if notice != SLOW or not (self.is_answering or self._is_closed)]

    def refresh(self, timeout: float = 5.0) -> bool:
        """Catch up with other terminals. Return False if the store could not be read in that time."""
        return self._wait(timeout) and self.is_answering

    def flush(self, timeout: float = 5.0) -> bool:
        """Wait for the queued writes. Return True if all of them are on the disk."""
        deadline = time.monotonic() + timeout
        with self._lock:
            while self._has_writing:
                if not self._wait(deadline - time.monotonic(), write_in=0) or self._cause not in (None, LOCKED):
                    break
                # The file may be locked, or a long read may be under way.
                self._lock.wait_for(lambda: not self._has_writing, WRITE_DELAY)
            return not self._has_writing

    def close(self, timeout: float = 1.0) -> bool:
        """Flush, and let the thread end once it has nothing to do."""
        saved = self.flush(timeout)
        with self._lock:
            self._is_closed = True
            self._lock.notify_all()
        return saved

    def stop_saving(self) -> None:
        """Leave the file alone for the rest of this run. Games are then held in memory only."""
        with self._lock:
            self._cause, self.is_answering, self._is_closed = UNSAVED, False, True
            self._lock.notify_all()

    @property
    def _has_writing(self) -> bool:
        return bool(self._changes or self._flags or self._rescuing)

    @property
    def _is_idle(self) -> bool:
        return self._rounds_begun == self._rounds_ended

    def _write_soon(self) -> None:
        self._retry_after = FIRST_RETRY
        self._schedule(write_in=WRITE_DELAY)
        if not (self._cause or self._is_idle) and time.monotonic() - self._round_began > SILENT_AFTER:
            self._cause = SILENT
            self._announce()

    def _schedule(self, read_in: float = inf, write_in: float = inf) -> None:
        """Have a round begin within so many seconds."""
        with self._lock:
            self._read_at = min(self._read_at, time.monotonic() + read_in)
            self._write_at = min(self._write_at, time.monotonic() + write_in)
            if self._thread is None and self._cause != UNSAVED:
                # It is a daemon, so that a stalled disk cannot keep the program from ending.
                self._thread = threading.Thread(target=self._run, name="cardtui-store", daemon=True)
                self._thread.start()
            self._lock.notify_all()

    def _wait(self, timeout: float, write_in: float = inf) -> bool:
        """Wait for a whole new round. Return False if that takes too long."""
        with self._lock:
            number = self._rounds_begun + 1
            self._schedule(0, write_in)
            return self._lock.wait_for(lambda: self._rounds_ended >= number or self._cause == UNSAVED, timeout)

    def _catch_up(self, timeout: float) -> bool:
        """Return whether a new snapshot came in time. After one wait in vain, nobody waits until the disk answers."""
        with self._lock:
            if self._is_stalled:
                self._schedule(read_in=0)
            elif not self._wait(timeout):
                self._is_stalled, self.is_answering = True, False
            return self.is_answering

    def _tell(self, notice: str) -> None:
        with self._lock:
            # A page reads the store again when it hears of a notice, so only one that passes may be given again.
            if notice not in (self._notices if notice == SLOW else self._told):
                self._told.add(notice)
                self._notices.append(notice)
                self._announce()

    def _announce(self) -> None:
        # The listener may be an interface that has just closed, and saving must outlive it.
        with suppress(Exception):
            if listener := self.on_change:
                listener()

    # The rest runs on the worker's own thread.

    def _run(self) -> None:
        while self._begin_round():
            try:
                self._do_round()
                self._end_round(None)
            except Exception as error:  # Whatever it is, play goes on and the player is told.
                self._end_round(cause_of(error))

    def _begin_round(self) -> bool:
        with self._lock:
            while True:
                now = time.monotonic()
                pause = min(self._read_at, self._write_at) - now
                if self._cause == UNSAVED or (self._is_closed and pause > WRITE_DELAY):
                    self._thread = None
                    return False
                if pause <= 0:
                    break
                self._lock.wait(None if pause == inf else pause)
            self._rounds_begun += 1
            self._read_at, self._round_began, self._is_write_due = inf, now, self._write_at <= now
            if self._is_write_due:
                self._write_at = inf
            return True

    def _end_round(self, read_error: str | None) -> None:
        with self._lock:
            if self._cause == UNSAVED:
                return
            cause = read_error or self._write_error
            has_news = cause != self._cause or (self._is_stalled and not read_error)
            self._cause, self.is_answering, self._is_stalled = cause, not read_error, read_error == LOCKED
            self._rounds_ended, self._round_ended = self._rounds_begun, time.monotonic()
            self._database.was_locked = cause == LOCKED
            pause = WRITE_DELAY
            if cause:
                pause = FIRST_RETRY if cause == LOCKED else self._retry_after
                self._retry_after = min(2 * self._retry_after, LONGEST_RETRY)
            self._schedule(pause if read_error else inf, pause if self._has_writing else inf)
            if has_news:
                self._announce()

    def _do_round(self) -> None:
        if self._snapshot.flag_count is None:
            self._begin_rescue()
        try:
            if self._found_damage:
                raise Damaged
            self._write_or_read()
        except Damaged:
            self._found_damage = False
            if self._database.is_unchanged():
                rescue.set_aside(self._database.path)
            self._begin_rescue()
            self._write_or_read()

    def _write_or_read(self) -> None:
        with self._lock:
            queries, changes, flags = set(self._queries), self._changes.copy(), self._flags.copy()
            must_write = self._is_write_due and self._has_writing
        if must_write and self._no_writing.acquire(blocking=False):
            try:
                self._take(self._database.write(changes, flags, queries, self._snapshot), changes, flags)
                self._write_error = None
                while self._rescuing:
                    rescue.finish(self._rescuing.pop())
                return
            except Exception as error:
                self._write_error = cause_of(error)
                if isinstance(error, Damaged):
                    raise
            finally:
                self._no_writing.release()
        self._take(self._database.read(queries, self._snapshot), [], {})

    def _take(self, snapshot: Snapshot, written_changes: list[Change], written_flags: Flags) -> None:
        """Replace the snapshot and drop from the queue what it now holds, in one step."""
        with self._lock:
            if self._cause == UNSAVED:
                return
            if snapshot.has_invalid_rows:
                self._tell(SKIPPED)
            self._snapshot, written = snapshot, set(map(id, written_changes))
            self._changes = [change for change in self._changes if id(change) not in written]
            self._flags = dict(self._flags.items() - written_flags.items())

    def _begin_rescue(self) -> None:
        """Put what the files that are set aside still hold at the front of the queue."""
        for aside in rescue.waiting(self._database.path.parent):
            if aside in self._rescuing:
                continue
            # A file that cannot be opened now is left for the next start.
            with suppress(OSError, sqlite3.Error):
                self._tell(rescue.notice_for(aside))
                rescued, flags = rescue.salvage(aside, self._snapshot)
                with self._lock:
                    self._changes[:0] = rescued
                    self._flags = flags | self._flags
                    self._rescuing.append(aside)
                    self._is_write_due = True
