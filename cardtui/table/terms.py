"""The terms on which a game is played: how it counts, and what tells it from others."""

from __future__ import annotations

from dataclasses import dataclass, field

from cardtui.store.saves import STAND_IN, Save, new_id

PUZZLE = "puzzle"
"""The store's slot for a puzzle in progress."""


@dataclass
class Terms:
    level: str = ""
    """The opponents', as the statistics record it."""
    id: str = field(default_factory=new_id)
    seconds: float = 0
    assisted: bool = False
    counted: bool = True
    """False for opened files, puzzles, tutorials, and games between people."""
    puzzle: int = 0
    title: str = ""
    """Stands in the header in place of the deal's number."""
    stand_in: bool = False
    """Dealt while the store could not say whether a game was in progress."""

    @property
    def slot(self) -> str:
        if self.puzzle:
            return PUZZLE
        return STAND_IN if self.stand_in else ""

    @classmethod
    def of(cls, save: Save) -> Terms:
        puzzle, title = save.extras.get("puzzle"), save.extras.get("title")
        return cls(
            level=save.level,
            id=save.id,
            seconds=save.seconds,
            assisted=save.assisted,
            counted=save.counted,
            puzzle=puzzle if save.slot == PUZZLE and isinstance(puzzle, int) and puzzle > 0 else 0,
            title=title if isinstance(title, str) else "",
        )
