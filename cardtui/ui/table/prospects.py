"""Whether the game can still be won, kept up to date for games whose coach knows exactly."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from cardtui.engine import PLAYER, State
from cardtui.ui.shell import Shell
from cardtui.ui.table.session import Session


class Prospects:
    def __init__(self, shell: Shell, session: Session, on_lost: Callable[[], None]) -> None:
        self.shell, self.session, self._on_lost = shell, session, on_lost
        self.winnable: bool | None = None
        self._judged: State | None = None
        self._thinking = False

    @property
    def shown(self) -> bool:
        return self.session.game.exact and self.shell.settings.winnable

    @property
    def words(self) -> str:
        if not self.shown or self.winnable is None or self.session.state.outcome:
            return ""
        return "still winnable" if self.winnable else "not winnable"

    def update(self) -> None:
        """One question at a time: when keys come faster than answers, the positions in between are skipped."""
        state = self.session.state
        if not self.shown or self._thinking or state is self._judged:
            return

        def answered(winnable: bool | None) -> None:
            lost = self.winnable and winnable is False and state is self.session.state
            self._thinking, self._judged, self.winnable = False, state, winnable
            if lost:
                self._on_lost()
            self.update()

        self._thinking = True
        self.shell.think(lambda: self.of(state), answered)

    def of(self, state: State) -> bool | None:
        if state.outcome:
            return PLAYER in state.outcome.winners
        view = self.session.match.rules.view(state, PLAYER)
        return self.session.ask(lambda coach: coach.winnable(view))

    def last_winnable(self, states: Sequence[State]) -> int | None:
        """A game that is lost stays lost, so halving finds the place."""
        from bisect import bisect_left

        first_lost = bisect_left(states, True, key=lambda state: not self.of(state))
        return first_lost - 1 if first_lost else None
