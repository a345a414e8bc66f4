"""Noticing that the player is typing a game's name in the menu, though its first letter has a use of its own there."""

from __future__ import annotations

from collections.abc import Callable

_SECONDS = 0.8
"""The second letter of a name follows sooner than a key that is meant for the page which the first has opened."""


class TypedName:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._first: tuple[str, float] | None = None

    def begin(self, letter: str) -> None:
        self._first = letter, self._now()

    def take(self, following: str) -> str:
        """Every later key is given here. Returns the two letters, if this one came right after the first."""
        first, self._first = self._first, None
        return first[0] + following if first and following.isalpha() and self._now() - first[1] < _SECONDS else ""
