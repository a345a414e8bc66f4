"""A saved game, and the text that it is stored as."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from cardtui.engine import Match, Record, Unreadable
from cardtui.games import read_record

Verdict = Literal["won", "lost", "drawn"]
VERDICTS = ("won", "lost", "drawn")

STAND_IN = "stand-in"
"""The slot of a deal made while the store did not answer. It lies beneath any game that the store turns out to hold."""

DAILY = "daily"
"""The slot of the daily deal, which is played beside the ordinary game."""
PEOPLE = "people"
"""The slot of a game among several people at one keyboard."""
NAME_FLAG = "name"
"""The store's flag for the name that a server's visitor has chosen."""
_BILLION = 10**9


def is_count(value: object) -> bool:
    return isinstance(value, int) and 0 <= value < _BILLION


def is_score(value: object) -> bool:
    return value is None or (isinstance(value, int) and abs(value) < _BILLION)


def is_duration(value: object) -> bool:
    return isinstance(value, int | float) and 0 <= value < _BILLION


_PLAIN_FIELDS: Mapping[str, type | tuple[type, ...]] = {
    "id": str,
    "game": str,
    "at": int,
    "level": str,
    "seconds": (int, float),
    "assisted": bool,
    "counted": bool,
    "slot": str,
    "extras": dict,
    "result": (str, type(None)),
    "over": bool,
    "moves": int,
}


def new_id() -> str:
    """128 random bits in hex, as a UUID has, without the cost of importing `uuid`."""
    return os.urandom(16).hex()


@dataclass(frozen=True)
class Save:
    """One game at one moment. It is encoded later, on another thread: do not change `extras` after saving."""

    id: str
    game: str
    record: Record[Any]
    """Every move, those undone too."""
    at: int
    """How many of the moves stand."""
    joined: frozenset[int] = frozenset()
    """The moves, counted from 0, that are undone together with the one before."""
    level: str = ""
    seconds: float = 0
    assisted: bool = False
    counted: bool = True
    """False for opened files and puzzles."""
    slot: str = ""
    """Each slot has its own game in progress: "" for ordinary play, "daily", "people" and "puzzle"."""
    extras: Mapping[str, object] = field(default_factory=dict)
    """JSON for the interface, such as the order of the hand."""
    result: Verdict | None = None
    """How it has ended for the player, which may be known while the others play on."""
    over: bool = False
    """Nothing is left to resume."""
    moves: int = 0
    """The player's own."""
    feats: frozenset[str] = frozenset()
    score: int | None = None

    def match(self) -> Match[Any]:
        """The game as it stood, with its undo and redo history. Raises `Unreadable` if a move is illegal."""
        return self._replayed.copy()

    @cached_property
    def encoded(self) -> bytes:
        """What `decode` reads."""
        fields = {name: getattr(self, name) for name in _PLAIN_FIELDS}
        fields.update(joined=sorted(self.joined), feats=sorted(self.feats), record=self.record.to_json())
        if self.score is not None:
            fields["score"] = self.score
        try:
            return json.dumps(fields | {"extras": dict(self.extras)}, separators=(",", ":")).encode()
        except (TypeError, ValueError, RuntimeError):
            # Extras that are not JSON must not cost the game.
            return json.dumps(fields | {"extras": {}}).encode()

    @cached_property
    def _replayed(self) -> Match[Any]:
        match = Match(self.record.rules, self.record.start, self.record.deal)
        for index, move in enumerate(self.record.moves):
            if refusal := match.play(move, index in self.joined):
                raise Unreadable(f"move {index + 1}: {refusal.reason}")
        match.go_to(self.at)
        return match


def decode(text: str | bytes) -> Save:
    """Raises `Unreadable`."""
    try:
        fields = json.loads(text)
        plain = {name: fields[name] for name in _PLAIN_FIELDS}
        joined, feats, record = frozenset(fields["joined"]), frozenset(fields["feats"]), fields["record"]
    except (ValueError, KeyError, TypeError, RecursionError):
        raise Unreadable("it is incomplete") from None
    for name, kind in _PLAIN_FIELDS.items():
        if not isinstance(plain[name], kind):
            raise Unreadable(f"{name}: not what a save holds there")
    save = Save(record=read_record(record), joined=joined, feats=feats, score=fields.get("score"), **plain)
    possible = {
        "game": save.game == save.record.rules.name,
        "at": 0 <= save.at <= len(save.record.moves),
        "seconds": is_duration(save.seconds),
        "result": save.result in (*VERDICTS, None),
        "moves": is_count(save.moves),
        "score": is_score(save.score),
        "feats": all(isinstance(feat, str) for feat in feats),
    }
    for name, is_possible in possible.items():
        if not is_possible:
            raise Unreadable(f"{name}: not what a save holds there")
    return save
