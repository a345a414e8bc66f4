"""The base class of a game's coach, which plays its opponents and gives its hints, solutions and review."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Generic, NamedTuple

from cardtui.engine import Card, Match, Move, Rules
from cardtui.engine.chance import for_move, pick
from cardtui.engine.rules import S
from cardtui.engine.words import count


class AdviceStep(NamedTuple):
    """Some of the coach's moves, which a player makes with one gesture."""

    moves: tuple[Move, ...]
    text: str
    """A sentence that says what to do, and why."""
    gesture: Move
    """What the player picks up and where they drop it. The screen lights this."""
    along: Move | None = None
    """Cards from another pile that go in the same drop."""


def _step_after(steps: Iterable[AdviceStep], made: int) -> AdviceStep | None:
    """The step that begins once this many moves are made, if one begins there."""
    for step in steps:
        if made == 0:
            return step
        made -= len(step.moves)
    return None


class Advice(NamedTuple):
    """A hint: the moves, and one sentence of reason."""

    moves: tuple[Move, ...]
    reason: str
    teasers: tuple[tuple[str, tuple[Card, ...]], ...] = ()
    """Smaller hints to give first, one for each press. Each is a sentence, and the seat's own cards to highlight."""
    until: tuple[str, frozenset[Card]] | None = None
    """A pile and some cards. If set, the screen repeats the move until one of the cards is on top of the pile."""
    steps: tuple[AdviceStep, ...] = ()
    """The moves again, grouped and explained. Any moves after the last of these steps are one step each."""
    teased_piles: tuple[tuple[str, ...], ...] = ()
    """For each of the first teasers, the piles that it points to."""

    def step_after(self, made: int) -> AdviceStep | None:
        return _step_after(self.steps, made)


class Solution(NamedTuple):
    """The solver's result, with every card known. `winnable` is False only if that is proved, and None if undecided."""

    winnable: bool | None
    moves: tuple[Move, ...] = ()

    def as_advice(self) -> Advice:
        """The solution as a hint for a player who has peeked."""
        if self.winnable:
            return Advice(self.moves, f"It can still be won, in {count(len(self.moves), 'move')}.")
        if self.winnable is None:
            return Advice((), "Not sure: even with every card known, no win was found, but none was ruled out.")
        return Advice((), "It cannot be won from here, even with every card known.")


class Note(NamedTuple):
    """A remark in the review."""

    at: int | None
    """How many moves were made before the one that the note is about. None if it is about the whole game."""
    text: str
    better: tuple[Move, ...] = ()
    """Better moves that could have been played in that position."""
    task: str = "Find a better move."
    """What a drill on that position asks for, without giving the answer. If it is empty, there is no drill."""
    steps: tuple[AdviceStep, ...] = ()
    """The better moves again, grouped and explained as in a hint."""

    @property
    def has_drill(self) -> bool:
        return self.at is not None and bool(self.better and self.task)

    def step_after(self, made: int) -> AdviceStep | None:
        return _step_after(self.steps, made)


class Grade(NamedTuple):
    """The coach's answer to a player who has retried a marked position."""

    good: bool
    """Whether the attempt is as good as the coach's own."""
    text: str
    """The reason, in whole sentences. After a poor attempt it does not give the better move away."""


class Earlier(NamedTuple, Generic[S]):
    """An earlier move, with the view and the random generator that a hint would have had just before it."""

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
    """The default coach plays any legal move. A game overrides the methods that it can do better.

    Every method may run on another thread. Budgets are counted in work, never in seconds, and all
    randomness comes from `rng`, so the same question always gets the same answer.
    """

    def __init__(self, rules: Rules[S]) -> None:
        self.rules = rules

    def hint(self, view: S, rng: Random) -> Advice:
        """Advice for the seat to move, in a game that is not over."""
        return Advice((pick(self.rules.legal_moves(view), rng),), "This move is allowed.")

    def hint_with_names(self, names: Sequence[str], view: S, rng: Random) -> Advice:
        """Like `hint`, for a coach whose words name the seats. These are their names at the table, seat 1 first."""
        return self.hint(view, rng)

    def hint_after(self, past: Iterable[Earlier[S]], view: S, rng: Random) -> Advice:
        """Like `hint`, for a coach that can use the moves before, which come latest first."""
        return self.hint(view, rng)

    def play(self, view: S, level: str, rng: Random) -> tuple[Move, ...]:
        """An opponent's next move, or several moves if it needs to see nothing new between them."""
        return self.hint(view, rng).moves

    def solve(self, state: S) -> Solution:
        return Solution(None)

    def can_win(self, state: S) -> bool | None:
        """The verdict of `solve`. A coach overrides this if it can spare the work of finding a good line."""
        return self.solve(state).winnable

    def winnable(self, view: S) -> bool | None:
        """Whether the game can still be won, or None if unsure. It is called only if the game's `exact` is set."""
        return None

    def why_lost(self, before: S, view: S) -> str:
        """A clause that says why a game that was winnable `before` is now lost. It is called only if `exact` is set."""
        return ""

    def review(self, match: Match[S]) -> Iterator[Note]:
        """Notes on the moves that mattered in the player's game, up to `match.at`."""
        return iter(())

    def grade(self, attempt: Match[S], note: Note) -> Grade | None:
        """Judge a drill, in which the moves of `attempt` from `note.at` on were played in place of the game's.

        It is asked after each move. It returns None while the player has still to decide, as in the middle of a turn.
        """
        assert note.at is not None
        coachs_position = self.rules.apply(attempt.states[note.at], note.better[0])[0]
        if attempt.states[note.at + 1] == coachs_position:
            return Grade(True, "That is the coach's move.")
        return Grade(False, "The coach prefers another move.")
