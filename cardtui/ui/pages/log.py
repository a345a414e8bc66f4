"""The moves so far."""

from __future__ import annotations

from collections.abc import Sequence

from cardtui.engine import PLAYER
from cardtui.ui.drawing.canvas import Cell, cells, sentence
from cardtui.ui.pages.prose import flowed
from cardtui.ui.pages.reader import Lines, Reader
from cardtui.ui.shell import Shell
from cardtui.ui.table.session import Session


def log(shell: Shell, session: Session) -> Reader:
    match = session.match

    def compose(width: int) -> Lines:
        lines: list[Sequence[Cell]] = []
        for number, (state, entry) in enumerate(zip(match.states, match.entries[: match.at], strict=False), 1):
            told = " ".join(event.text for event in entry.events if event.text)
            lines += flowed(sentence(told, "panel text" if state.turn == PLAYER else "panel"), width, f"{number:>4}  ")
        return lines or [cells("No move has been made yet.", "panel muted")]

    return Reader(shell, session.game.title, " · the moves so far", compose, at_end=True)
