"""How often something may be done: so many times at once, and then at a steady rate."""

from __future__ import annotations

from collections.abc import Callable
from math import ceil

from cardtui.engine.words import count

_MOST_REMEMBERED = 10_000


class RateLimit:
    def __init__(self, most: float, seconds: float, now: Callable[[], float]) -> None:
        """Once it is spent, it takes so many `seconds` to fill up again."""
        self._most, self._rate, self._now = most, most / seconds, now
        self._left, self._counted_at = most, now()

    @property
    def left(self) -> float:
        now = self._now()
        self._left, self._counted_at = min(self._most, self._left + (now - self._counted_at) * self._rate), now
        return self._left

    @property
    def wait(self) -> float:
        """Seconds until one more is allowed."""
        return max(0, (1 - self.left) / self._rate)

    def spend(self, amount: float = 1) -> None:
        """It may run into debt, but by no more than it holds."""
        self._left = max(-self._most, self.left - amount)


class RateLimitByAddress:
    """An allowance for each address, as of wrong passwords."""

    def __init__(self, a_minute: int, now: Callable[[], float]) -> None:
        self._a_minute, self._now = a_minute, now
        self._allowances: dict[str, RateLimit] = {}

    def try_again(self, address: str) -> str:
        """When, if the address must wait. Until then even a right guess must be refused."""
        wait = self._allowances[address].wait if address in self._allowances else 0
        return f"Try again in {count(ceil(wait), 'second')}." if wait else ""

    def spend(self, address: str) -> None:
        allowance = self._allowances.pop(address, None) or RateLimit(self._a_minute, 60, self._now)
        allowance.spend()
        self._allowances[address] = allowance
        if len(self._allowances) > _MOST_REMEMBERED:
            del self._allowances[next(iter(self._allowances))]
