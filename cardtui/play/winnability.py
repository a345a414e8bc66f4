"""Whether a game can still be won, and the last position from which it could."""

from __future__ import annotations

import threading
from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from cardtui.engine import PLAYER, State
from cardtui.play import history
from cardtui.play.replies import Message, Reply
from cardtui.play.seat_view import SeatView
from cardtui.play.table import Table

if TYPE_CHECKING:
    from cardtui.settings.settings import Settings

_STALE_SECONDS = 0.3
"""How long the indicator may go on showing that an earlier position was winnable."""
_WORDS = {True: "still winnable", False: "not winnable", None: "not sure"}


class LastWinnable(NamedTuple):
    at: int | None
    """The last point in the history from which a win was found, if there is one."""
    proved: bool
    """Whether the game is proved to be lost after that point."""


class Winnability:
    """Asks the coach about each position only once. Its methods can be slow, so they are not for the event loop."""

    def __init__(self, table: Table, viewer: SeatView) -> None:
        self._table, self._viewer = table, viewer
        self._known: dict[int, tuple[State, bool | None]] = {}
        # Two threads may ask about the same position, and an answer can take a second.
        self._lock = threading.Lock()

    def of(self, at: int, state: State) -> bool | None:
        with self._lock:
            if at not in self._known or self._known[at][0] is not state:
                self._known[at] = state, self._judge(state)
            return self._known[at][1]

    def _judge(self, state: State) -> bool | None:
        """Unless the game is `exact`, the answer comes from the hidden cards, as a peek's does."""
        view = self._viewer.view_of(state)
        if view.outcome:
            return PLAYER in view.outcome.winners
        if not self._table.game.exact:
            return self._table.ask_coach(lambda coach: coach.solve(state), slow=True).winnable
        return self._table.ask_coach(lambda coach: coach.winnable(view))

    def last_winnable(self, states: Sequence[State]) -> LastWinnable:
        """A game that is lost stays lost, so a binary search finds the point."""
        last = len(states) - 1
        if self.of(last, states[last]):
            return LastWinnable(last, proved=False)
        first_lost = bisect_left(range(last), True, key=lambda at: not self.of(at, states[at]))
        proved = self.of(first_lost, states[first_lost]) is False
        return LastWinnable(first_lost - 1 if first_lost else None, proved)

    def explain_loss(self, states: Sequence[State], undo_point: int) -> Message:
        at, proved = self.last_winnable(states)
        because = ""
        if at is not None and proved:
            before, after = map(self._viewer.view_of, states[at : at + 2])
            why = self._table.ask_coach(lambda coach: coach.why_lost(before, after))
            because = f": {why}" if why else ""
            if at >= undo_point:
                return Message(f"Now the game cannot be won{because}. {{undo}} takes that back.", "bad", "append")
        return Message(f"The game cannot be won any more{because}. {{rewind}} goes back to where it could.", "bad")


class WinnableIndicator:
    """Shows whether the present position can be won, and tells the player when a move has lost the game."""

    def __init__(
        self, table: Table, winnability: Winnability, settings: Settings, tell: Callable[[Reply], object]
    ) -> None:
        self._table, self._winnability, self._settings, self._tell = table, winnability, settings, tell
        self._answer: bool | None = None
        self._has_answer = self._is_thinking = self._is_stale = False
        self._judged_position: object = None

    @property
    def text(self) -> str:
        if not (self._is_on and self._has_answer) or self._table.match.outcome:
            return ""
        return "thinking" if self._answer and self._is_stale else _WORDS[self._answer]

    @property
    def shows_lost(self) -> bool:
        return bool(self.text) and self._answer is False

    @property
    def _is_on(self) -> bool:
        return self._table.game.exact and self._settings.winnable

    def update(self) -> None:
        """One question is asked at a time. When moves come faster than answers, positions in between are skipped."""
        table = self._table
        position, at, state = table.position, table.match.at, table.match.state
        if not self._is_on or self._is_thinking or position is self._judged_position:
            return

        def answered(winnable: bool | None) -> None:
            cancel_timer()
            self._is_thinking, self._is_stale, self._judged_position = False, False, position
            # Bad news about a position that has been left would tell the player what their undo has escaped.
            if winnable is not False or position is table.position:
                self._show(winnable)
            self.update()

        self._is_thinking = True
        cancel_timer = table.scheduler.later(_STALE_SECONDS, self._mark_stale)
        table.scheduler.in_background(lambda: self._winnability.of(at, state), answered)

    def _mark_stale(self) -> None:
        self._is_stale = True
        self._tell(None)

    def _show(self, winnable: bool | None) -> None:
        just_lost = self._answer is True and winnable is False
        self._answer, self._has_answer = winnable, True
        if self.shows_lost:
            self._table.mark_told_lost()
            if just_lost:
                self._explain_loss()
        self._tell(None)

    def _explain_loss(self) -> None:
        table, match = self._table, self._table.match
        position, states = table.position, match.states[: match.at + 1]
        undo_point = history.undo_point(match, table.owner) or 0

        def explained(message: Message) -> None:
            if position is table.position:
                self._tell(message)

        table.scheduler.in_background(lambda: self._winnability.explain_loss(states, undo_point), explained)
