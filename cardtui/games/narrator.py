"""The base class of a game's narrator, which describes the game in sentences for line-by-line play."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import ClassVar, Generic

from cardtui.engine import UNSEEN, Move, Rules
from cardtui.engine.cards import spell
from cardtui.engine.rules import S
from cardtui.engine.words import count, listed


class Narrator(Generic[S]):
    """Describes a game from the player's view alone. It calls piles by their record names, which the player types."""

    examples: ClassVar[Mapping[str, str]] = {}
    """Example moves as the player would type them, and what each one does."""
    commands: ClassVar[tuple[str, ...]] = ()
    """The layout's commands that can be typed, besides moves. They must not need a cursor."""

    def __init__(self, rules: Rules[S]) -> None:
        self.rules = rules

    def typed_examples(self) -> Mapping[str, str]:
        """The examples that apply under the house rules in force."""
        return self.examples

    def meanings(self, view: S, move: Move) -> Sequence[Move]:
        """The moves that a typed move may stand for, in a game that lets the player leave cards unnamed."""
        return (move,)

    def likeliest(self, view: S, moves: Sequence[Move]) -> Move | None:
        """If every meaning of a typed line is refused, choose the move whose refusal helps most, or return None."""
        return None

    def position(self, view: S) -> Iterator[str]:
        """Describe all that the player may know, with a line for each pile or seat."""
        yield from self.piles(view, view.piles)

    def changes(self, before: S, view: S) -> Iterator[str]:
        """Describe what has changed since the player's last move, where the events have not said it already."""
        return iter(())

    def prompt(self, view: S) -> Iterator[str]:
        """What matters for the player's next move. It is said after every move, so it is short."""
        yield "Your move."

    def pile(self, view: S, name: str) -> str:
        """Describe a pile by its cards from the bottom up, or by their number if they are unseen."""
        cards = view[name]
        if not cards:
            return f"{name}: empty."
        return f"{name}: {count(len(cards), 'card') + ' face down' if UNSEEN in cards else spell(cards)}."

    def piles(self, view: S, names: Iterable[str]) -> Iterator[str]:
        """Describe several piles. The empty ones are named together in the last line."""
        empty = []
        for name in names:
            if view[name]:
                yield self.pile(view, name)
            else:
                empty.append(name)
        if empty:
            yield f"Empty: {listed(empty)}."
