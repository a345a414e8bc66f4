"""Stepping through a finished game, with the coach's notes on what mattered."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from cardtui.engine import PLAYER, Event, Match, Move, Refusal, State
from cardtui.engine.words import count
from cardtui.games.layout import Played
from cardtui.play import history
from cardtui.play.caption import caption
from cardtui.play.context import PlayContext
from cardtui.play.replies import CANCEL, Answer, Message, OpenReview, Question, Reply
from cardtui.play.seat_view import RECENT_MOVES
from cardtui.play.seats import WATCHER

if TYPE_CHECKING:
    from cardtui.games.coach import AdviceStep, Coach, Note


class Review:
    """It works on a copy of the game, in which the viewer is seat 1 and every hand is shown."""

    def __init__(self, context: PlayContext, opening: OpenReview) -> None:
        self._context, self._table, self.origin = context, opening.table, opening.origin
        self._viewer = self._table.seat_view(opening.seat)
        self.game, self.rules, self.caption = self._table.game, self._viewer.rules, caption(self._table)
        self.layout = self.game.layout(self.rules)
        self.layout.recall(self._viewer.layout.memory())
        self.layout.levels, self.layout.shows_panel = self._viewer.levels, self._viewer.layout.shows_panel
        self.notes: list[Note] = []
        self.is_thinking = False
        self._played = self._viewer.replay()
        self._branch: Match[Any] | None = None
        """The coach's better line, while that is shown in place of the game."""
        self._step_shown: AdviceStep | None = None
        self.end, self._all_moves = self.at, self._moves_so_far
        self.go_to(self.end if opening.origin == "table" else 0)

    def ask_coach(self, on_note: Callable[[], object]) -> None:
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
            on_note()

        # The coach speaks to a player about their own moves, so it has nothing for a watcher.
        self.is_thinking = self._viewer.seat != WATCHER
        if self.is_thinking:
            ask()

    def close(self) -> None:
        self.is_thinking = False

    # What is shown.

    @property
    def at(self) -> int:
        return self._played.at

    @property
    def _shown(self) -> Match[Any]:
        return self._branch or self._played

    @property
    def moves_shown(self) -> int:
        """How many moves led to the position shown, those of the coach's line included."""
        return self._shown.at

    @property
    def on_branch(self) -> bool:
        return self._branch is not None

    def view(self) -> State:
        return self._viewer.with_hands_shown(self._shown.state)

    def recent_moves(self) -> list[Played]:
        shown = self._shown
        latest = range(max(0, shown.at - RECENT_MOVES), shown.at)
        return [Played(shown.states[at].turn, shown.entries[at].events) for at in latest]

    @property
    def last_events(self) -> tuple[Event, ...]:
        """The events of the move that led to the position shown."""
        shown = self._shown
        return shown.entries[shown.at - 1].events if shown.at else ()

    @property
    def marks(self) -> list[int]:
        """The points in the game on which the coach has a note."""
        return sorted({note.at for note in self.notes if note.at is not None})

    @property
    def note(self) -> Note | None:
        return next((note for note in self.notes if note.at == self.at), None)

    @property
    def better(self) -> tuple[Move, ...]:
        """The moves of the coach's better line that have yet to be shown."""
        return self.note.better[self._shown.at - self.at :] if self.note else ()

    @property
    def better_gesture(self) -> tuple[Move, ...]:
        """What to light for the next step of the coach's line."""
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
            return Message(self.note.text + (" {hint} shows it." if self.note.better else ""), "accent")
        if self.on_branch and self._step_shown:
            return Message(self._step_shown.text)
        if outcome := self._shown.outcome:
            return Message(outcome.reason)
        return Message(" ".join(event.text for event in self.last_events if event.text) or "The start.")

    def prompt(self) -> str:
        """What to do next, or what the coach makes of the whole game."""
        if self.on_branch:
            return "{hint} shows the next move." if self.better else "That is the coach's way. {left} goes back."
        if self.note:
            return ""
        verdict = next((note.text for note in self.notes if note.at is None), "")
        if verdict and (self.at in (0, self.end) or not self.marks):
            return verdict
        if self.marks:
            return f"The coach has marked {count(len(self.marks), 'move')}: {{up}} and {{down}} go there."
        if self._viewer.seat == WATCHER:
            return "{left} and {right} step through the game."
        return "The coach is going over the game…" if self.is_thinking else "The coach has nothing to add."

    # Commands.

    def go_to(self, at: int) -> None:
        self._played.go_to(min(at, self.end))
        self._branch = None

    def step(self, moves: int) -> None:
        """One step back from the coach's line leads to where that line began."""
        self.go_to(self.at if self.on_branch and moves == -1 else self.at + moves)

    def earlier_mark(self) -> None:
        self.go_to(max((mark for mark in self.marks if mark < self.at), default=0))

    def later_mark(self) -> None:
        self.go_to(min((mark for mark in self.marks if mark > self.at), default=self.end))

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
        return "A game among people cannot be played on from an earlier move." if self._table.info.among_people else ""

    def play_on(self) -> Reply:
        info = self._table.info
        if reason := self.why_not_play_on():
            return Refusal(reason)
        if self.origin == "table" and info.counted and not info.assisted:
            warning = "Playing on from here makes this game assisted: it is counted apart, and earns no achievement."
            return Question("Play on?", [warning], [Answer("Play on", self._play_on, key="y"), CANCEL])
        return self._play_on()

    def _play_on(self) -> Reply:
        match = self._table.match.copy()
        match.go_to(self.at)
        for move in self._shown.moves[self.at :]:
            match.play(self._viewer.recorded_move(move))
        return self._context.new_games.play_on(self._table, match, keep_result=self.origin != "table")


class ReviewAction(NamedTuple):
    word: str
    """What is typed in plain mode."""
    help: str
    run: Callable[[Review], Reply]
    like: tuple[str, ...] = ()
    """The table's actions whose keys it has."""
    key: str = ""
    """A key of its own."""
    label: str = ""
    """Its words in the key bar, if it is shown there."""
    why_not: Callable[[Review], str] = lambda review: ""
    """Says why the action is not available now."""


def _no_marks(review: Review) -> str:
    return "" if review.marks else "The coach has marked no move."


_ACTIONS = (
    ReviewAction("back", "go back one move", lambda review: review.step(-1), ("left", "undo"), label="back"),
    ReviewAction("next", "go on one move", lambda review: review.step(1), ("right", "redo"), label="on"),
    ReviewAction("back ten", "go back ten moves", lambda review: review.step(-10), key="pageup"),
    ReviewAction("next ten", "go on ten moves", lambda review: review.step(10), key="pagedown"),
    ReviewAction("start", "go to the start", lambda review: review.go_to(0), key="home"),
    ReviewAction("end", "go to the end", lambda review: review.go_to(review.end), key="end"),
    ReviewAction("earlier", "go to the coach's previous mark", Review.earlier_mark, ("up",), "", "earlier", _no_marks),
    ReviewAction("later", "go to the coach's next mark", Review.later_mark, ("down",), "", "later", _no_marks),
    ReviewAction("better", "show the coach's better move", Review.show_better, ("hint",), "", "better", _no_marks),
    ReviewAction("play", "play on from here", Review.play_on, ("select",), "", "play on", Review.why_not_play_on),
)
REVIEW_ACTIONS = {action.word: action for action in _ACTIONS}
