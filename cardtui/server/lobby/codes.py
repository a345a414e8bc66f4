"""Codes and passwords that can be read out to a friend."""

import secrets

TABLE_CODE, SEAT_CODE = 6, 8
"""How many letters each has."""
_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789"
"""None that looks like another, and no vowels, so that no code is a word."""


def new_code(length: int) -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(length))


def as_typed(text: str) -> str:
    """Case, blanks and hyphens do not matter, and nor does the rest of the line that invites a friend."""
    return "".join(filter(str.isalnum, text.rpartition("join ")[2][:100])).upper()
