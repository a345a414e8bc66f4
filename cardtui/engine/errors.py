"""The one error for input that cannot be read. An illegal move is not an error: it is a `Refusal`."""

from collections.abc import Iterator
from contextlib import contextmanager


class Unreadable(ValueError):
    """Malformed input. The message is one line that names the cause."""


def quoted(value: object, limit: int = 40) -> str:
    """Quote untrusted text for a message. It is shortened, and its control characters are spelled out."""
    text = value if isinstance(value, str) else repr(value)
    return '"' + printable(text if len(text) <= limit else text[:limit] + "...") + '"'


def printable(text: str) -> str:
    """Spell out control characters, so that they never reach a terminal as escape codes."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


@contextmanager
def error_prefix(place: str) -> Iterator[None]:
    """Put the field, flag or line at fault before the message of an `Unreadable` that is raised inside."""
    try:
        yield
    except Unreadable as error:
        raise Unreadable(f"{place}: {error}") from None
