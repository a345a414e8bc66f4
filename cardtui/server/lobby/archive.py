"""Saving shared tables on the disk, one file each, so that they survive a restart of the server."""

from __future__ import annotations

import json
import logging
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any

from cardtui.engine import Record, Unreadable
from cardtui.engine.positions import read_number
from cardtui.files.atomic import remove_drafts, replace_file
from cardtui.games import find, read_record
from cardtui.games.rounds import Rounds
from cardtui.play.bots import PACES
from cardtui.play.setup import Setup
from cardtui.server.lobby.chat import ChatLine
from cardtui.server.lobby.room import Room
from cardtui.server.lobby.table_options import LONGEST_TURN, TableOptions
from cardtui.server.lobby.visitors import RoomSeat
from cardtui.settings.names import read_levels, read_name
from cardtui.store.errors import SILENT

FORMAT = 1
RETRY_SECONDS = 2.0
_SEAT_FIELDS = ("name", "level", "holder", "code", "stepped_out", "stand_in")

log = logging.getLogger("cardtui")
NewRoom = Callable[[str, TableOptions], Room]


class Archive:
    """Writes each change at once, on a thread. If several changes to a table are waiting, only the last is written."""

    def __init__(self, folder: Path) -> None:
        self.failures: dict[str, str] = {}
        """Why each table's latest write failed, by its code. The dict is replaced whole, so any thread may read it."""
        self.unreadable: dict[str, str] = {}
        """Why each table's file could not be read, by its code."""
        self.on_change: Callable[[], object] = lambda: None
        """Called on the writing thread when `failures` has changed."""
        self._folder = folder
        self._writer = ThreadPoolExecutor(1, "cardtui-tables")
        self._lock = threading.Lock()
        self._unwritten: dict[str, dict[str, Any] | None] = {}
        self._retry: threading.Timer | None = None

    def read(self, new_room: NewRoom) -> Iterator[Room]:
        """Load every saved table. A file that cannot be read is left as it is."""
        remove_drafts(self._folder, "*.json")
        for path in sorted(self._folder.glob("*.json")):
            try:
                yield _restored(json.loads(path.read_bytes()), path.stem, new_room)
            except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
                self.unreadable[path.stem] = cause = _why_unreadable(error)
                log.warning("table %a cannot be read: %s; the file is kept", path.stem, cause)

    def save(self, room: Room) -> None:
        self._submit(room.code, _snapshot(room))

    def remove(self, room: Room) -> None:
        self._submit(room.code, None)

    def flush(self, timeout: float = 5.0) -> dict[str, str]:
        """Wait for all pending writes. Returns why each table is still not on the disk, by its code."""
        try:
            self._writer.submit(self._write_all).result(timeout)
        except TimeoutError:
            with self._lock:
                return dict.fromkeys(self._unwritten, SILENT)
        return self.failures

    def _submit(self, code: str, snapshot: dict[str, Any] | None) -> None:
        with self._lock:
            self._unwritten[code] = snapshot
        self._write_soon()

    def _write_soon(self) -> None:
        with suppress(RuntimeError):  # The process is ending.
            self._writer.submit(self._write_all)

    def _write_all(self) -> None:
        with self._lock:
            batch = self._unwritten.copy()
        failures = {}
        for code, snapshot in batch.items():
            try:
                self._write(self._folder / f"{code}.json", snapshot)
            except OSError as error:
                failures[code] = (error.strerror or "the disk has failed").lower()
                continue
            with self._lock:
                if self._unwritten[code] is snapshot:
                    del self._unwritten[code]
        self._retry_while(failures)
        if failures != self.failures:
            self._report(failures)

    def _retry_while(self, failures: dict[str, str]) -> None:
        """Schedule a retry, as a table at which nothing more happens must still be saved once the disk recovers."""
        if self._retry:
            self._retry.cancel()
        if failures:
            self._retry = threading.Timer(RETRY_SECONDS, self._write_soon)
            self._retry.daemon = True
            self._retry.start()

    def _report(self, failures: dict[str, str]) -> None:
        if not failures:
            log.info("tables are being saved again")
        elif not self.failures:
            log.error("tables are not being saved: %s", next(iter(failures.values())))
        self.failures = failures
        self.on_change()

    def _write(self, path: Path, snapshot: dict[str, Any] | None) -> None:
        if snapshot is None:
            path.unlink(missing_ok=True)
            return
        self._folder.mkdir(parents=True, exist_ok=True)
        replace_file(path, json.dumps(snapshot, default=Record.to_json).encode("ascii"))


def _why_unreadable(error: Exception) -> str:
    """Say why a table's file is unreadable, without the error's own words, which could name a card."""
    if isinstance(error, OSError):
        return f"its file cannot be read ({(error.strerror or 'the disk has failed').lower()})"
    return "its file is from a newer cardtui" if isinstance(error, _Newer) else "its file is damaged"


class _Newer(Unreadable):
    pass


def _snapshot(room: Room) -> dict[str, Any]:
    """The data to save for a room. Nothing in it changes afterwards, so another thread can write it."""
    options, table = room.options, room.table
    return {
        "format": FORMAT,
        "game": options.game.name,
        "options": dict(options.setup.options),
        "level": options.setup.level,
        "rounds": (table.info.rounds if table else Rounds(options.setup.rounds)).to_json(),
        "computers": options.computers,
        "listed": options.listed,
        "hints": options.hints,
        "turn_limit": options.turn_limit,
        "pace": options.pace,
        "places": [{name: getattr(seat, name) for name in _SEAT_FIELDS} for seat in room.seats],
        "chat": [(line.name, line.text) for line in room.chat.lines],
        "leader": room.leader,
        "opened_from": room.opened_from,
        "last_used": room.last_used,
        "seconds": table.seconds if table else 0,
        "record": table and Record.of(table.match),
        "early_moves": {seat: str(move) for seat, move in table.early_moves.waiting.items()} if table else {},
    }


def _restored(stored: dict[str, Any], code: str, new_room: NewRoom) -> Room:
    if stored["format"] > FORMAT:
        raise _Newer
    game = find(stored["game"])
    rules = game.rules(stored["options"])
    rounds = Rounds.read(stored["rounds"], rules)
    options = TableOptions(
        game,
        Setup(rules.options, read_levels([stored["level"]], game.levels)[0], rounds=rounds.total),
        read_number(stored["computers"], "computers", 0, rules.seats - 1),
        bool(stored["listed"]),
        bool(stored["hints"]),
        read_number(stored["turn_limit"], "turn_limit", 0, LONGEST_TURN),
        stored["pace"],
    )
    room = new_room(code, options)
    room.seats = [_read_seat(each, game.levels) for each in stored["places"]]
    if len(room.seats) != rules.seats or options.pace not in PACES:
        raise Unreadable("it is not as a table is saved")
    room.chat.lines.extend(ChatLine(str(name), str(text)) for name, text in stored["chat"])
    room.leader, room.opened_from = int(stored["leader"]), str(stored["opened_from"])
    room.last_used = float(stored["last_used"])
    if stored["record"]:
        match, refused = read_record(stored["record"]).replay()
        if refused or (match.rules.name, rounds.first_options or match.rules.options) != (game.name, rules.options):
            raise Unreadable("its game cannot be played again")
        table = room.set_match(match, rounds, float(stored["seconds"]))
        for seat, move in stored.get("early_moves", {}).items():
            if table.early_moves.add(int(seat), rules.parse(move)):
                raise Unreadable("a move that waits for its turn is not allowed")
    return room


def _read_seat(stored: dict[str, Any], levels: tuple[str, ...]) -> RoomSeat:
    level = read_levels([stored["level"]], levels)[0] if stored["level"] else ""
    holder, code = str(stored["holder"]), str(stored["code"])
    return RoomSeat(
        read_name(stored["name"]), level, holder, code, bool(stored["stepped_out"]), bool(stored["stand_in"])
    )
