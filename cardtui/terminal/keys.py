"""Turning the characters and escape sequences that terminals send into Textual's key events."""

import re
import unicodedata

from textual import events
from textual.keys import KEY_NAME_REPLACEMENTS

_NAMES = {
    " ": "space",
    "\t": "tab",
    "\x1b": "escape",
    # Enter comes as a line feed if it was typed before the terminal was ours, and from some keypads as a sequence.
    **dict.fromkeys(("\r", "\n", "\x1bOM"), "enter"),
    **dict.fromkeys(("\x08", "\x7f"), "backspace"),
    **dict.fromkeys(("\x1b[Z", "\x1b[~"), "shift+tab"),
    # The Linux console has sequences of its own for F1 to F5.
    **{f"\x1b[[{letter}": f"f{number}" for number, letter in enumerate("ABCDE", 1)},
}
_BY_LETTER = {"A": "up", "B": "down", "C": "right", "D": "left", "H": "home", "F": "end"}
_BY_LETTER |= {"P": "f1", "Q": "f2", "R": "f3", "S": "f4"}
_BY_NUMBER = dict(enumerate(("home", "insert", "delete", "end", "pageup", "pagedown", "home", "end"), 1))
_FUNCTION_KEYS = (11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24, 25, 26, 28, 29, 31, 32, 33, 34)
"""The numbers in the sequences for F1 to F20."""

_LETTER_KEY = re.compile(r"\x1b[\[O](?:(?:1;)?(?P<modifiers>[2-9]))?(?P<letter>[A-DFHP-S])")
_NUMBER_KEY = re.compile(r"\x1b\[(?P<number>\d{1,2})(?:;(?P<modifiers>[2-9]))?(?P<final>[~$^@])")
_RXVT_ARROW = re.compile(r"\x1b(?P<opener>[\[O])(?P<letter>[a-d])")
# xterm sends one more than the sum of these. rxvt changes the sequence's final character instead.
_SHIFT, _ALT, _CTRL, _META = 1, 2, 4, 8
_RXVT_MODIFIERS = {"~": 0, "$": _SHIFT, "^": _CTRL, "@": _CTRL | _SHIFT}


class Pasted(events.InputEvent):
    """A paste and its first line. Textual's own `Paste` is no input event, so it would overtake queued keys."""

    def __init__(self, line: str, text: str = "") -> None:
        super().__init__()
        self.line, self.text = line, text or line


def key_events(key: str, console: bool = False) -> list[events.Key]:
    """The events for a character or an escape sequence, or none if it is unknown. `console` is the Linux console."""
    if len(key) == 1:
        name = _NAMES.get(key) or _character_name(key)
        return [events.Key(name, key)] if name else []
    name, modifiers = _read_sequence(key, console)
    if not name:
        return []
    name = ("ctrl+" if modifiers & _CTRL else "") + ("shift+" if modifiers & _SHIFT else "") + name
    # Alt with a letter arrives as Esc and then the letter, so Alt with any other key is passed on in the same way.
    names = ["escape", name] if modifiers & (_ALT | _META) else [name]
    return [events.Key(name, None) for name in names]


def _character_name(character: str) -> str:
    """The name by which Textual's bindings know a character, such as `question_mark`."""
    if character < " ":
        return f"ctrl+{chr(ord(character) + 64).lower()}"
    if not character.isprintable():
        return ""
    if character.isalnum():
        return character
    name = re.sub("[- ]", "_", unicodedata.name(character, character).lower())
    return KEY_NAME_REPLACEMENTS.get(name, name)


def _read_sequence(sequence: str, console: bool) -> tuple[str, int]:
    """The name of a sequence's key, which is empty if it is unknown, and the modifiers that were held."""
    if found := _LETTER_KEY.fullmatch(sequence):
        return _BY_LETTER[found["letter"]], int(found["modifiers"] or 1) - 1
    if found := _RXVT_ARROW.fullmatch(sequence):
        return _BY_LETTER[found["letter"].upper()], _CTRL if found["opener"] == "O" else _SHIFT
    if not (found := _NUMBER_KEY.fullmatch(sequence)):
        return _NAMES.get(sequence, ""), 0
    number = int(found["number"])
    modifiers = (int(found["modifiers"] or 1) - 1) | _RXVT_MODIFIERS[found["final"]]
    if number not in _FUNCTION_KEYS:
        return _BY_NUMBER.get(number, ""), modifiers
    function = _FUNCTION_KEYS.index(number) + 1
    if function > 12:
        # With Shift held, the Linux console counts on from F12, and rxvt from F10.
        return f"f{function - (12 if console else 10)}", modifiers | _SHIFT
    return f"f{function}", modifiers
