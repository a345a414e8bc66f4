"""Repeatable randomness. Python keeps only `random.random()` the same across versions, so nothing else is used."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")

LAST_DEAL = 999_999_999_999


def shuffled(items: Iterable[T], rng: Random) -> list[T]:
    """Shuffle by the Fisher-Yates method. Every numbered deal depends on this: never change it."""
    result = list(items)
    for i in range(len(result) - 1, 0, -1):
        j = int(rng.random() * (i + 1))
        result[i], result[j] = result[j], result[i]
    return result


def pick(items: Sequence[T], rng: Random) -> T:
    return items[int(rng.random() * len(items))]


def for_move(deal: int | None, number: int) -> Random:
    """The random generator for a bot's move or a hint, seeded by the deal and the number of moves played."""
    # The seed is higher than any deal's own, so that a bot's samples never repeat the shuffle.
    return Random(((deal or 0) + 1 << 64) + number)
