"""A Machiavelli position."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from cardtui.engine import Card, Match, Move, Pile, State

RESERVE, NEW = "reserve", "new"
END = Move("end")


def hand_of(seat: int) -> str:
    return f"hand{seat}"


def on_table(pile: str) -> bool:
    return pile.startswith("meld")


def unused_name(piles: Mapping[str, object]) -> str:
    """The name for a new meld, which has the lowest unused number."""
    number = 1
    while f"meld{number}" in piles:
        number += 1
    return f"meld{number}"


class Benched(NamedTuple):
    """A pile that was begun this turn."""

    name: str
    """The pile's name. It is empty once all its cards have left, so that later piles keep their numbers."""
    cards: int = 0
    """How many cards the pile held when the next one was begun. That fixes how much room it takes."""


@dataclass(frozen=True)
class MachiavelliState(State):
    laid: Pile = ()
    """The cards laid this turn, which may be taken back."""
    passes: int = 0
    """How many turns in a row have laid nothing while the reserve was empty."""
    draws: Mapping[int, Card] = field(default_factory=dict)
    """The card that each seat has drawn since it last laid or passed. A view holds only the viewer's."""
    opening: Mapping[str, Pile] | None = field(default=None, compare=False)
    """The table as the turn began, or None before the turn's first move. It is used only to show the turn."""
    bench: tuple[Benched, ...] = field(default=(), compare=False)
    """The piles begun this turn, in order. Like `opening`, this is used only to show the turn."""
    laid_at: tuple[tuple[str, Card], ...] = field(default=(), compare=False)
    """Each laid card with the pile in which it lies, which tells it from its twins. This too is used only for show."""

    @property
    def drawn(self) -> Card | None:
        """The card that the seat to move has just drawn."""
        return self.draws.get(self.turn)

    @property
    def hand(self) -> Pile:
        """The cards of the seat to move."""
        return self[hand_of(self.turn)]

    @cached_property
    def melds(self) -> Mapping[str, Pile]:
        """The piles on the table by rising number, including those that are not melds."""
        names = sorted(filter(on_table, self.piles), key=lambda name: int(name[4:]))
        return {name: self.piles[name] for name in names}

    def laid_in(self, pile: str) -> Pile:
        """The cards of this pile that were laid this turn."""
        return tuple(card for name, card in self.laid_at if name == pile)


def bench_after(state: MachiavelliState, piles: Mapping[str, Pile], begun: str) -> tuple[Benched, ...]:
    """The bench after a move that leaves these piles. `begun` is the pile that the move began, if any."""
    bench = [each if each.name in piles else each._replace(name="") for each in state.bench]
    while bench and not bench[-1].name:
        bench.pop()
    if begun:
        bench[-1:] = [*(last._replace(cards=len(state[last.name])) for last in bench[-1:]), Benched(begun)]
    return tuple(bench)


def laid_after(state: MachiavelliState, move: Move, target: str) -> tuple[tuple[str, Card], ...]:
    """Where the laid cards lie after a move. `target` is the name of the pile that took its cards."""
    laid = list(state.laid_at)
    for card in move.cards:
        if not on_table(move.source):
            laid.append((target, card))
        elif (move.source, card) in laid:
            laid.remove((move.source, card))
            laid += [(target, card)] if on_table(target) else []
        elif not on_table(target):
            # A twin went back to the hand in place of the laid card, which now counts as the table's own.
            laid = [each for each in laid if each[1] != card] + [each for each in laid if each[1] == card][1:]
    return tuple(laid)


def laid_on(table: Mapping[str, Pile], laid: Pile) -> tuple[tuple[str, Card], ...]:
    """Where the laid cards of a typed position lie. It does not say, so they are the last of their twins."""
    copies = [(name, card) for name, pile in table.items() for card in pile]
    return tuple(
        place for card in set(laid) for place in [each for each in copies if each[1] == card][-laid.count(card) :]
    )


def turns_of(match: Match[MachiavelliState], seat: int) -> Iterator[tuple[int, int]]:
    """For each turn that the seat has finished, where in `match.states` it began and where `end` was played."""
    start = 0
    for at, move in enumerate(match.moves):
        if move == END:
            if match.states[at].turn == seat:
                yield start, at
            start = at + 1
