"""The daily deal: which it is, and the days on which the player has done it."""

from __future__ import annotations

from datetime import UTC, date, datetime, timedelta
from typing import TYPE_CHECKING, Any, NamedTuple

from cardtui.engine.words import count

if TYPE_CHECKING:
    from cardtui.engine import Rules
    from cardtui.games import Game
    from cardtui.store.store import Store


class Days(NamedTuple):
    done_today: bool
    streak: int
    """The number of days in a row, up to today or yesterday, whose deal was played to its end."""
    best_streak: int
    done: int

    @property
    def words(self) -> str:
        today = "✓ done today" if self.done_today else "not done today"
        return f"Daily deal: {today}" + (f", streak {count(self.streak, 'day')}" if self.streak else "")


def today() -> str:
    """Return the date in UTC, so that the day's deal changes at the same moment for everyone."""
    return datetime.now(UTC).date().isoformat()


def seconds_left_today() -> float:
    now = datetime.now(UTC)
    midnight = now.replace(hour=0, minute=0, second=0, microsecond=0) + timedelta(days=1)
    return (midnight - now).total_seconds()


def daily_deal(game: Game[Any], rules: Rules[Any]) -> int:
    return game.deal_of_the_day(rules, date.fromisoformat(today()))


def mark_done(store: Store, game: Game[Any], day: str) -> None:
    store.earn(f"daily {game.name}", [day])


def days_of(store: Store, game: Game[Any]) -> Days:
    """The store holds the finished days in memory, so this does not wait for the disk."""
    done = {day.toordinal() for text in store.earned(f"daily {game.name}") if (day := read_day(text))}
    streaks: dict[int, int] = {}
    for number in sorted(done):
        streaks[number] = streaks.get(number - 1, 0) + 1
    now = date.fromisoformat(today()).toordinal()
    streak = streaks.get(now) or streaks.get(now - 1, 0)
    return Days(now in done, streak, max(streaks.values(), default=0), len(done))


def read_day(stored: object) -> date | None:
    try:
        day = date.fromisoformat(str(stored))
    except ValueError:
        return None
    return day if day > date.min else None
