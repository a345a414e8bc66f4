"""What is known about a game besides its moves: how it counts, and what kind of game it is."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import date

from cardtui.play.daily import read_day
from cardtui.play.rounds import Rounds
from cardtui.store.saves import DAILY, PEOPLE, Save, new_id

PUZZLE = "puzzle"
"""The store's slot for a puzzle in progress."""


@dataclass
class GameInfo:
    level: str = ""
    """The weakest opponent's level, under which the statistics count the game."""
    id: str = field(default_factory=new_id)
    seconds: float = 0
    assisted: bool = False
    counted: bool = True
    """False for opened files, puzzles, tutorials, and games among people."""
    puzzle: int = 0
    title: str = ""
    """It is shown in the title bar in place of the deal's number."""
    daily: str = ""
    """The date, if this is a daily deal."""
    rounds: Rounds = field(default_factory=Rounds)
    """The rounds before this one."""
    told_lost: bool = False
    """Whether the player has been told that the game cannot be won, which makes going back assistance."""
    among_people: bool = False
    shared: bool = False
    """Whether each person has a terminal of their own."""
    allows_hints: bool = True

    @property
    def at_one_keyboard(self) -> bool:
        return self.among_people and not self.shared

    @property
    def slot(self) -> str:
        if self.among_people:
            return PEOPLE
        if self.puzzle:
            return PUZZLE
        return DAILY if self.daily else ""

    def extras(self) -> dict[str, object]:
        """The facts for which a save has no field of its own."""
        rounds = self.rounds.to_json() if self.rounds.is_match else None
        rare = {"daily": self.daily, "rounds": rounds, "told_lost": self.told_lost}
        return {"puzzle": self.puzzle, "title": self.title, **{name: value for name, value in rare.items() if value}}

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
            rounds=Rounds.read(save.extras.get("rounds"), save.record.rules),
            told_lost=save.extras.get("told_lost") is True,
        )
