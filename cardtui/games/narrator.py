"""A game in sentences, for playing it line by line."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import ClassVar, Generic

from cardtui.engine import UNSEEN, Move, Rules
from cardtui.engine.cards import spell
from cardtui.engine.rules import S
from cardtui.engine.words import count, listed


class Narrator(Generic[S]):
    """It sees the player's view alone. Piles go by their names in a record, since those are what the player types."""

    examples: ClassVar[Mapping[str, str]] = {}
    """Moves as they are typed, and what each does."""
    commands: ClassVar[tuple[str, ...]] = ()
    """Those of the layout's commands that are no move of a record, and need no cursor."""

    def __init__(self, rules: Rules[S]) -> None:
        self.rules = rules

    def typed_examples(self) -> Mapping[str, str]:
        """Those that apply under the house rules."""
        return self.examples

    def meanings(self, view: S, move: Move) -> Sequence[Move]:
        """What a typed move may stand for, where cards go without saying."""
        return (move,)

    def likeliest(self, view: S, moves: Sequence[Move]) -> Move | None:
        """Of those that a line may mean, all refused, the one whose refusal helps most."""
        return None

    def position(self, view: S) -> Iterator[str]:
        """All that the player may know, a line for each pile or seat."""
        yield from self.piles(view, view.piles)

    def changes(self, before: S, view: S) -> Iterator[str]:
        """What the news leaves unsaid, since the player last had the move."""
        return iter(())

    def prompt(self, view: S) -> Iterator[str]:
        """What matters for the player's next move. It is said after every move, so it is short."""
        yield "Your move."

    def pile(self, view: S, name: str) -> str:
        """Its cards, bottom first; or how many, if they are unseen."""
        cards = view[name]
        if not cards:
            return f"{name}: empty."
        return f"{name}: {count(len(cards), 'card') + ' face down' if UNSEEN in cards else spell(cards)}."

    def piles(self, view: S, names: Iterable[str]) -> Iterator[str]:
        """The empty ones are named together, last."""
        empty = []
        for name in names:
            if view[name]:
                yield self.pile(view, name)
            else:
                empty.append(name)
        if empty:
            yield f"Empty: {listed(empty)}."
