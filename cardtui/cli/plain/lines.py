"""The lines that the player types and is told."""

from __future__ import annotations

from cardtui.cli.output import Output, standard_input
from cardtui.cli.plain.spoken import spoken
from cardtui.engine import Unreadable
from cardtui.engine.words import capitalised
from cardtui.terminal.suspension import SUSPENSION

QUIT = ("quit", "q", "exit")
_LONGEST = 4096


class Lines:
    def __init__(self, out: Output) -> None:
        self.out, self._input = out, standard_input()

    def say(self, *sentences: str) -> None:
        for sentence in filter(None, sentences):
            self.out.line(spoken(sentence))

    def complain(self, error: Unreadable) -> None:
        message = capitalised(str(error))
        self.say(message if message.endswith("?") else f"{message}.")

    def read(self) -> str | None:
        """The next line that holds anything; None at the end of the input."""
        while (line := self._next()) is not None:
            # A move that is copied from a record comes with its quotes and comma.
            if words := " ".join(line.split()).strip('\ufeff", '):
                return words
        return None

    def _next(self) -> str | None:
        if not self._input:
            return None
        if self._input.isatty():
            self.out.write("> ")
        try:
            line = rest = self._input.readline(_LONGEST)
            while len(rest) == _LONGEST and not rest.endswith(b"\n"):
                rest = self._input.readline(_LONGEST)
        except OSError:  # The terminal has gone.
            return None
        SUSPENSION.note_awake()
        if not line and self._input.isatty():
            self.out.line()
        return line.decode(errors="replace") if line else None
