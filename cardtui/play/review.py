"""A finished game to step through, with the coach's remarks on what mattered."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from cardtui.engine import PLAYER, Event, Match, Move, State
from cardtui.games.layout import Played
from cardtui.play import history
from cardtui.play.controller import Controller
from cardtui.play.seat_view import REMEMBERED

if TYPE_CHECKING:
    from cardtui.games.coach import Coach, Note


class Review:
    """It steps through a copy of the match, as the chair's viewer numbers the seats."""

    def __init__(self, controller: Controller) -> None:
        self.controller = controller
        self.end = controller.at
        self.notes: list[Note] = []
        self.thinking = False
        self._played = controller.seat_view.replay()
        self._branch: Match[Any] | None = None
        self.moves_in_all = self.moves_shown

    def ask_coach(self, on_note: Callable[[], object]) -> None:
        """One remark at a time, so that the first ones show early and `close` ends the work."""
        table, whole = self.controller.table, self.controller.seat_view.replay()
        remarks: Iterator[Note] | None = None

        def next_note(coach: Coach[Any]) -> Note | None:
            nonlocal remarks
            if not self.thinking:
                return None
            remarks = remarks or iter(coach.review(whole))
            return next(remarks, None)

        def ask() -> None:
            table.scheduler.in_background(lambda: table.ask(next_note, slow=True), noted)

        def noted(note: Note | None) -> None:
            if not self.thinking:
                return
            if note:
                self.notes.append(note)
                ask()
            else:
                self.thinking = False
            on_note()

        # The coach speaks to a player about their own moves.
        self.thinking = self.controller.seated
        if self.thinking:
            ask()

    def close(self) -> None:
        self.thinking = False

    @property
    def at(self) -> int:
        return self._played.at

    @property
    def moves_shown(self) -> int:
        """The viewer's own moves up to here, as the clock and the result count them. A watcher counts everybody's."""
        return history.moves_by(self._played, PLAYER) if self.controller.seated else self.at

    def go_to(self, at: int) -> None:
        self._played.go_to(min(at, self.end))
        self._branch = None

    def view(self) -> State:
        return self.controller.seat_view.laid_open(self._shown.state)

    def past(self) -> list[Played]:
        shown = self._shown
        latest = range(max(0, shown.at - REMEMBERED), shown.at)
        return [Played(shown.states[at].turn, shown.entries[at].events) for at in latest]

    @property
    def last_events(self) -> tuple[Event, ...]:
        """Those of the move that led to what is shown."""
        shown = self._shown
        return shown.entries[shown.at - 1].events if shown.at else ()

    @property
    def marks(self) -> list[int]:
        return sorted({note.at for note in self.notes if note.at is not None})

    @property
    def note(self) -> Note | None:
        return next((note for note in self.notes if note.at == self.at), None)

    @property
    def verdict(self) -> str:
        """The remark on the game as a whole."""
        return next((note.text for note in self.notes if note.at is None), "")

    # The coach's better line.

    @property
    def on_branch(self) -> bool:
        return self._branch is not None

    @property
    def better(self) -> tuple[Move, ...]:
        """What is left to show of it."""
        return self.note.better[self._shown.at - self.at :] if self.note else ()

    def follow_better(self) -> None:
        move = self.better[0]
        self._branch = self._branch or self._played.copy()
        self._branch.play(move)

    def to_play_on(self) -> Match[Any]:
        """The game up to what is shown, numbered as in the record."""
        match = self.controller.table.match.copy()
        match.go_to(self.at)
        for move in self._shown.moves[self.at :]:
            match.play(self.controller.seat_view.recorded_move(move))
        return match

    @property
    def _shown(self) -> Match[Any]:
        return self._branch or self._played
