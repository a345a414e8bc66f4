"""Asking the coach for a hint or a peek, and going through the answer: first its teasers, then its moves."""

from __future__ import annotations

from collections.abc import Callable
from itertools import takewhile
from typing import TYPE_CHECKING

from cardtui.engine import Card, Move, State
from cardtui.engine.words import count
from cardtui.games.layout import Play
from cardtui.play.replies import Hint, Message, Reply
from cardtui.play.seat_view import SeatView
from cardtui.play.table import Table

if TYPE_CHECKING:
    from cardtui.games.coach import Advice


class Hints:
    def __init__(self, table: Table, viewer: SeatView, tell: Callable[[Reply], object]) -> None:
        self._table, self._viewer, self._tell = table, viewer, tell
        self.advice: Advice | None = None
        """The hint that is showing, if any."""
        self.is_peek = False
        self._step = 0
        """It counts through the teasers, and then through the moves."""
        self._question: object = None
        self._last: tuple[int, State, Advice] | None = None
        """The last hint that the coach gave, with the point in the history and the position that it was for."""
        self._lost: tuple[int, State] | None = None
        """The point in the history and the position that a peek has last proved lost."""

    @property
    def is_thinking(self) -> bool:
        return self._question is not None

    @property
    def peek_found_it_lost(self) -> bool:
        """Whether a peek has proved this position lost, or one that led to it."""
        match = self._table.match
        return self._lost is not None and self._lost[0] <= match.at and match.states[self._lost[0]] is self._lost[1]

    def clear(self) -> None:
        self._question = self.advice = None

    # Asking. Either question makes the game assisted.

    def ask(self) -> None:
        table, view, rng = self._table, self._viewer.view(), self._table.match.rng()
        self.is_peek = False
        table.mark_assisted()
        if advice := table.tutorial.advice() if table.tutorial else self._rest_of_last_hint():
            self._show(advice)
        else:
            self._ask_coach(lambda: table.ask_coach(lambda coach: coach.hint(view, rng)))

    def peek(self) -> None:
        """Look for a way to win with every card known."""
        table, at, state = self._table, self._table.match.at, self._table.match.state
        assert table.game.peeks and len(table.seats) == 1
        self.is_peek = True
        table.mark_assisted()

        def solve() -> Advice:
            solution = table.ask_coach(lambda coach: coach.solve(state), slow=True)
            advice = solution.as_advice()
            if solution.winnable is not False or not at:
                return advice
            self._lost = at, state
            return advice._replace(reason=f"{advice.reason} {{rewind}} goes back to where it could.")

        self._ask_coach(solve)

    def _ask_coach(self, work: Callable[[], Advice]) -> None:
        self.advice, at, state = None, self._table.match.at, self._table.match.state
        question = self._question = object()

        def work_if_wanted() -> Advice | None:
            # A shared table outlives a visit, and would go on asking failed workers for a hint that nobody awaits.
            return work() if question is self._question else None

        def answered(advice: Advice | None) -> None:
            if advice and question is self._question:
                if not self.is_peek:
                    self._last = at, state, advice
                self._show(advice)

        self._table.scheduler.in_background(work_if_wanted, answered)

    def _show(self, advice: Advice) -> None:
        self._question, self._step = None, 0
        self.advice = advice if advice.moves else None
        self._tell(Hint(advice) if advice.moves else Message(advice.reason, "accent"))

    def _rest_of_last_hint(self) -> Advice | None:
        """Half-way through a patience's hint, the rest of it is given again, because a new one might lead back."""
        match = self._table.match
        if not self._last or len(self._table.seats) > 1:
            return None
        at, state, advice = self._last
        made, rest = tuple(match.moves[at:]), advice.moves[match.at - at :]
        if not (made and rest and match.states[at] is state and advice.moves[: len(made)] == made):
            return None
        return advice._replace(moves=rest, reason=f"Go on as you have begun: {count(len(rest), 'more move')}.")

    # Going through a hint.

    @property
    def moves_left(self) -> tuple[Move, ...]:
        return self.advice.moves[max(0, self._step - len(self.advice.teasers)) :] if self.advice else ()

    @property
    def move(self) -> Move | None:
        """The move that is showing. There is none while a teaser is."""
        return self.moves_left[0] if self.advice and self._step >= len(self.advice.teasers) else None

    @property
    def teaser_cards(self) -> tuple[Card, ...]:
        return self.advice.teasers[self._step][1] if self.advice and not self.move else ()

    def next_teaser(self) -> Hint:
        assert self.advice
        self._step += 1
        return Hint(self.advice)

    def next_play(self) -> Play:
        """The hint's next step. Several draws in a row are one step."""
        assert self.advice
        self._step = max(self._step, len(self.advice.teasers))
        if not self.advice.until:
            return Play(self._next_moves)
        pile, cards = self.advice.until
        return Play(self._next_moves, until=lambda view: view.top(pile) in cards)

    @property
    def _next_moves(self) -> tuple[Move, ...]:
        first = self.moves_left[0]
        return tuple(takewhile(lambda move: move == first, self.moves_left)) if first.action else (first,)

    def goes_on_after(self, moves: tuple[Move, ...]) -> bool:
        """Whether these moves follow the hint, and it has more."""
        left = self.moves_left
        return bool(self.move) and len(moves) < len(left) and left[: len(moves)] == moves

    def played(self, moves: tuple[Move, ...]) -> None:
        if self.goes_on_after(moves):
            self._step += len(moves)
        else:
            self.clear()

    def text(self, help_for: Callable[[str], str]) -> str:
        """What to say about the present step. `help_for` describes an action, given its name."""
        assert self.advice
        advice, move = self.advice, self.move
        if not move:
            return f"{advice.teasers[self._step][0]} Press {{hint}} for more."
        number = self._step - len(advice.teasers) + 1
        if len(advice.moves) == 1 or (number == 1 and not advice.teasers):
            return f"{advice.reason} {{hint}} plays it."
        step = f"Step {number} of {len(advice.moves)}"
        if move.cards:
            return f"{step}: {self._viewer.layout.text.move_in_words(self._viewer.view(), move)}. {{hint}} plays it."
        times = f" {len(self._next_moves)} times" if len(self._next_moves) > 1 else ""
        return f"{step}: {help_for(move.action) or 'make the move that is lit'}{times}. {{hint}} does it."
