"""A game's history, with unlimited undo and redo."""

from __future__ import annotations

from random import Random
from typing import Generic, NamedTuple

from cardtui.engine.chance import for_move
from cardtui.engine.moves import Move
from cardtui.engine.rules import Rules, S
from cardtui.engine.state import Event, Outcome, Refusal


class Entry(NamedTuple):
    move: Move
    events: tuple[Event, ...]
    joined: bool
    """Whether this move is undone and redone together with the move before it."""


class Match(Generic[S]):
    """States are immutable, so undo only moves an index: `entries[i]` leads from `states[i]` to `states[i + 1]`."""

    def __init__(self, rules: Rules[S], start: S, deal: int | None = None) -> None:
        self.rules = rules
        self.deal = deal
        self.states = [start]
        self.entries: list[Entry] = []
        self.at = 0

    @classmethod
    def dealt(cls, rules: Rules[S], deal: int) -> Match[S]:
        return cls(rules, rules.deal(deal), deal)

    @property
    def state(self) -> S:
        return self.states[self.at]

    @property
    def outcome(self) -> Outcome | None:
        return self.state.outcome

    @property
    def moves(self) -> list[Move]:
        """The moves that led here, without those undone."""
        return [entry.move for entry in self.entries[: self.at]]

    def view(self, seat: int | None = None) -> S:
        """What a seat knows now; by default the seat to move. Seat 0 is a watcher, who holds no cards."""
        return self.rules.view(self.state, self.state.turn if seat is None else seat)

    def rng(self) -> Random:
        """The random generator for a bot's move or a hint in this position."""
        return for_move(self.deal, self.at)

    def play(self, move: Move, joined: bool = False) -> Refusal | None:
        """Make the move and forget any undone moves. If it is illegal, change nothing and return the refusal."""
        if refusal := self.rules.check(self.state, move):
            return refusal
        state, events = self.rules.apply(self.state, move)
        del self.entries[self.at :], self.states[self.at + 1 :]
        self.entries.append(Entry(move, events, joined))
        self.states.append(state)
        self.at += 1
        return None

    def undo(self) -> bool:
        """Take back one step. Returns False if there is none to take back."""
        if not self.at:
            return False
        self.at -= 1
        while self.at and self.entries[self.at].joined:
            self.at -= 1
        return True

    def redo(self) -> bool:
        """Play an undone step again. Returns False if there is none."""
        if self.at == len(self.entries):
            return False
        self.at += 1
        while self.at < len(self.entries) and self.entries[self.at].joined:
            self.at += 1
        return True

    def go_to(self, at: int) -> None:
        """Go to the position after this many moves. Later moves are kept for redo."""
        self.at = max(0, min(at, len(self.entries)))

    def up_to(self, at: int) -> Match[S]:
        """A copy that ends after this many moves, with nothing to redo."""
        twin = Match(self.rules, self.states[0], self.deal)
        twin.states, twin.entries, twin.at = self.states[: at + 1], self.entries[:at], at
        return twin

    def copy(self) -> Match[S]:
        twin = Match(self.rules, self.states[0], self.deal)
        twin.states, twin.entries, twin.at = self.states.copy(), self.entries.copy(), self.at
        return twin
