"""Small pieces of English that refusals, events and hints share."""

from collections.abc import Iterable


def count(number: int, noun: str, plural: str = "") -> str:
    """`1 card`, `3 cards`."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[object], last: str = "and") -> str:
    """`a, b and c`."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def ordinal(place: int) -> str:
    """A finishing place at a table of up to five."""
    return ("first", "second", "third", "fourth", "fifth")[place - 1]
