"""What is known about a game besides its moves: how it counts, and what kind of game it is."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from cardtui.games.difficulty import ANY, GRADES
from cardtui.games.rounds import Rounds
from cardtui.play.daily import read_day
from cardtui.store.saves import DAILY, DAILY_SLOTS, EARLIER_DAILY, PEOPLE, Save, new_id

PUZZLE = "puzzle"
"""The store's slot for a puzzle in progress."""


class Ruling(NamedTuple):
    """The result of a shared game in which somebody has resigned or left. It stands in place of that of the cards."""

    winners: Collection[int]
    losers: Collection[int]
    reason: str
    standings: Sequence[str]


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
    """The date, if this is a daily deal or a daily puzzle."""
    late: bool = False
    """Whether it was begun after that day."""
    par: int = 0
    """The moves in the solver's line, once they are known. Daily patiences and puzzles have a par."""
    difficulty: str = ANY
    """What the player asked for, which the next deal has too."""
    is_graded: bool = False
    """Whether this deal was chosen for that difficulty, and not by its number."""
    rounds: Rounds = field(default_factory=Rounds)
    """The rounds before this one."""
    told_lost: bool = False
    """Whether the player has been told that the game cannot be won, which makes going back assistance."""
    among_people: bool = False
    shared: bool = False
    """Whether each person has a terminal of their own."""
    allows_hints: bool = True
    notes: tuple[str, ...] = ()
    """What a shared table adds to the result, such as tonight's score."""
    ruling: Ruling | None = None

    @property
    def at_one_keyboard(self) -> bool:
        return self.among_people and not self.shared

    @property
    def grade(self) -> str:
        """The difficulty of this deal, or "" if it is not known."""
        return self.difficulty if self.is_graded and self.difficulty != ANY else ""

    @property
    def slot(self) -> str:
        if self.among_people:
            return PEOPLE
        if self.puzzle:
            return PUZZLE
        if self.daily:
            return EARLIER_DAILY if self.late else DAILY
        return ""

    def extras(self) -> dict[str, object]:
        """The facts for which a save has no field of its own."""
        rounds = self.rounds.to_json() if self.rounds.is_match else None
        rare = {
            "daily": self.daily,
            "late": self.late,
            "par": self.par,
            "difficulty": self.difficulty != ANY and self.difficulty,
            "graded": bool(self.grade),
            "rounds": rounds,
            "told_lost": self.told_lost,
        }
        return {"puzzle": self.puzzle, "title": self.title, **{name: value for name, value in rare.items() if value}}

    @classmethod
    def of(cls, save: Save) -> GameInfo:
        puzzle, title, par, difficulty = map(save.extras.get, ("puzzle", "title", "par", "difficulty"))
        day = read_day(save.extras.get("daily"))
        if save.slot in DAILY_SLOTS:
            day = day or date.min
        return cls(
            level=save.level,
            id=save.id,
            seconds=save.seconds,
            assisted=save.assisted,
            counted=save.counted,
            puzzle=puzzle if save.slot == PUZZLE and isinstance(puzzle, int) and puzzle > 0 else 0,
            title=title if isinstance(title, str) else "",
            daily=str(day) if day and save.slot in (*DAILY_SLOTS, PUZZLE) else "",
            late=save.slot == EARLIER_DAILY or save.extras.get("late") is True,
            par=par if isinstance(par, int) and par > 0 else 0,
            difficulty=str(difficulty) if difficulty in GRADES else ANY,
            is_graded=save.extras.get("graded") is True,
            rounds=Rounds.read(save.extras.get("rounds"), save.record.rules),
            told_lost=save.extras.get("told_lost") is True,
        )
