"""Saving shared tables on the disk, one file each, so that they survive a restart of the server."""

from __future__ import annotations

import json
import logging
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from cardtui.engine import Record, Unreadable
from cardtui.engine.positions import read_number
from cardtui.files.atomic import remove_drafts, replace_file
from cardtui.games import find, read_record
from cardtui.games.rounds import Rounds
from cardtui.play.bots import PACES
from cardtui.play.setup import Setup
from cardtui.server.club.past_games import FinishedGame
from cardtui.server.lobby.chat import ChatLine
from cardtui.server.lobby.participation import Participation
from cardtui.server.lobby.room import Room
from cardtui.server.lobby.table_options import LONGEST_TURN, TableOptions
from cardtui.server.lobby.tonight import Tonight
from cardtui.server.lobby.visitors import RoomSeat
from cardtui.server.write_queue import WriteQueue
from cardtui.settings.names import read_levels, read_name

FORMAT = 2
_SEAT_FIELDS = ("name", "level", "holder", "member", "code", "stepped_out", "stand_in", "ready")

log = logging.getLogger("cardtui")
NewRoom = Callable[[str, TableOptions], Room]


class Archive:
    def __init__(self, folder: Path) -> None:
        self.queue: WriteQueue[dict[str, Any] | None] = WriteQueue("tables", self._write)
        """It holds each table's latest snapshot under its code, or None for a table that is closed."""
        self.unreadable: dict[str, str] = {}
        """Why each table's file could not be read, by its code."""
        self._folder = folder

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
        self.queue.submit(room.code, _snapshot(room))

    def remove(self, room: Room) -> None:
        self.queue.submit(room.code, None)

    def _write(self, code: str, snapshot: dict[str, Any] | None) -> str:
        path = self._folder / f"{code}.json"
        try:
            if snapshot is None:
                path.unlink(missing_ok=True)
            else:
                self._folder.mkdir(parents=True, exist_ok=True)
                replace_file(path, json.dumps(snapshot, default=Record.to_json).encode("ascii"))
        except OSError as error:
            return (error.strerror or "the disk has failed").lower()
        return ""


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
    waiting = table.early_moves.waiting if table else {}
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
        "early_moves": {seat: list(map(str, moves)) for seat, moves in waiting.items()},
        "participation": room.participation.to_json(),
        "tonight": room.tonight,
        "regulars": list(room.regulars),
        "banned": list(room.banned),
        "unrecorded": list(room.unrecorded),
    }


def _restored(stored: dict[str, Any], code: str, new_room: NewRoom) -> Room:
    if stored["format"] > FORMAT:
        raise _Newer
    if stored["format"] == 1:
        stored = _from_format_1(stored)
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
    if not room.free_seats:
        # Otherwise the first to come back would be dealt in without the others.
        for seat in room.seats:
            seat.ready = False
    room.chat.lines.extend(ChatLine(str(name), str(text)) for name, text in stored["chat"])
    room.leader, room.opened_from = int(stored["leader"]), str(stored["opened_from"])
    room.last_used = float(stored["last_used"])
    room.participation, room.tonight = (
        Participation.from_json(stored["participation"]),
        Tonight.from_json(stored["tonight"]),
    )
    room.regulars.extend(map(str, stored["regulars"]))
    room.banned.extend(map(str, stored["banned"]))
    room.new_results = [FinishedGame.from_json(each) for each in stored["unrecorded"]]
    if stored["record"]:
        match, refused = read_record(stored["record"]).replay()
        if refused or (match.rules.name, rounds.first_options or match.rules.options) != (game.name, rules.options):
            raise Unreadable("its game cannot be played again")
        table = room.set_match(match, rounds, float(stored["seconds"]))
        for seat, moves in stored["early_moves"].items():
            if any(table.early_moves.add(int(seat), rules.parse(move)) for move in moves):
                raise Unreadable("a move that waits for its turn is not allowed")
    return room


def _from_format_1(stored: dict[str, Any]) -> dict[str, Any]:
    """Format 1 knew no club. Its game is counted in the standings once somebody is back at it."""
    places = [
        {**seat, "member": "" if seat["code"] else seat["holder"], "ready": not stored["record"]}
        for seat in stored["places"]
    ]
    people = {number for number, seat in enumerate(places, 1) if seat["holder"]}
    stood_in = {number for number, seat in enumerate(places, 1) if seat["stand_in"] or seat["level"]}
    return stored | {
        "places": places,
        "early_moves": {seat: [move] for seat, move in stored.get("early_moves", {}).items()},
        "participation": Participation(seen=people, stood_in=stood_in).to_json(),
        "tonight": Tonight(),
        "regulars": [],
        "banned": [],
        "unrecorded": [],
    }


def _read_seat(stored: dict[str, Any], levels: tuple[str, ...]) -> RoomSeat:
    return RoomSeat(
        name=read_name(stored["name"]),
        level=read_levels([stored["level"]], levels)[0] if stored["level"] else "",
        holder=str(stored["holder"]),
        member=str(stored["member"]),
        code=str(stored["code"]),
        stepped_out=bool(stored["stepped_out"]),
        stand_in=bool(stored["stand_in"]),
        ready=bool(stored["ready"]),
    )
