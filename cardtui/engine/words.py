"""Small pieces of English that refusals, events and hints share."""

from collections.abc import Iterable


def count(number: int, noun: str, plural: str = "") -> str:
    """A number and a noun that agrees with it: `1 card`, `3 cards`."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[object], last: str = "and") -> str:
    """Join the items as a sentence does: `a, b and c`."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def ordinal(place: int) -> str:
    """A finishing place in words, at a table of up to five."""
    return ("first", "second", "third", "fourth", "fifth")[place - 1]


def is_typo_for(typed: str, meant: str) -> bool:
    """Whether one letter is added, dropped, changed, or swapped with the next."""
    if typed == meant or abs(len(typed) - len(meant)) > 1:
        return False
    at = next(i for i in range(len(meant) + 1) if typed[i : i + 1] != meant[i : i + 1])
    left, right = typed[at:], meant[at:]
    return left[1:] in (right, right[1:]) or right[1:] == left or right == left[1:2] + left[:1] + left[2:]


def clock(seconds: float) -> str:
    """A duration as a clock shows it: `3:07`, or `1:03:07`."""
    minutes, second = divmod(round(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def capitalised(text: str) -> str:
    """Put the first letter in upper case. Unlike `str.capitalize`, this leaves the other letters as they are."""
    return text[:1].upper() + text[1:]
