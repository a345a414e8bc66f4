"""A server's limits, and the rate limiters that enforce some of them."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from math import ceil
from typing import NamedTuple

from cardtui.engine import Unreadable
from cardtui.engine.errors import quoted
from cardtui.engine.positions import read_number
from cardtui.engine.words import count, listed

_LEAST = {"profiles": 0, "columns": 80, "rows": 24, "stand_in_seconds": 0}
MOST = 10**6
_MOST_REMEMBERED = 10_000


class Limits(NamedTuple):
    visitors: int = 200
    per_address: int = 10
    """The most connections from one address, and also the most tables that it may have open."""
    tables: int = 100
    profiles: int = 2000
    profile_mib: int = 20
    members: int = 5000
    past_games: int = 50_000
    invitation_hours: int = 72
    columns: int = 300
    rows: int = 100
    keys_a_second: int = 15
    arrivals_a_minute: int = 30
    guesses_a_minute: int = 5
    login_seconds: int = 60
    idle_seconds: int = 3600
    stand_in_seconds: int = 30

    @property
    def login_refusal(self) -> str:
        return f"Logging in took over {count(self.login_seconds, 'second')}, and that is the limit."

    def changed_by(self, settings: Iterable[str]) -> Limits:
        """Return these limits with the settings applied, each written as `NAME=NUMBER`. Raises `Unreadable`."""
        changes = {}
        for setting in settings:
            typed, equals, number = setting.partition("=")
            name = typed.strip().lower().replace("-", "_")
            if not equals or name not in self._fields:
                names = listed((field.replace("_", "-") for field in self._fields), "or")
                raise Unreadable(f"{quoted(setting)} sets no limit: write NAME=NUMBER, with {names}")
            changes[name] = read_number(number, name.replace("_", "-"), _LEAST.get(name, 1), MOST)
        return self._replace(**changes)


class RateLimit:
    def __init__(self, most: float, seconds: float, now: Callable[[], float]) -> None:
        """Allow `most` at once, and then a steady rate: a limit that is used up takes `seconds` to fill again."""
        self._most, self._rate, self._now = most, most / seconds, now
        self._left, self._counted_at = most, now()

    @property
    def left(self) -> float:
        now = self._now()
        self._left, self._counted_at = min(self._most, self._left + (now - self._counted_at) * self._rate), now
        return self._left

    @property
    def wait(self) -> float:
        """The seconds until one more is allowed."""
        return max(0, (1 - self.left) / self._rate)

    def spend(self, amount: float = 1) -> None:
        """Use some of the limit. It may go below zero, but by no more than `most`."""
        self._left = max(-self._most, self.left - amount)


class RateLimitByAddress:
    """A separate rate limit for each address, for such things as wrong passwords."""

    def __init__(self, a_minute: int, now: Callable[[], float]) -> None:
        self._a_minute, self._now = a_minute, now
        self._limits: dict[str, RateLimit] = {}

    def try_again(self, address: str) -> str:
        """A sentence saying when to try again, or "" if the address need not wait.

        Until then even a right guess must fail.
        """
        wait = self._limits[address].wait if address in self._limits else 0
        return f"Try again in {count(ceil(wait), 'second')}." if wait else ""

    def spend(self, address: str) -> None:
        limit = self._limits.pop(address, None) or RateLimit(self._a_minute, 60, self._now)
        limit.spend()
        self._limits[address] = limit
        if len(self._limits) > _MOST_REMEMBERED:
            del self._limits[next(iter(self._limits))]
