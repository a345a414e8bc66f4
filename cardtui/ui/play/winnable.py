"""The light that shows whether the game can still be won, for games whose coach knows exactly."""

from __future__ import annotations

from collections.abc import Callable

from cardtui.store.settings import Settings
from cardtui.table.chair import Chair


class Winnable:
    def __init__(self, chair: Chair, settings: Settings, on_answer: Callable[[bool], None]) -> None:
        """`on_answer` is told whether the last move has lost the game."""
        self._chair, self._settings, self._on_answer = chair, settings, on_answer
        self._answer: bool | None = None
        self._judged: object = None
        self._thinking = False

    @property
    def words(self) -> str:
        if not self._shown or self._answer is None or self._chair.over:
            return ""
        return "still winnable" if self._answer else "not winnable"

    @property
    def lost(self) -> bool:
        return bool(self.words) and not self._answer

    @property
    def _shown(self) -> bool:
        return self._chair.table.game.exact and self._settings.winnable

    def update(self) -> None:
        """One question at a time: when keys come faster than answers, the positions in between are skipped."""
        position = self._chair.position
        if not self._shown or self._thinking or position is self._judged:
            return

        def answered(winnable: bool | None) -> None:
            just_lost = self._answer is True and winnable is False and position is self._chair.position
            self._thinking, self._judged, self._answer = False, position, winnable
            self._on_answer(just_lost)
            self.update()

        self._thinking = True
        self._chair.ask_winnable(answered)
