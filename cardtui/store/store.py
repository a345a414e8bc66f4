"""Saved games, results, flags and achievements, as the rest of the program sees them."""

from __future__ import annotations

import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar

from cardtui.engine import Options, Unreadable
from cardtui.games import Game, game_of
from cardtui.games.game import CUSTOM
from cardtui.store.database import Database, Query, Snapshot, in_memory
from cardtui.store.errors import LOCKED, SILENT, Damaged, Refused
from cardtui.store.merge import Change, GivenUp, Moment, Rescued, Saved, Summary, TimeSpent, position_of
from cardtui.store.rows import GameRow, read_row, same_rules
from cardtui.store.saves import OWN_SLOTS, PEOPLE, Save, decode
from cardtui.store.worker import SILENT_AFTER, SKIPPED, SLOW, Worker

if TYPE_CHECKING:
    from cardtui.store.history import History
    from cardtui.store.statistics import PersonalBests, Result

T = TypeVar("T")

LONGEST_STREAK_COUNTED = 100
_REMEMBERED = 8
_LATEST_FEW = "ORDER BY rowid DESC LIMIT 20"
_IN_PROGRESS = Query("over = 0", with_blobs=True)


class Store(Worker):
    """One player's data. Any thread may use it, and it never raises for disk trouble.

    Writes are queued and return at once, and reads see them whether or not they have reached the disk. The games in
    progress, the latest games and the flags are in memory. Any other game is looked up by an index. Only
    `read_history` takes longer as the history grows.
    """

    def __init__(
        self, home: Path, timeout: float = 0.7, refresh_wait: float = 0.02, max_mib: int | None = None
    ) -> None:
        """A lookup waits up to `timeout` seconds for the disk. A question that memory can answer waits up to
        `refresh_wait` to see what other terminals have written. A write that would take the folder past `max_mib`
        fails, as on a full disk.
        """
        super().__init__(Database(home, max_mib), [_IN_PROGRESS, Query(f"1 {_LATEST_FEW}")], timeout)
        self.home, self._refresh_wait, self._order = home, refresh_wait, 0.0
        self._last_seen: dict[str, Save] = {}
        """The latest few games as this terminal last saved or loaded them."""
        self._unreadable: set[str] = set()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def exit_messages(self) -> list[str]:
        """Return what to print after `close`: the notices that nobody has taken, and a warning if moves are lost."""
        messages = self.notices()
        if any(isinstance(change, Saved) and change.moved and not change.idle for change in self._changes):
            messages.append(f"Your latest moves were not saved: {self.cause}.")
        return messages

    # Games.

    def save(self, save: Save) -> None:
        with self._lock:
            self._submit(Saved.of(save, self._now(), before=self._remember(save)))

    def save_time(self, id: str, seconds: float) -> None:
        """Update only the clock of a game that has been saved or loaded. It does not become the latest game."""
        if save := self._last_seen.get(id):
            self._submit(TimeSpent(id, position_of(save), seconds))

    def give_up(self, id: str) -> None:
        """Close a game. Unless it has an ending already, it is a loss if the player ever made a move."""
        self._submit(GivenUp(id, self._now()))

    def current(self, game: str, slot: str = "") -> Save | None:
        """Return the game to resume."""
        self._catch_up(self._timeout)
        snapshot = self._with_queue()
        if not snapshot.queries and self.cause in (LOCKED, SILENT):
            self._tell(SLOW)
        saves = (self._decode(row, snapshot) for row in self._in_progress(snapshot, game, slot))
        return next(filter(None, saves), None)

    def summary(self, game: str, slot: str = "") -> Summary | None:
        """Describe the game that `current` would return, without reading its moves."""
        rows = self._in_progress(self._look_up(), game, slot)
        return next((Summary(row.id, row.deal, row.moves, bool(row.counted)) for row in rows), None)

    @contextmanager
    def one_snapshot(self) -> Iterator[None]:
        """Ask the disk only once for what other terminals have written, and not again at each read in the block."""
        with self._lock:
            self._look_up()
            usual, self._refresh_wait = self._refresh_wait, 0
            try:
                yield
            finally:
                self._refresh_wait = usual

    def load(self, id: str, ending: bool = False) -> Save | None:
        """Return a game by its id. With `ending` it is as it ended, even if it has been taken up again since."""
        snapshot = self._look_up(Query("id = ?", (id,), with_blobs=True))
        return self._decode(snapshot.rows[id], snapshot, ending) if id in snapshot.blobs else None

    def last(self, game: str, slot: str = "") -> Save | None:
        """Return the game that was played last, finished or not."""
        for row in self._latest(game, slot):
            save = self.load(row.id)
            # A slow disk is no reason to return an older game instead.
            if row.id not in self._unreadable:
                return save
        return None

    def games_played(self) -> list[str]:
        """Return the names of the games that are in progress or were played lately, the latest first."""
        rows = sorted(self._look_up().rows.values(), key=lambda row: -row.played)
        return list(dict.fromkeys(row.game for row in rows))

    def last_game(self) -> str | None:
        return next(iter(self.games_played()), None)

    def carried_game(self, name: str) -> Game[Any] | None:
        """Return a player's own game as the rules in its latest save have it. It needs no file."""
        for row in self._latest(name, *OWN_SLOTS)[:1]:
            snapshot = self._look_up(Query("id = ?", (row.id,), with_blobs=True))
            # The save of a plug-in that is not loaded must not be reported as damaged.
            carries_rules = any(f'"{CUSTOM}"'.encode() in blob for blob in snapshot.blobs.get(row.id, {}).values())
            if carries_rules and (save := self._decode(row, snapshot)):
                return game_of(save.record.rules)
        return None

    def recent_endings(self) -> list[GameRow]:
        """Return those of the games in memory that count and have ended, the latest first."""
        rows = (row for row in self._look_up().rows.values() if row.counted and row.ending)
        return sorted(rows, key=lambda row: -row.first_ended)

    def last_slot(self, game: str) -> str:
        """Return whether the ordinary game, a daily deal or the game among people was played last."""
        return next((row.slot for row in self._latest(game, *OWN_SLOTS, PEOPLE)), "")

    def last_deal(self, game: str) -> int | None:
        # It is nearly always in memory, which spares a new deal one wait for the disk.
        rows = self._in_slots(self._with_queue(), game, "") or self._latest(game, "")
        return next((row.deal for row in rows if row.counted), None)

    def has_played(self, game: str, deal: int | None, options: Options) -> bool:
        """Return whether the player has moved, or been helped, in this deal under these house rules."""
        if deal is None:
            return False
        rows = self._in_slots(self._look_up(Query("deal = ?", (deal,))), game, *OWN_SLOTS)
        played = (row for row in rows if row.deal == deal and (row.moved or row.assisted))
        return any(same_rules(row.options, options) for row in played)

    def unassisted_streak(self, game: str) -> int:
        """Return the unassisted wins in a row, up to `LONGEST_STREAK_COUNTED`. It does not read the whole history."""
        latest = f"game = ? AND counted AND first_ended > ? ORDER BY first_ended DESC LIMIT {LONGEST_STREAK_COUNTED}"
        reset_at = self._reset_at(game)
        rows = self._look_up(Query(latest, (game, reset_at))).rows.values()
        results = (row for row in rows if row.game == game and row.counted and row.first_ended > reset_at)
        endings = [row.ending for row in sorted(results, key=lambda row: -row.first_ended) if row.ending]
        streak = takewhile(lambda ending: ending.result == "won" and not ending.ended_assisted, endings)
        return min(len(list(streak)), LONGEST_STREAK_COUNTED)

    def read_history(self, game: str, question: Callable[[History], T]) -> T:
        """Put a question to all past games of a game. It runs on the calling thread, so never call it on the loop.

        While the file cannot be read, the answer covers only the games that are in memory.
        """
        timeout = max(self._timeout, SILENT_AFTER)
        # The worker tries the disk first, because only its thread may hang on a silent one.
        if not self.is_answering or time.monotonic() - self._round_ended > 1:
            self._catch_up(timeout)
        for _ in range(2):  # The second attempt follows a rescue, or the end of a lock.
            if not self.is_answering:
                break
            try:
                with ExitStack() as open_file:
                    with self._no_writing:
                        sql = open_file.enter_context(self._database.reading())
                        changes = self._changes.copy()
                        stored = {change.id: row for change in changes if (row := read_row(sql, change.id))}
                        history = self._history(sql, game, _merged(Snapshot(rows=stored), changes))
                    return question(history)
            except (Damaged, Refused, sqlite3.Error, OSError) as error:
                self._found_damage |= isinstance(error, Damaged)
                self._catch_up(timeout)
        with in_memory() as sql:
            return question(self._history(sql, game, self._with_queue()))

    def results(self, game: str, count: int = -1, skip: int = 0) -> list[Result]:
        """Return `History.results`. This reads the history, so never call it on the loop."""
        return self.read_history(game, lambda history: history.results(count, skip))

    def personal_bests(self, game: str, id: str, options: Options, level: str, assisted: bool) -> PersonalBests | None:
        """Return `History.personal_bests`, but never call it on the loop.

        While the file cannot be read there are none, because any game would beat the few that are in memory.
        """
        if not self.is_answering:
            return None
        bests = self.read_history(game, lambda history: history.personal_bests(id, options, level, assisted))
        return bests if self.is_answering else None

    def copy_to(self, path: Path) -> None:
        """Copy the whole file, on the calling thread. It raises whatever `Database` raises."""
        with self._no_writing:
            self._database.copy_to(path)

    # Flags and achievements.

    def flag(self, name: str, topic: str = "flag") -> str | None:
        with self._lock:
            if not self._snapshot.queries:
                self._catch_up(self._timeout)
            return self._flags.get((topic, name), self._snapshot.flags.get((topic, name)))

    def set_flag(self, name: str, value: str, topic: str = "flag") -> None:
        with self._lock:
            self._flags[topic, name] = str(value)
            self._write_soon()

    def earned(self, game: str) -> frozenset[str]:
        with self._lock:
            stored = self._look_up().earned.get(f"earned {game}", frozenset())
            queued = [key for topic, key in self._flags if topic == f"earned {game}"]
        return stored.union(queued) if queued else stored

    def earn(self, game: str, keys: Iterable[str]) -> set[str]:
        """Record achievements, and return the keys of those that are new."""
        with self._lock:
            new_keys = set(keys) - self.earned(game)
            for key in new_keys:
                self.set_flag(key, f"{time.time():.0f}", topic=f"earned {game}")
        return new_keys

    def _history(self, sql: sqlite3.Connection, game: str, newer: Snapshot) -> History:
        from cardtui.store.history import History  # A game starts sooner without it.

        history = History(sql, game, newer, self._reset_at(game))
        if history.has_invalid_rows:
            self._tell(SKIPPED)
        return history

    def _reset_at(self, game: str) -> float:
        return read_reset_time(self.flag(game, topic="reset"))

    def _now(self) -> Moment:
        with self._lock:
            stored = (max(row.played, row.first_ended) for row in self._snapshot.rows.values())
            self._order = max(time.time(), max([self._order, *stored]) + 1e-5)
            return Moment(self._order, time.time())

    def _submit(self, change: Change) -> None:
        with self._lock:
            earlier = next((other for other in reversed(self._changes) if other.id == change.id), None)
            if isinstance(change, Saved) and isinstance(earlier, Saved) and (both := change.combined_with(earlier)):
                self._changes = [other for other in self._changes if other is not earlier]
                change = both
            self._changes.append(change)
            self._write_soon()

    def _look_up(self, *queries: Query) -> Snapshot:
        """Return the games that are in memory together with those that the queries find."""
        with self._lock:
            self._queries += queries
            if not all(query in self._snapshot.queries for query in (_IN_PROGRESS, *queries)):
                self._catch_up(self._timeout)
            elif self._refresh_wait and self._is_idle:
                self._wait(self._refresh_wait)
            for query in queries:
                self._queries.remove(query)
            return self._with_queue()

    def _with_queue(self) -> Snapshot:
        with self._lock:
            return _merged(self._snapshot, self._changes)

    def _latest(self, game: str, *slots: str) -> list[GameRow]:
        queries = [Query(f"game = ? AND slot = ? {_LATEST_FEW}", (game, slot)) for slot in slots]
        return self._in_slots(self._look_up(*queries), game, *slots)

    def _in_slots(self, snapshot: Snapshot, game: str, *slots: str) -> list[GameRow]:
        """Return the rows with the one that was played last first."""
        rows = (row for row in snapshot.rows.values() if row.game == game and row.slot in slots)
        return sorted(rows, key=lambda row: -row.played)

    def _in_progress(self, snapshot: Snapshot, game: str, slot: str) -> list[GameRow]:
        """Return the latest first, except that a deal in which nobody has moved displaces no game."""
        rows = (row for row in self._in_slots(snapshot, game, slot) if not row.over and row.id not in self._unreadable)
        return sorted(rows, key=lambda row: not row.moved)

    def _decode(self, row: GameRow, snapshot: Snapshot, ending: bool = False) -> Save | None:
        blobs = snapshot.blobs.get(row.id, {})
        use_ending = "ending" in blobs and (ending or row.over or "playing" not in blobs)
        try:
            save = decode(blobs.get("ending" if use_ending else "playing", b""))
            if (save.id, save.game) != (row.id, row.game):
                raise Unreadable("it is another game's")
            seconds = save.seconds if save.result else max(save.seconds, row.seconds)
            over = bool(save.over or row.over)  # SQLite gives 0 or 1.
            save = replace(save, slot=row.slot, seconds=seconds, assisted=bool(row.assisted), over=over)
            save.match()
        except Unreadable:
            self._unreadable.add(row.id)
            self._tell("A saved game cannot be read. It is kept, but skipped.")
            return None
        if position_of(save) == row.place:
            self._remember(replace(save))  # The copy does not hold on to the replayed positions.
        return save

    def _remember(self, save: Save) -> Save | None:
        """Return what was remembered of the game before."""
        with self._lock:
            before = self._last_seen.pop(save.id, None)
            self._last_seen[save.id] = save
            if len(self._last_seen) > _REMEMBERED:
                del self._last_seen[next(iter(self._last_seen))]
        return before


def read_reset_time(flag: str | None) -> float:
    """Python reads the text, because SQLite's own reading of a decimal can be out by the last digit."""
    try:
        return float(flag or 0)
    except ValueError:
        return 0


def _merged(snapshot: Snapshot, changes: Iterable[Change]) -> Snapshot:
    """Return the games as they will stand once the changes are written."""
    rows, blobs = dict(snapshot.rows), dict(snapshot.blobs)
    for change in changes:
        old = rows.get(change.id)
        if (row := change.applied_to(old)) and row is not old:
            rows[row.id] = row
            if isinstance(change, Saved | Rescued):
                kept = {kind: blob for kind, blob in blobs.get(row.id, {}).items() if kind == "ending"}
                blobs[row.id] = kept | change.blobs
    return snapshot._replace(rows=rows, blobs=blobs)
