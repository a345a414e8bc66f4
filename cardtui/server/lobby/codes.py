"""Codes and passwords that can be read out to a friend."""

import secrets

TABLE_CODE, SEAT_CODE = 6, 8
"""The lengths of a table's code and of a seat's."""
_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789"
"""Codes can be read out to a friend: no letter looks like another, and with no vowels no code is a word."""


def new_code(length: int) -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(length))


def as_typed(text: str) -> str:
    """Extract a code from typed text, ignoring case, blanks, hyphens and the rest of an invitation's line."""
    return "".join(filter(str.isalnum, text.rpartition("join ")[2][:100])).upper()
