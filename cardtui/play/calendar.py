"""What the calendar shows of a game's daily deal or daily puzzle."""

from collections.abc import Set
from datetime import date
from typing import Literal, NamedTuple

from cardtui.engine.words import count
from cardtui.play.daily import Days

Status = Literal["won", "done", "begun", ""]


class Calendar(NamedTuple):
    days: Days
    variant: str
    """The house rules under which a day would be dealt."""
    begun: Set[str]
    won: Set[str]

    def status(self, day: date) -> Status:
        text = day.isoformat()
        if text in self.won:
            return "won"
        if text in self.days.done:
            return "done"
        return "begun" if text in self.begun else ""

    def describe(self, day: date) -> str:
        """For example, `Sat 2 Jan: won, on a later day.`"""
        words = {
            "won": "solved" if self.days.is_puzzle else "won",
            "done": "done, but not won",
            "begun": "in progress",
            "": "not done",
        }
        is_late = day.isoformat() in self.days.done - self.days.on_time
        return f"{day:%a} {day.day} {day:%b}: {words[self.status(day)]}{', on a later day' if is_late else ''}."

    @property
    def totals(self) -> str:
        """For example, `12 done, 9 won. Streak 3 days, best 5.`"""
        days = self.days
        done = f"{len(days.done)} solved" if days.is_puzzle else f"{len(days.done)} done, {len(self.won)} won"
        return f"{done}. Streak {count(days.streak, 'day')}, best {days.best_streak}."
