"""The light that shows whether the game can still be won, for games that hide nothing which matters."""

from __future__ import annotations

from collections.abc import Callable

from cardtui.play.controller import Controller, Loss
from cardtui.settings.settings import Settings

_STALE = 0.3
"""Seconds for which the good news of an earlier position may stand."""
_WORDS = {True: "still winnable", False: "not winnable", None: "not sure"}


class WinnableIndicator:
    def __init__(
        self,
        controller: Controller,
        settings: Settings,
        on_answer: Callable[[], object],
        on_loss: Callable[[Loss], object],
    ) -> None:
        """`on_loss` is told why, when the last move has lost the game."""
        self._controller, self._settings, self._on_answer, self._on_loss = controller, settings, on_answer, on_loss
        self._answer: bool | None = None
        self._answered = False
        self._judged: object = None
        self._thinking = self._is_slow = False

    @property
    def words(self) -> str:
        if not (self._shown and self._answered) or self._controller.over:
            return ""
        return "thinking" if self._answer and self._is_slow else _WORDS[self._answer]

    @property
    def lost(self) -> bool:
        return bool(self.words) and self._answer is False

    @property
    def _shown(self) -> bool:
        return self._controller.table.game.exact and self._settings.winnable

    def update(self) -> None:
        """One question at a time: when keys come faster than answers, the positions in between are skipped."""
        position = self._controller.position
        if not self._shown or self._thinking or position is self._judged:
            return

        def answered(winnable: bool | None) -> None:
            cancel()
            self._thinking, self._is_slow, self._judged = False, False, position
            # Bad news of a position that has been left would tell what an undo has escaped.
            if winnable is not False or position is self._controller.position:
                self._take_in(winnable)
            self.update()

        self._thinking = True
        cancel = self._controller.table.scheduler.later(_STALE, self._grow_stale)
        self._controller.ask_winnable(answered)

    def _grow_stale(self) -> None:
        self._is_slow = True
        self._on_answer()

    def _take_in(self, winnable: bool | None) -> None:
        controller, position, just_lost = (
            self._controller,
            self._controller.position,
            self._answer is True and winnable is False,
        )
        self._answer, self._answered = winnable, True
        if self.lost:
            controller.table.tell_lost()
        if just_lost and not controller.over:
            controller.ask_why_lost(lambda loss: self._on_loss(loss) if position is controller.position else None)
        self._on_answer()
