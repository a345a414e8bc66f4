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
    """Days in a row, up to today or yesterday, whose deal was played to its end."""
    best_streak: int
    done: int

    @property
    def words(self) -> str:
        today = "✓ done today" if self.done_today else "not done today"
        return f"Daily deal: {today}" + (f", streak {count(self.streak, 'day')}" if self.streak else "")


def today() -> str:
    """In UTC, so that the day's deal changes at the same moment for everyone."""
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
    done = {day for text in store.earned(f"daily {game.name}") if (day := read_day(text))}
    streaks: dict[date, int] = {}
    one_day, now = timedelta(1), date.fromisoformat(today())
    for day in sorted(done):
        streaks[day] = streaks.get(day - one_day, 0) + 1
    streak = streaks.get(now) or streaks.get(now - one_day, 0)
    return Days(now in done, streak, max(streaks.values(), default=0), len(done))


def read_day(stored: object) -> date | None:
    try:
        day = date.fromisoformat(str(stored))
    except ValueError:
        return None
    return day if day > date.min else None
