"""Going back to the last position from which the game could be won."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from cardtui.engine import Match
from cardtui.engine.words import count
from cardtui.play.assistance import ask_before
from cardtui.play.replies import Message, Reply
from cardtui.play.seat_view import SeatView
from cardtui.play.table import Table
from cardtui.play.winnability import LastWinnable, Winnability

if TYPE_CHECKING:
    from cardtui.store.store import Store


class Rewind:
    def __init__(
        self,
        table: Table,
        viewer: SeatView,
        winnability: Winnability,
        store: Store,
        tell: Callable[[Reply], object],
    ) -> None:
        self._table, self._viewer, self._winnability = table, viewer, winnability
        self._store, self._tell = store, tell
        self.is_searching = False

    def start(self) -> Reply:
        """The table goes back once the coach has found the position."""
        return ask_before("rewind", self._store, self._table, self._start)

    def _start(self) -> Reply:
        table = self._table
        if not table.game.exact:
            # The answer depends on the hidden cards, so merely asking is assistance.
            table.mark_assisted()
        self.is_searching = True
        table.scheduler.in_background(partial(self._search, table.match.up_to(table.match.at)), self._found)
        return None

    def cancel(self) -> None:
        self.is_searching = False

    def _search(self, match: Match[Any]) -> tuple[LastWinnable, str]:
        """The position, and the review's note on the move from it. In an `exact` game the indicator has said why."""
        last = self._winnability.last_winnable(match.states)
        if self._table.game.exact or last.at is None or not last.proved:
            return last, ""
        so_far = match.up_to(last.at + 1)
        notes = self._table.ask_coach(lambda coach: list(coach.review(so_far)), slow=True)
        return last, next((note.text for note in notes if note.at == last.at), "")

    def _found(self, found: tuple[LastWinnable, str]) -> None:
        if self.is_searching:
            self.is_searching = False
            self._tell(self._go_back(*found))

    def _go_back(self, last: LastWinnable, note: str) -> Reply:
        table = self._table
        if last.proved:
            table.mark_told_lost()
        if last.at is None:
            hopeless = "This game could not be won from its very start."
            return Message(hopeless if last.proved else "No win was found, even from the very start.")
        if not (moves_back := table.match.at - last.at):
            return Message("The game can still be won from here.")
        table.mark_assisted()
        blame = "This lost the game" if last.proved else "No win was found after this"
        why = note or f"{blame}: {self._viewer.describe_move(last.at)}"
        return table.go_to(self._viewer.seat, last.at) or Message(f"Back {count(moves_back, 'move')}. {why}")
