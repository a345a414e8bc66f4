"""Asking the coach for a hint or a peek, and going through the answer: first its teasers, then its moves."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import accumulate, takewhile
from typing import TYPE_CHECKING, Any

from cardtui.engine import Card, Move, State
from cardtui.engine.words import count
from cardtui.games.layout import Play
from cardtui.play.replies import Hint, Message, Reply
from cardtui.play.seat_view import SeatView
from cardtui.play.table import Table

if TYPE_CHECKING:
    from cardtui.games.coach import Advice, AdviceStep


class Hints:
    def __init__(self, table: Table, viewer: SeatView, tell: Callable[[Reply], object]) -> None:
        self._table, self._viewer, self._tell = table, viewer, tell
        self.advice: Advice | None = None
        """The hint that is showing, if any."""
        self.is_peek = False
        self._step = 0
        """It counts through the teasers, and then through the moves."""
        self._start: Any = None
        """The view that the hint was given for."""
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
            names = [self._viewer.rules.seat_name(seat) for seat in range(1, len(table.seats) + 1)]
            self._ask_coach(lambda: table.ask_coach(lambda coach: coach.hint_with_names(names, view, rng)))

    def give(self, advice: Advice) -> None:
        """Show a hint that is known already."""
        self.is_peek = False
        self._show(advice)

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
        self._question, self._step, self._start = None, 0, self._viewer.view()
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
        reason = f"Go on as you have begun: {count(len(rest), 'more move')}."
        return advice._replace(moves=rest, reason=reason, steps=())

    # Going through a hint.

    @property
    def _made(self) -> int:
        """How many of the hint's moves have been made."""
        return max(0, self._step - len(self.advice.teasers)) if self.advice else 0

    @property
    def moves_left(self) -> tuple[Move, ...]:
        return self.advice.moves[self._made :] if self.advice else ()

    @property
    def _explained_step(self) -> AdviceStep | None:
        """The coach's step that begins here. There is none if the player has made half of it by hand."""
        return self.advice.step_after(self._made) if self.advice else None

    @property
    def move(self) -> Move | None:
        """The move that is showing. There is none while a teaser is."""
        if not self.advice or self._step < len(self.advice.teasers):
            return None
        return step.gesture if (step := self._explained_step) else self.moves_left[0]

    @property
    def along(self) -> Move | None:
        """Cards from another pile that go in the same drop as the move that is showing."""
        return step.along if self.move and (step := self._explained_step) else None

    @property
    def teaser_cards(self) -> tuple[Card, ...]:
        return self.advice.teasers[self._step][1] if self.advice and not self.move else ()

    @property
    def teased_piles(self) -> tuple[str, ...]:
        piles = self.advice.teased_piles if self.advice else ()
        return piles[self._step] if self._step < len(piles) else ()

    def next_teaser(self) -> Hint:
        assert self.advice
        self._step += 1
        return Hint(self.advice)

    def skip_teasers(self) -> None:
        self._step = max(self._step, len(self.advice.teasers) if self.advice else 0)

    def moves_meant_by(self, move: Move) -> tuple[Move, ...]:
        """A typed move that is the drop which the hint asks for makes the whole step, such as splitting a run."""
        step = self._explained_step
        return step.moves if step and step.gesture == move and not step.along else (move,)

    def next_play(self) -> Play:
        """The hint's next step. Several draws in a row are one step."""
        assert self.advice
        self.skip_teasers()
        if not self.advice.until:
            return Play(self._next_moves)
        pile, cards = self.advice.until
        return Play(self._next_moves, until=lambda view: view.top(pile) in cards)

    @property
    def _next_moves(self) -> tuple[Move, ...]:
        if step := self._explained_step:
            return step.moves
        first = self.moves_left[0]
        return tuple(takewhile(lambda move: move == first, self.moves_left)) if first.action else (first,)

    def goes_on_after(self, moves: tuple[Move, ...]) -> bool:
        """Whether these moves follow the hint, and it has more."""
        left = self.moves_left
        return bool(self.move) and len(moves) < len(left) and left[: len(moves)] == moves

    def played(self, moves: tuple[Move, ...]) -> None:
        if self.goes_on_after(moves):
            self._step += len(moves)
            return
        # A player may pick up a step's cards in another order, or gather those of several steps for one drop.
        for line in self._lines_that_follow_the_steps():
            if self.advice and (more := self._moves_that_lead_here(line)):
                self.advice, self._step = self.advice._replace(moves=line), self._step + more
                return
        self.clear()

    def _lines_that_follow_the_steps(self) -> Iterator[tuple[Move, ...]]:
        """An explained hint's moves. If this step takes cards from two piles, either may go first."""
        if not (self.advice and self.advice.steps and self.move):
            return
        moves, made = self.advice.moves, self._made
        yield moves
        if self.along:
            yield (*moves[:made], self.along, moves[made]._replace(target=moves[made + 1].target), *moves[made + 2 :])

    def _moves_that_lead_here(self, line: tuple[Move, ...]) -> int:
        """How many more moves of the line give the present position, or 0 if it is not on the line."""
        view, reached = self._viewer.view(), self._start
        for made, move in enumerate(line[:-1], 1):
            reached, _ = self._viewer.rules.apply(reached, move)
            if made > self._made and reached == view:
                return made - self._made
        return 0

    def text(self, help_for: Callable[[str], str]) -> str:
        """What to say about the present step. `help_for` describes an action, given its name."""
        assert self.advice
        advice, move = self.advice, self.move
        if not move:
            return f"{advice.teasers[self._step][0]} Press {{hint}} for more."
        if len(advice.moves) == 1 or self._step == 0:
            return f"{advice.reason} {{hint}} plays it."
        step = f"Step {_step_number(advice, self._made)} of {_step_number(advice, len(advice.moves) - 1)}"
        if explained := self._explained_step:
            return f"{step}. {explained.text} {{hint}} plays it."
        if move.cards:
            return f"{step}: {self._viewer.layout.text.move_in_words(self._viewer.view(), move)}. {{hint}} plays it."
        times = f" {len(self._next_moves)} times" if len(self._next_moves) > 1 else ""
        return f"{step}: {help_for(move.action) or 'make the move that is lit'}{times}. {{hint}} does it."


def _step_number(advice: Advice, made: int) -> int:
    """The number of the step that holds the next move, once this many are made."""
    ends = [0, *accumulate(len(step.moves) for step in advice.steps)]
    return sum(end <= made for end in ends) + max(0, made - ends[-1])
