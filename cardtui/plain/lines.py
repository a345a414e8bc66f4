"""The lines that the player types, and those that they are told."""

from __future__ import annotations

import shutil
from collections.abc import Callable
from typing import BinaryIO, Protocol

from cardtui.engine import Unreadable
from cardtui.engine.words import capitalised
from cardtui.plain.spoken import spoken
from cardtui.terminal.suspension import SUSPENSION

_QUIT_WORDS = ("quit", "exit")
_LONGEST = 4096


class Printer(Protocol):
    def write(self, text: str) -> None: ...
    def line(self, text: str = "") -> None: ...


class Lines:
    def __init__(self, keyboard: BinaryIO | None, out: Printer, typeset: Callable[[str], str]) -> None:
        """`typeset` turns Markdown into text for `out`."""
        self._keyboard, self._out, self._typeset = keyboard, out, typeset
        self._unread: str | None = None

    def say(self, *sentences: str) -> None:
        for sentence in filter(None, sentences):
            self._out.line(spoken(sentence))

    def say_markdown(self, text: str) -> None:
        self._out.write(self._typeset(spoken(text)))

    def say_error(self, error: Unreadable) -> None:
        message = capitalised(str(error))
        self.say(message if message.endswith("?") else f"{message}.")

    def scroll_away(self) -> None:
        """Push what has been printed off a terminal's screen, without any escape code."""
        if self._keyboard and self._keyboard.isatty():
            self._out.write("\n" * shutil.get_terminal_size().lines)

    def read(self, q_quits: bool = True) -> str | None:
        """The next line that is not blank. Once the player has quit or the input has ended, it is always None."""
        line, self._unread = self._unread, None
        while not line and (typed := self._read_any()) is not None:
            # A move that is copied from a record comes with its quotes and comma.
            line = " ".join(typed.split()).strip('\ufeff", ')
        # A capital Q is the key of a queen.
        if not line or (q_quits and line == "q") or line.lower() in _QUIT_WORDS:
            self._keyboard = None
            return None
        return line

    def unread(self, line: str | None) -> None:
        """Let the next `read` give this line again."""
        self._unread = line

    def _read_any(self) -> str | None:
        if not self._keyboard:
            return None
        if self._keyboard.isatty():
            self._out.write("> ")
        try:
            line = rest = self._keyboard.readline(_LONGEST)
            while len(rest) == _LONGEST and not rest.endswith(b"\n"):
                rest = self._keyboard.readline(_LONGEST)
        except OSError:  # The terminal has gone.
            return None
        SUSPENSION.note_awake()
        if not line and self._keyboard.isatty():
            self._out.line()
        return line.decode(errors="replace") if line else None
