"""Keyboard layouts that type other characters than the English layout does on the same keys."""

from __future__ import annotations

import unicodedata
from collections.abc import Mapping

_LETTERS, _DIGITS = "qwertyuiopasdfghjklzxcvbnm", "1234567890"
_NONE = " "


def _layout(typed: str, meant: str, others: Mapping[str, str] | None = None) -> dict[str, str]:
    keys = {here: english for here, english in zip(typed, meant, strict=True) if here != _NONE}
    capitals = {here.upper(): english.upper() for here, english in keys.items() if english.isalpha()}
    return capitals | keys | dict(others or {})


# Where layouts share a character, the first is assumed until the player types a letter that only another has.
_LAYOUTS = {
    "Russian": _layout("йцукенгшщзфывапролдячсмить", _LETTERS, {".": "/", ",": "?", "Ж": ":"}),
    "Ukrainian": _layout("йцукенгшщзфівапролдячсмить", _LETTERS, {".": "/", ",": "?", "Ж": ":"}),
    "Greek": _layout(" ςερτυθιοπασδφγηξκλζχψωβνμ", _LETTERS, {";": "q", "Σ": "S"}),
    "Hebrew": _layout("  קראטוןםפשדגכעיחלךזסבהנמצ", _LETTERS, {"/": "q", "'": "w", ".": "/"}),
    "Arabic": _layout("ضصثقفغعهخحشسيبلاتنمئءؤر ىة", _LETTERS, {"ظ": "/", "؟": "?"}),
    "French": _layout("&é\"'(-è_çà", _DIGITS),
    "Czech": _layout("+ěščřžýáíé", _DIGITS),
    "Slovak": _layout("+ľščťžýáíé", _DIGITS),
}


def is_shifted_digit_somewhere(character: str) -> bool:
    """Whether this is what a digit key types without Shift, in a layout that needs Shift for digits."""
    return any(layout.get(character, "").isdigit() for layout in _LAYOUTS.values())


class Keyboard:
    """Follows which layout one player uses. Punctuation is translated only once a letter has shown the layout."""

    def __init__(self) -> None:
        self._layout: Mapping[str, str] = {}

    def meant(self, character: str) -> str:
        """The character that the same key types in the English layout, as far as can be told."""
        if character.isalpha() and not character.isascii() and character not in self._layout:
            self._layout = next((each for each in _LAYOUTS.values() if character in each), self._layout)
        elif character.isascii() and character.islower() and character in self._layout.values():
            self._layout = {}  # The player has switched back.
        # Input methods for East Asian scripts type wide letters and digits.
        if unicodedata.east_asian_width(character) == "F":
            return unicodedata.normalize("NFKC", character)
        return self._layout.get(character, character)
