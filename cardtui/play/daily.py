"""What day it is, and the days on which the player has done a game's daily deal or daily puzzle."""

from __future__ import annotations

from collections.abc import Set
from datetime import date, datetime, time, timedelta, timezone
from functools import cached_property
from typing import TYPE_CHECKING, Any

from cardtui.engine import Unreadable
from cardtui.engine.errors import quoted
from cardtui.engine.words import count

if TYPE_CHECKING:
    from cardtui.games import Game
    from cardtui.store.store import Store

FIRST_DAY = date(1900, 1, 1)
_EARLIEST_TIME_ZONE = timezone(timedelta(hours=14))


class Days:
    """A day is done once its deal has been played to the end, or its puzzle solved.

    The menu asks every game about today, so years of days are read only for the figures that need them.
    """

    def __init__(self, is_puzzle: bool, on_time: Set[str], late: Set[str]) -> None:
        self.is_puzzle, self._late = is_puzzle, late
        self.on_time = on_time
        """The days that were begun on the day itself. Only these make a streak."""
        self._today = date.fromisoformat(today())
        self.done_today = self._today.isoformat() in on_time
        self.has_streak = self.done_today or (self._today - timedelta(days=1)).isoformat() in on_time

    @cached_property
    def done(self) -> Set[str]:
        return set(filter(read_day, self.on_time | self._late))

    @cached_property
    def _streaks(self) -> dict[int, int]:
        """The days in a row that end on each day, by its ordinal."""
        streaks: dict[int, int] = {}
        for number in sorted(day.toordinal() for text in self.on_time if (day := read_day(text))):
            streaks[number] = streaks.get(number - 1, 0) + 1
        return streaks

    @property
    def streak(self) -> int:
        """The days in a row, up to today or yesterday."""
        now = self._today.toordinal()
        return self._streaks.get(now) or self._streaks.get(now - 1, 0)

    @property
    def best_streak(self) -> int:
        return max(self._streaks.values(), default=0)

    @property
    def title(self) -> str:
        return "Daily puzzle" if self.is_puzzle else "Daily deal"

    @property
    def words(self) -> str:
        today = "✓ done today" if self.done_today else "not done today"
        return f"{self.title}: {today}" + (f", streak {count(self.streak, 'day')}" if self.streak else "")

    def to_json(self) -> dict[str, object]:
        streaks = {"streak": self.streak, "best_streak": self.best_streak}
        return {"done_today": self.done_today, **streaks, "done": len(self.done)}


def today() -> str:
    """Return the date where the program runs. For a server's visitors, that is the server's date."""
    return datetime.now().date().isoformat()


def seconds_left_today() -> float:
    now = datetime.now()
    # Timestamps allow for a day on which the clocks change.
    return datetime.combine(now.date() + timedelta(days=1), time()).timestamp() - now.timestamp()


def parse_day(typed: str) -> str:
    """Read a day that can be played. Raises `Unreadable` for any other text."""
    try:
        day = date(*map(int, typed.split("-")))
    except (ValueError, TypeError, OverflowError):
        raise Unreadable(f"{quoted(typed)} is no date: write it as YYYY-MM-DD, such as {today()}") from None
    if day < FIRST_DAY:
        raise Unreadable(f"{quoted(typed)} is too early: write it as YYYY-MM-DD, from {FIRST_DAY} on")
    # A friend further east may share a day that has not begun here.
    if day > datetime.now(_EARLIEST_TIME_ZONE).date():
        raise Unreadable(f"{day} has not come yet: today is {today()}")
    return day.isoformat()


def read_day(stored: object) -> date | None:
    try:
        day = date.fromisoformat(str(stored))
    except ValueError:
        return None
    return day if day > date.min else None


def mark_done(store: Store, game: Game[Any], day: str, is_puzzle: bool, is_late: bool) -> None:
    store.earn(_topic(game, is_puzzle, is_late), [day])


def days_of(store: Store, game: Game[Any], is_puzzle: bool = False) -> Days:
    """The store holds the finished days in memory, so this does not wait for the disk."""
    with store.one_snapshot():
        on_time, late = (store.earned(_topic(game, is_puzzle, is_late)) for is_late in (False, True))
    return Days(is_puzzle, on_time, late)


def _topic(game: Game[Any], is_puzzle: bool, is_late: bool) -> str:
    return f"daily {'puzzle ' if is_puzzle else ''}{'late ' if is_late else ''}{game.name}"
