"""How often something may be done: so many times at once, and then at a steady rate."""

from __future__ import annotations

from collections.abc import Callable
from math import ceil

from cardtui.engine.words import count

_MOST_REMEMBERED = 10_000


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
