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
        steps: list[str] = []
        for number, (state, entry) in enumerate(zip(match.states, match.entries[: match.at], strict=False), 1):
            told = " ".join(event.text for event in entry.events if event.text)
            if session.layout.long_turns and not entry.move.action:
                steps.append(told)
                continue
            lines += flowed(sentence(told, "panel text" if state.turn == PLAYER else "panel"), width, f"{number:>4}  ")
            lines += _details(steps, width)
            steps = []
        if steps:
            lines += [cells("      This turn so far:", "panel text"), *_details(steps, width)]
        return lines or [cells("No move has been made yet.", "panel muted")]

    return Reader(shell, session.game.title, " · the moves so far", compose, at_end=True)


def _details(steps: Sequence[str], width: int) -> list[Sequence[Cell]]:
    """The steps of a long turn, under the line that sums it up."""
    return [line for step in steps for line in flowed(sentence(step, "panel muted"), width, "        · ")]
