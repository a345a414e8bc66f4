"""A position, and what the rules say about moves in it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import Literal, NamedTuple, Self

from cardtui.engine.cards import Card, Pile

PLAYER = 1
"""The seat that all views and texts are written for. For a person in another seat, the seats are renumbered."""


class Refusal(NamedTuple):
    """Why a move is not allowed: a sentence, and the cards and pile at fault."""

    reason: str
    cards: Pile = ()
    pile: str = ""


class Outcome(NamedTuple):
    winners: tuple[int, ...]
    losers: tuple[int, ...]
    reason: str


class Event(NamedTuple):
    """Something that a move caused. It is worded for seat 1, and names no card that is hidden from that seat.

    A `move` carries cards from the source to the target. A `reveal` turns an unseen card up on the target, where it is
    shown for a moment. A `burn` or a `kill` happens to the source pile. A `news` event has only its text.
    """

    kind: Literal["move", "reveal", "burn", "kill", "news"]
    text: str = ""
    cards: Pile = ()
    source: str = ""
    target: str = ""


@dataclass(frozen=True)
class State:
    """Named piles and a few numbers. A game that needs more numbers subclasses it.

    A seat's view is the same class, with `UNSEEN` in place of each card that the seat cannot see.
    """

    piles: Mapping[str, Pile]
    turn: int = 1
    out: tuple[int, ...] = ()
    outcome: Outcome | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.piles, MappingProxyType):
            object.__setattr__(self, "piles", MappingProxyType(dict(self.piles)))

    def __getitem__(self, name: str) -> Pile:
        return self.piles.get(name, ())

    def top(self, name: str) -> Card | None:
        pile = self.piles.get(name)
        return pile[-1] if pile else None

    def with_piles(self, changes: Mapping[str, Pile]) -> Self:
        piles = self.piles.copy()  # type: ignore[attr-defined]
        piles.update(changes)
        return replace(self, piles=MappingProxyType(piles))

    def with_top_moved(self, source: str, target: str) -> Self:
        return self.with_piles({source: self[source][:-1], target: self[target] + self[source][-1:]})
