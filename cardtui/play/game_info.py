"""The terms on which a game is played: how it counts, and what tells it from others."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import date

from cardtui.play.daily import read_day
from cardtui.play.rounds import Rounds
from cardtui.store.saves import DAILY, PEOPLE, STAND_IN, Save, new_id

PUZZLE = "puzzle"
"""The store's slot for a puzzle in progress."""


@dataclass
class GameInfo:
    level: str = ""
    """The weakest opponent's, as the statistics record it."""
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

    daily: str = ""
    """The day whose deal this is."""
    rounds: Rounds = field(default_factory=Rounds)
    told_lost: bool = False
    """The player has been told that the game cannot be won, so going back is assistance."""

    among_people: bool = False
    shared: bool = False
    """Each person sits at a terminal of their own."""
    hints: bool = True

    @property
    def at_one_keyboard(self) -> bool:
        return self.among_people and not self.shared

    @property
    def slot(self) -> str:
        if self.among_people:
            return PEOPLE
        if self.puzzle:
            return PUZZLE
        if self.daily:
            return DAILY
        return STAND_IN if self.stand_in else ""

    def extras(self) -> dict[str, object]:
        """What a save has no field of its own for."""
        rounds = self.rounds.to_json() if self.rounds.total > 1 else None
        seldom = {"daily": self.daily, "rounds": rounds, "told_lost": self.told_lost}
        return {"puzzle": self.puzzle, "title": self.title, **{name: value for name, value in seldom.items() if value}}

    @classmethod
    def of(cls, save: Save) -> GameInfo:
        puzzle, title = save.extras.get("puzzle"), save.extras.get("title")
        return cls(
            level=save.level,
            id=save.id,
            seconds=save.seconds,
            assisted=save.assisted,
            counted=save.counted,
            puzzle=puzzle if save.slot == PUZZLE and isinstance(puzzle, int) and puzzle > 0 else 0,
            title=title if isinstance(title, str) else "",
            daily=str(read_day(save.extras.get("daily")) or date.min) if save.slot == DAILY else "",
            rounds=Rounds.read(save.extras.get("rounds"), save.record.rules.seats),
            told_lost=save.extras.get("told_lost") is True,
        )
