"""The light that shows whether the game can still be won, for games that hide nothing which matters."""

from __future__ import annotations

from collections.abc import Callable

from cardtui.store.settings import Settings
from cardtui.table.chair import Chair, Loss

_STALE = 0.3
"""Seconds for which the good news of an earlier position may stand."""
_WORDS = {True: "still winnable", False: "not winnable", None: "not sure"}


class Winnable:
    def __init__(
        self, chair: Chair, settings: Settings, on_answer: Callable[[], object], on_loss: Callable[[Loss], object]
    ) -> None:
        """`on_loss` is told why, when the last move has lost the game."""
        self._chair, self._settings, self._on_answer, self._on_loss = chair, settings, on_answer, on_loss
        self._answer: bool | None = None
        self._answered = False
        self._judged: object = None
        self._thinking = self._is_slow = False

    @property
    def words(self) -> str:
        if not (self._shown and self._answered) or self._chair.over:
            return ""
        return "thinking" if self._answer and self._is_slow else _WORDS[self._answer]

    @property
    def lost(self) -> bool:
        return bool(self.words) and self._answer is False

    @property
    def _shown(self) -> bool:
        return self._chair.table.game.exact and self._settings.winnable

    def update(self) -> None:
        """One question at a time: when keys come faster than answers, the positions in between are skipped."""
        position = self._chair.position
        if not self._shown or self._thinking or position is self._judged:
            return

        def answered(winnable: bool | None) -> None:
            cancel()
            self._thinking, self._is_slow, self._judged = False, False, position
            # Bad news of a position that has been left would tell what an undo has escaped.
            if winnable is not False or position is self._chair.position:
                self._take_in(winnable)
            self.update()

        self._thinking = True
        cancel = self._chair.table.scheduler.later(_STALE, self._grow_stale)
        self._chair.ask_winnable(answered)

    def _grow_stale(self) -> None:
        self._is_slow = True
        self._on_answer()

    def _take_in(self, winnable: bool | None) -> None:
        chair, position, just_lost = self._chair, self._chair.position, self._answer is True and winnable is False
        self._answer, self._answered = winnable, True
        if self.lost:
            chair.table.tell_lost()
        if just_lost and not chair.over:
            chair.ask_why_lost(lambda loss: self._on_loss(loss) if position is chair.position else None)
        self._on_answer()
