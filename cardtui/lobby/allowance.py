"""How often something may be done: so many times at once, and then at a steady rate."""

from __future__ import annotations

from collections.abc import Callable

_MOST_REMEMBERED = 10_000


class Allowance:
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


class Guesses:
    """Wrong passwords or codes, counted for each address."""

    def __init__(self, a_minute: int, now: Callable[[], float]) -> None:
        self._a_minute, self._now = a_minute, now
        self._by_address: dict[str, Allowance] = {}

    def wait(self, address: str) -> float:
        """Seconds until the address may try again. Until then a right guess must be refused too."""
        return self._by_address[address].wait if address in self._by_address else 0

    def wrong(self, address: str) -> None:
        allowance = self._by_address.pop(address, None) or Allowance(self._a_minute, 60, self._now)
        allowance.spend()
        self._by_address[address] = allowance
        if len(self._by_address) > _MOST_REMEMBERED:
            del self._by_address[next(iter(self._by_address))]
