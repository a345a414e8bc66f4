"""The names of the keys that terminals send."""

import re

from textual import events
from textual._ansi_sequences import ANSI_SEQUENCES_KEYS
from textual.keys import _character_to_key

# Enter comes as a line feed if it was typed before the terminal was ours, and from some keypads as a sequence.
_SAME_KEY = {"\n": "\r", "\x1bOM": "\r"}

# Textual calls Shift+F5 "f17", and lacks or mixes up several of rxvt's keys. So keys with modifiers are worked out.
_XTERM = re.compile(r"\x1b\[(?:(?P<number>\d+);(?P<held>[256])~|1;(?P<also_held>[256])(?P<letter>[A-DFHP-S]))")
_RXVT = re.compile(r"\x1b\[(?P<number>\d+)(?P<held>[~$^@])")
_CTRL_AND_SHIFT = {"~": (False, False), "$": (False, True), "^": (True, False), "@": (True, True)}
_CTRL_AND_SHIFT |= {"2": (False, True), "5": (True, False), "6": (True, True)}
_RXVT_ARROWS = {"\x1bOa": "ctrl+up", "\x1bOb": "ctrl+down"}
_FUNCTION_KEY = re.compile(r"f(\d+)")


class Pasted(events.InputEvent):
    """Textual's own `Paste` is no input event, and would overtake the keys that wait."""

    def __init__(self, line: str) -> None:
        super().__init__()
        self.line = line


def key_events(key: str, console: bool = False) -> list[events.Key]:
    """The events for a character or an escape sequence: none if it is unknown. The Linux `console` has its own way."""
    key = _SAME_KEY.get(key, key)
    if name := _RXVT_ARROWS.get(key) or _with_modifiers(key, console):
        return [events.Key(name, None)]
    character = key if len(key) == 1 else None
    if (names := _names(key)) and (key.isascii() or key.isprintable()):
        return [events.Key(name, character) for name in names]
    if character and character.isprintable():
        return [events.Key(_character_to_key(character), character)]
    return []


def _names(key: str) -> list[str]:
    known = ANSI_SEQUENCES_KEYS.get(key)
    return [name.value for name in known] if isinstance(known, tuple) else []


def _with_modifiers(sequence: str, console: bool) -> str | None:
    if found := _XTERM.fullmatch(sequence):
        held = found["held"] or found["also_held"]
        unmodified = f"\x1bO{found['letter']}" if found["letter"] else f"\x1b[{found['number']}~"
    elif found := _RXVT.fullmatch(sequence):
        held, unmodified = found["held"], f"\x1b[{found['number']}~"
    else:
        return None
    if not (names := _names(unmodified)):
        return None
    name, (ctrl, shift) = names[0], _CTRL_AND_SHIFT[held]
    if (function := _FUNCTION_KEY.fullmatch(name)) and int(function[1]) > 12:
        # With Shift, the console counts on from F12, and rxvt from F10.
        name, shift = f"f{int(function[1]) - (12 if console else 10)}", True
    return "ctrl+" * ctrl + "shift+" * shift + name
