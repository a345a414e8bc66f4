"""Stepping through a finished game, with the coach's notes on what mattered."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

from cardtui.engine import PLAYER, Match, Move, Refusal, State
from cardtui.engine.words import count
from cardtui.play import history
from cardtui.play.context import PlayContext
from cardtui.play.mistakes import Mistakes
from cardtui.play.replay import STEPS, Replay, ReplayAction
from cardtui.play.replies import CANCEL, Answer, Message, OpenReview, Question, Reply, ResumeReview
from cardtui.play.seats import WATCHER

if TYPE_CHECKING:
    from cardtui.games.coach import AdviceStep, Coach, Note

_SHORT_NOTE = 120
"""A longer note leaves room in the status line for only a few more words."""


class Review(Replay):
    """Every hand is shown."""

    name = "review"

    def __init__(self, context: PlayContext, opening: OpenReview) -> None:
        super().__init__(opening.table, opening.seat)
        self._context, self.origin = context, opening.origin
        # The coach's notes give causes that the layout's aid lets a player check.
        self.layout.shows_aid = True
        self.notes: list[Note] = []
        self.is_thinking = False
        self._branch: Match[Any] | None = None
        """The coach's better line, while that is shown in place of the game."""
        self._step_shown: AdviceStep | None = None
        self._all_moves = self._moves_so_far
        usual_start = self.end if opening.origin == "table" else 0
        self.go_to(usual_start if opening.at is None else opening.at)

    def begin(self, changed: Callable[[], object]) -> None:
        """The notes are fetched one at a time, so that the first ones show early and `close` ends the work."""
        table, whole = self._table, self._viewer.replay()
        notes: Iterator[Note] | None = None

        def next_note(coach: Coach[Any]) -> Note | None:
            nonlocal notes
            if not self.is_thinking:
                return None
            notes = notes or iter(coach.review(whole))
            return next(notes, None)

        def ask() -> None:
            table.scheduler.in_background(lambda: table.ask_coach(next_note, slow=True), noted)

        def noted(note: Note | None) -> None:
            if not self.is_thinking:
                return
            if note:
                self.notes.append(note)
                ask()
            else:
                self.is_thinking = False
            changed()

        # The coach speaks to a player about their own moves, so it has nothing for a watcher.
        self.is_thinking = self._viewer.seat != WATCHER
        if self.is_thinking:
            ask()

    def close(self) -> None:
        self.is_thinking = False

    # What is shown.

    @property
    def _shown(self) -> Match[Any]:
        return self._branch or self._played

    def view(self) -> State:
        return self._viewer.with_hands_shown(self._shown.state)

    @property
    def marks(self) -> list[int]:
        """The points in the game on which the coach has a note."""
        return sorted({note.at for note in self.notes if note.at is not None})

    @property
    def note(self) -> Note | None:
        return next((note for note in self.notes if note.at == self.at), None)

    @property
    def noted_move(self) -> Move | None:
        is_noted = self.note and not self.on_branch and self.at < self.end
        return self._played.entries[self.at].move if is_noted else None

    @property
    def better(self) -> tuple[Move, ...]:
        """The moves of the coach's better line that have yet to be shown."""
        return self.note.better[self._shown.at - self.at :] if self.note else ()

    @property
    def lit_moves(self) -> tuple[Move, ...]:
        """The next step of the coach's line."""
        step = self._better_step
        return tuple(filter(None, (step.gesture, step.along))) if step else self.better[:1]

    @property
    def _better_step(self) -> AdviceStep | None:
        return self.note.step_after(self._shown.at - self.at) if self.note else None

    @property
    def progress(self) -> str:
        return "the coach's way" if self.on_branch else f"move {self._moves_so_far} of {self._all_moves}"

    @property
    def _moves_so_far(self) -> int:
        """A player's own moves are counted, as in the title bar and the result. A watcher counts everybody's."""
        return self.at if self._viewer.seat == WATCHER else history.moves_by(self._played, PLAYER)

    def message(self) -> Message:
        """The coach's note on this position, or else what led to it."""
        if self.note and not self.on_branch:
            offer = " {hint} shows a better way." if len(self.note.text) <= _SHORT_NOTE else " {hint} shows it."
            return Message(self.note.text + (offer if self.note.better else ""), "accent")
        if self.on_branch and self._step_shown:
            return Message(self._step_shown.text)
        if outcome := self._shown.outcome:
            return Message(outcome.reason)
        return super().message()

    def prompt(self) -> str:
        """What to do next, or what the coach makes of the whole game."""
        if self.on_branch:
            return "{hint} shows the next move." if self.better else "That is the coach's way. {left} goes back."
        if self.note:
            return ""
        verdict = next((note.text for note in self.notes if note.at is None), "")
        if self.marks:
            is_at_an_end = self.at in (0, self.end)
            return f"{verdict} {self._marks_in_words()}" if verdict and is_at_an_end else self._marks_in_words()
        if verdict:
            return verdict
        if self._viewer.seat == WATCHER:
            return "{left} and {right} step through the game."
        return "The coach is going over the game…" if self.is_thinking else "The coach has nothing to add."

    def _marks_in_words(self) -> str:
        mistakes, key = self._mistakes, "{down}" if self.marks[-1] > self.at else "{up}"
        if solved := len(mistakes.notes) - len(mistakes.unsolved()):
            return f"You have solved {solved} of {count(len(mistakes.notes), 'drill')}. {key} goes to a mark."
        retry = ", and {restart} lets you retry" if mistakes.notes else ""
        return f"The coach has marked {count(len(self.marks), 'move')}: {key} goes there{retry}."

    # Commands.

    def go_to(self, at: int) -> None:
        super().go_to(at)
        self._branch = None

    def step(self, moves: int) -> None:
        """One step back from the coach's line leads to where that line began."""
        super().step(0 if self.on_branch and moves == -1 else moves)

    def show_better(self) -> None:
        """Show the next move of the coach's line. Where there is none, go to a position that has one."""
        if self.better:
            self._step_shown, self._branch = self._better_step, self._branch or self._played.copy()
            for move in self._step_shown.moves if self._step_shown else self.better[:1]:
                self._branch.play(move)
        else:
            ahead = [mark for mark in self.marks if mark > self.at] or self.marks
            self.go_to(self.at if self.on_branch or not ahead else ahead[0])

    def why_not_play_on(self) -> str:
        if self._shown.outcome:
            return "The game is over here. Go back a move to play on."
        if self._viewer.seat == WATCHER:
            return "Only your own game can be played on."
        return "A game among people cannot be played on from an earlier move." if self._table.info.among_people else ""

    def play_on(self) -> Reply:
        info = self._table.info
        if reason := self.why_not_play_on():
            return Refusal(reason)
        if self.origin == "table" and info.counted and not info.assisted:
            warning = (
                "Playing on makes this game assisted. It then earns no achievement, and ends an unassisted streak."
            )
            return Question("Play on?", [warning], [Answer("Play on", self._play_on, key="y"), CANCEL])
        return self._play_on()

    def _play_on(self) -> Reply:
        match = self._table.match.copy()
        match.go_to(self.at)
        for move in self._shown.moves[self.at :]:
            match.play(self._viewer.recorded_move(move))
        return self._context.new_games.play_on(self._table, match, keep_result=self.origin != "table")

    # Drills.

    @property
    def _mistakes(self) -> Mistakes:
        return Mistakes(self._context.store, self._context.new_games.dealer, self._table, self._viewer.seat, self.notes)

    def _why_not_retry(self) -> str:
        if any(note.has_drill for note in self.notes):
            return ""
        if self.is_thinking:
            return "The coach is still going over the game."
        if self.marks:
            return "There is no drill, because the better move was too hard to find from what you could see."
        return "There is no mistake to retry."

    def retry(self) -> Reply:
        """Open the drill on this position, or on the next that has one, or on the first."""
        if reason := self._why_not_retry():
            return Refusal(reason)
        return self._drill_from(self.at) or self._drill_from(0)

    def _drill_from(self, at: int) -> Reply:
        mistakes = self._mistakes
        for note in mistakes.notes:
            if note.at is not None and note.at >= at:
                return mistakes.open(note, partial(self._after_drill, note.at), partial(ResumeReview, note.at), True)
        return None

    def _after_drill(self, at: int) -> Reply:
        return self._drill_from(at + 1) or ResumeReview(self.end)

    def _why_no_marks(self) -> str:
        return "" if self.marks else "The coach has marked no move."

    actions = (
        *STEPS,
        ReplayAction(
            "earlier", "go to the coach's previous mark", Replay.earlier_mark, ("up",), "", "earlier", _why_no_marks
        ),
        ReplayAction("later", "go to the coach's next mark", Replay.later_mark, ("down",), "", "later", _why_no_marks),
        ReplayAction("retry", "retry the marked moves", retry, ("restart",), "", "retry", _why_not_retry),
        ReplayAction("better", "show the coach's better move", show_better, ("hint",), "", "better", _why_no_marks),
        ReplayAction("play", "play on from here", play_on, ("select",), "", "play on", why_not_play_on),
    )
