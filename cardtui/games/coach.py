"""A game's thinking: opponents, hints, the solver and the review."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from random import Random
from typing import Generic, NamedTuple

from cardtui.engine import Card, Match, Move, Rules
from cardtui.engine.chance import for_move, pick
from cardtui.engine.rules import S
from cardtui.engine.words import count


class Advice(NamedTuple):
    """A hint: the moves, and one sentence of reason."""

    moves: tuple[Move, ...]
    reason: str
    teasers: tuple[tuple[str, tuple[Card, ...]], ...] = ()
    """Gentler hints to give first, one for each press: a sentence, and cards of the seat's own to light."""
    until: tuple[str, frozenset[Card]] | None = None
    """On screen the move is repeated until one of these cards tops this pile."""


class Solution(NamedTuple):
    """What can be done with every card known. `winnable` is False only when proved, None when undecided."""

    winnable: bool | None
    moves: tuple[Move, ...] = ()

    def as_advice(self) -> Advice:
        """For a player who has peeked."""
        if self.winnable:
            return Advice(self.moves, f"It can still be won, in {count(len(self.moves), 'move')}.")
        if self.winnable is None:
            return Advice((), "Not sure: even with every card known, no win was found, but none was ruled out.")
        return Advice((), "It cannot be won from here, even with every card known.")


class Note(NamedTuple):
    """A remark in the review."""

    at: int | None
    """How many moves had been made before the one in question; None for the game as a whole."""
    text: str
    better: tuple[Move, ...] = ()
    """What could have been played from there."""


class Earlier(NamedTuple, Generic[S]):
    """A move of the past, with the view and the chance that a hint would have had before it."""

    view: S
    move: Move
    deal: int | None
    at: int

    @property
    def rng(self) -> Random:
        return for_move(self.deal, self.at)


def past_of(match: Match[S]) -> Iterator[Earlier[S]]:
    """The moves that led here, latest first, as the seat to move saw them."""
    for at in reversed(range(match.at)):
        view = match.rules.view(match.states[at], match.state.turn)
        yield Earlier(view, match.entries[at].move, match.deal, at)


class Coach(Generic[S]):
    """Plays any legal move: a game overrides what it can do better.

    Every method may run on another thread. Budgets are counted in work, never in seconds, and all
    chance comes from `rng`, so the same question always gets the same answer.
    """

    def __init__(self, rules: Rules[S]) -> None:
        self.rules = rules

    def hint(self, view: S, rng: Random) -> Advice:
        """Advice for the seat to move, in a game that is not over."""
        return Advice((pick(self.rules.legal_moves(view), rng),), "This move is allowed.")

    def hint_after(self, past: Iterable[Earlier[S]], view: S, rng: Random) -> Advice:
        """Like `hint`, for a coach that can use the moves before, which come latest first."""
        return self.hint(view, rng)

    def play(self, view: S, level: str, rng: Random) -> tuple[Move, ...]:
        """An opponent's next move, or several that it makes without a look in between."""
        return self.hint(view, rng).moves

    def solve(self, state: S) -> Solution:
        return Solution(None)

    def winnable(self, view: S) -> bool | None:
        """Whether the game can still be won. Only for a game whose `exact` is set."""
        return None

    def why_lost(self, before: S, view: S) -> str:
        """As a clause, why a game that could be won `before` cannot be now. Only for a game whose `exact` is set."""
        return ""

    def review(self, match: Match[S]) -> Iterator[Note]:
        """What mattered in the player's game, up to `match.at`."""
        return iter(())
