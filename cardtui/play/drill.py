"""A drill: a second try at a position that the coach has marked. The opponents do not move, and nothing is saved."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from cardtui.engine import PLAYER, Refusal
from cardtui.play.replies import DrillSetup, Graded, Reply
from cardtui.play.table import Table

if TYPE_CHECKING:
    from cardtui.games.coach import Advice, Grade


class Drill:
    """Has the coach grade each attempt. Once there is a grade, no more moves can be made until one is taken back."""

    def __init__(self, table: Table, setup: DrillSetup, tell: Callable[[Reply], object]) -> None:
        self._table, self.setup, self._tell = table, setup, tell
        self.start = table.match.at
        """The point in the history at which the drill begins."""
        self.grade: Grade | None = None
        self.is_grading = False
        self._was_shown = self._is_solved = False

    @property
    def instruction(self) -> str:
        if not self.grade:
            return self.setup.note.task
        if not self.grade.good:
            return "Not yet. {undo} tries again, {hint} shows how."
        return "Solved. {new} goes on." if self._is_solved else "That is the coach's way. {new} goes on."

    def refusal(self) -> Refusal | None:
        """Says why no move may be made now, if none may."""
        if not self.grade:
            return None
        return Refusal("{new} goes on." if self.grade.good else "First take your move back with {undo}.")

    def advice(self) -> Advice:
        """The answer. A player who has been shown it has not solved the drill, and so meets it again."""
        from cardtui.games.coach import Advice

        self._was_shown = True
        note = self.setup.note
        # Explained steps have words of their own, so the note comes before them, as the idea.
        if note.steps:
            return Advice(note.better, note.steps[0].text, ((note.text, ()),), steps=note.steps)
        return Advice(note.better, note.text)

    def position_changed(self) -> None:
        table, attempt, position = self._table, self._table.match.copy(), self._table.position
        is_in_long_turn = table.seat_view(PLAYER).layout.long_turns and not table.out_of_turn(PLAYER)
        self.grade, self.is_grading = None, attempt.at > self.start and not is_in_long_turn

        def graded(grade: Grade | None) -> None:
            if position is table.position:
                self._take(grade)

        if self.is_grading:
            note = self.setup.note
            table.scheduler.in_background(lambda: table.ask_coach(lambda coach: coach.grade(attempt, note)), graded)

    def _take(self, grade: Grade | None) -> None:
        self.grade, self.is_grading = grade, False
        is_solved_now = bool(grade and grade.good) and not (self._was_shown or self._is_solved)
        if is_solved_now:
            self._is_solved = True
            self.setup.solved()
        self._tell(Graded(grade, is_solved_now) if grade else None)
