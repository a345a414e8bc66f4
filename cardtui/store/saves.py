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

DAILY = "daily"
"""The slot of the daily deal, which is played beside the ordinary game."""
EARLIER_DAILY = "earlier daily"
"""The slot of a daily deal that was begun after its day."""
DAILY_SLOTS = DAILY, EARLIER_DAILY
OWN_SLOTS = "", *DAILY_SLOTS
"""The slots of the games that one player plays against the deal or the computer."""
PEOPLE = "people"
"""The slot of a game among several people at one keyboard."""
NAME_FLAG = "name"
"""The store's flag for the name that a server's visitor has chosen."""
LARGEST = 10**9 - 1
"""A stored count, score or number of seconds that is larger than this must be damaged."""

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
    """Return 128 random bits in hex, as a UUID has, without the cost of importing `uuid`."""
    return os.urandom(16).hex()


@dataclass(frozen=True)
class Save:
    """One game at one moment. It is encoded later, on another thread: do not change `extras` after saving."""

    id: str
    game: str
    record: Record[Any]
    """The record holds every move, including those that were undone."""
    at: int
    """The number of moves that are not undone."""
    joined: frozenset[int] = frozenset()
    """The moves, counted from 0, that are undone together with the one before."""
    level: str = ""
    seconds: float = 0
    assisted: bool = False
    counted: bool = True
    """Whether the game counts in the statistics. Opened files and puzzles do not."""
    slot: str = ""
    """Each slot has its own game in progress: "" for ordinary play, "daily", "people" and so on."""
    extras: Mapping[str, object] = field(default_factory=dict)
    """Any JSON that the interface wants back, such as the order of the hand."""
    result: Verdict | None = None
    """How it has ended for the player, which may be known while the others play on."""
    over: bool = False
    """Whether nothing is left to resume."""
    moves: int = 0
    """The number of the player's own moves."""
    feats: frozenset[str] = frozenset()
    score: int | None = None

    def match(self) -> Match[Any]:
        """Return the game as it stood, with its undo and redo history. Raises `Unreadable` if a move is illegal."""
        return self._replayed.copy()

    @cached_property
    def encoded(self) -> bytes:
        """The save as JSON, which `decode` reads."""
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
    """Read what `Save.encoded` wrote. Raises `Unreadable` if a field is missing or impossible."""
    try:
        fields = json.loads(text)
        plain = {name: fields[name] for name in _PLAIN_FIELDS}
        joined, feats, record = frozenset(fields["joined"]), frozenset(fields["feats"]), fields["record"]
    except (ValueError, KeyError, TypeError, RecursionError):
        raise Unreadable("it is incomplete") from None
    for name, kind in _PLAIN_FIELDS.items():
        if not isinstance(plain[name], kind):
            raise Unreadable(f"{name}: not what a save holds there")
    save = Save(
        record=read_record(record, plain["game"]), joined=joined, feats=feats, score=fields.get("score"), **plain
    )
    possible = {
        "game": save.game == save.record.rules.name,
        "at": 0 <= save.at <= len(save.record.moves),
        "seconds": 0 <= save.seconds <= LARGEST,
        "result": save.result in (*VERDICTS, None),
        "moves": 0 <= save.moves <= LARGEST,
        "score": save.score is None or (isinstance(save.score, int) and abs(save.score) <= LARGEST),
        "feats": all(isinstance(feat, str) for feat in feats),
    }
    for name, is_possible in possible.items():
        if not is_possible:
            raise Unreadable(f"{name}: not what a save holds there")
    return save
