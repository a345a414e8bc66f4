"""The base class of each kind of pile."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from cardtui.engine import Event, Move, Pile, Refusal, Unreadable
from cardtui.games.patience.parts import Patience, Scoring
from cardtui.games.patience.state import PatienceState


class PileKind(Sequence[str]):
    """The piles of one kind and their rule. It is also the sequence of their names, which may be empty.

    By default a pile lies face up, takes no card, and gives none.
    """

    is_hidden = False
    is_source = False
    """Whether cards are played from these piles on their way to the goal."""
    moves_runs = False
    """Whether `forbid_lifting` checks the cards that a move names. Otherwise only the top card can be named."""

    def __init__(self, patience: Patience, names: Iterable[str]) -> None:
        self.patience, self.names = patience, tuple(names)
        self.points = patience.scoring or Scoring()

    def __len__(self) -> int:
        return len(self.names)

    def __getitem__(self, index: Any) -> Any:
        return self.names[index]

    def __iter__(self) -> Iterator[str]:
        return iter(self.names)

    def __contains__(self, name: object) -> bool:
        return name in self.names

    def cards_in(self, state: PatienceState) -> int:
        return sum(len(state[name]) for name in self.names)

    def label(self, pile: str) -> str:
        """The pile's name in a sentence: `column 3`, `the waste`."""
        kind = pile.rstrip("0123456789")
        return f"the {pile}" if kind == pile else f"{kind} {pile.removeprefix(kind)}"

    def checked(self, typed: dict[str, Pile], base: int) -> dict[str, Pile]:
        """The piles of a typed position, made fit for play. Raises `Unreadable` if these piles cannot be."""
        return typed

    # Cards that leave.

    def liftable(self, state: PatienceState, pile: str) -> Pile:
        """The most cards that can be picked up together."""
        return state[pile][-1:]

    def forbid_lifting(self, state: PatienceState, move: Move) -> Refusal | None:
        """Say why the move's cards cannot be picked up, whatever their target is. The pile is not empty."""
        return None

    # Cards that arrive.

    def moves_to(self, state: PatienceState, source: str, run: Pile) -> Iterator[Move]:
        """The legal moves of this run, or of a tail of it, to these piles."""
        return iter(())

    def forbid_placing(self, state: PatienceState, cards: Pile, target: str) -> Refusal | None:
        return Refusal(f"{cards[0]} cannot be put on {self.label(target)}.", cards[:1], target)

    def place_in_words(self, state: PatienceState, target: str) -> str:
        """The words that follow the cards in a sentence about a legal move: `on 10♣`, `in a cell`."""
        return f"on {state.top(target)}"

    def settle(self, state: PatienceState, changed: str, events: list[Event]) -> PatienceState:
        """Make the changes that follow by themselves once the pile `changed`, of any kind, has gained or lost cards."""
        return state


def with_single_cards(place: str, names: Iterable[str], typed: dict[str, Pile]) -> dict[str, Pile]:
    """Check a typed position's piles that hold one card each. `place` is what one is called: `a cell`."""
    for name in names:
        if len(typed[name]) > 1:
            raise Unreadable(f"start.piles.{name}: {place} holds one card, not {len(typed[name])}")
    return typed


def forbid_several(place: str, cards: Pile, target: str) -> Refusal | None:
    """The refusal of a pile that takes one card at a time. `place` begins the sentence."""
    if len(cards) > 1:
        return Refusal(f"{place} takes one card at a time, and {cards[1]} lies on {cards[0]}.", cards[:2], target)
    return None
