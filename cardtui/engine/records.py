"""Records: a start and the moves made from it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from cardtui.engine.chance import LAST_DEAL
from cardtui.engine.errors import Unreadable, error_prefix, quoted
from cardtui.engine.match import Match
from cardtui.engine.moves import Move
from cardtui.engine.options import spelled
from cardtui.engine.positions import (
    position_fields,
    read_number,
    read_object,
    read_position,
    refuse_typos,
    write_position,
)
from cardtui.engine.rules import Rules, S

FORMAT = 1
_FIELDS = ("format", "game", "options", "deal", "start", "moves")


class Refused(NamedTuple):
    """A record's first illegal move, counted from 1."""

    move: int
    reason: str


@dataclass(frozen=True)
class Record(Generic[S]):
    rules: Rules[S]
    start: S
    moves: tuple[Move, ...] = ()
    deal: int | None = None

    @classmethod
    def of(cls, match: Match[S]) -> Record[S]:
        """The record of a match up to its current position. Undone moves are left out."""
        return cls(match.rules, match.states[0], tuple(match.moves), match.deal)

    @staticmethod
    def from_json(data: object, rules_of: Callable[[str], type[Rules[Any]]]) -> Record[Any]:
        """Read decoded JSON. `rules_of` finds a game by name. Raises `Unreadable`, naming the field."""
        fields = read_object(data, "the record")
        version = read_number(fields.get("format", FORMAT), "format", 1, 10**6)
        if version > FORMAT:
            raise Unreadable(f"format: {version} is from a newer cardtui; this one reads format {FORMAT}")
        refuse_typos(fields, _FIELDS, "the record")
        if "piles" in fields:
            raise Unreadable('the record: "piles" belongs inside "start"')
        with error_prefix("game"):
            if not isinstance(name := fields.get("game"), str):
                raise Unreadable("missing" if name is None else f"expected a game's name, not {quoted(name)}")
            kind = rules_of(name)
        options = read_object(fields.get("options", {}), "options")
        with error_prefix("options"):
            rules = kind(options)
        _refuse_misplaced_fields(rules, fields, options)
        deal = read_number(fields["deal"], "deal", 0, LAST_DEAL) if "deal" in fields else None
        if "start" in fields:
            start = read_position(rules, fields["start"])
        elif deal is not None:
            start = rules.deal(deal)
        else:
            raise Unreadable("deal: missing, and there is no start position either")
        return Record(rules, start, _read_moves(rules, start, fields.get("moves", [])), deal)

    def to_json(self) -> dict[str, object]:
        return {
            "format": FORMAT,
            **self.rules.game_fields(),
            "options": dict(self.rules.options),
            **({} if self.deal is None else {"deal": self.deal}),
            "start": write_position(self.rules, self.start),
            "moves": [str(move) for move in self.moves],
        }

    def replay(self) -> tuple[Match[S], Refused | None]:
        """Play the moves up to the first illegal one. Returns the match, and that move's refusal if there is one."""
        match = Match(self.rules, self.start, self.deal)
        for number, move in enumerate(self.moves, 1):
            if refusal := match.play(move):
                return match, Refused(number, refusal.reason)
        return match, None

    def explain(self, refused: Refused) -> str:
        """Say which move was refused and why: `move 3 (drawn > king1) is refused: ...`."""
        return f"move {refused.move} ({str(self.moves[refused.move - 1])[:60]}) is refused: {refused.reason}"


def _refuse_misplaced_fields(rules: Rules[S], fields: Mapping[str, object], options: Mapping[str, object]) -> None:
    """Refuse a known field that is in the wrong object. Unknown fields are allowed, so it would be lost unnoticed."""
    start = read_object(fields.get("start", {}), "start")
    house_rules = {option.name for option in rules.house_rules} | ({"preset"} if rules.presets else set())
    left_out = house_rules - set(map(spelled, options))
    for where, names in (("the record", fields), ("start", start)):
        for name in names:
            if spelled(name) in left_out:
                raise Unreadable(f'{where}: {quoted(name)} belongs inside "options"')
    if "deal" in start and "deal" not in fields:
        raise Unreadable('start: "deal" belongs beside "start", not inside it')
    piles = read_object(start.get("piles", {}), "start.piles")
    others = [name for name in fields if name not in _FIELDS and name not in start and name not in piles]
    of_a_position = position_fields(rules) if others else []
    for name in others:
        if name in of_a_position:
            raise Unreadable(f'the record: {quoted(name)} belongs inside "start"')
        if rules.pile_named(name):
            raise Unreadable(f'the record: {quoted(name)} belongs inside the "piles" of "start"')


def _read_moves(rules: Rules[S], start: S, texts: object) -> tuple[Move, ...]:
    if isinstance(texts, str) and rules.split_notation(texts):
        texts = [texts]
    if not isinstance(texts, list):
        raise Unreadable(f"moves: expected a list in [ ], not {quoted(texts)}")
    parsed: dict[str, Sequence[Move | str]] = {}
    written: list[Move | str] = []
    for text in texts:
        number = len(written) + 1
        if not isinstance(text, str):
            raise Unreadable(f"moves: move {number}: expected a move in quotes, not {quoted(text)}")
        if text not in parsed:
            with error_prefix(f"moves: move {number}"):
                parsed[text] = rules.split_notation(text) or [rules.parse(text)]
        written += parsed[text]
    return rules.read_notation(start, written)
