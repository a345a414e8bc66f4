"""Choosing a puzzle by its number."""

from __future__ import annotations

from typing import Any, ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup
from textual.widgets import Input, Static

from cardtui.games import Game
from cardtui.ui.bindings import bound
from cardtui.ui.context import Context
from cardtui.ui.screens.dialog import Dialog
from cardtui.ui.widgets.buttons import button
from cardtui.ui.widgets.text import inked, lines

_LAST_PUZZLE = 999_999


class NumberInput(Input):
    def check_consume_key(self, key: str, character: str | None) -> bool:
        return key.isdigit()

    def on_key(self, event: events.Key) -> None:
        # Letters go on to the screen's bindings.
        if event.is_printable and not event.key.isdigit():
            event.prevent_default()


class WhichPuzzleScreen(Dialog[int]):
    BINDINGS: ClassVar[list[BindingType]] = [
        bound("up", "turn(1)"),
        bound("down", "turn(-1)"),
        Binding("right", "turn(1)", priority=True),
        Binding("left", "turn(-1)", priority=True),
    ]

    def __init__(self, context: Context, game: Game[Any], number: int, solved: int) -> None:
        super().__init__(context)
        self._game, self._solved = game, solved
        self._input = NumberInput(str(number), restrict="[0-9]*", max_length=len(str(_LAST_PUZZLE)), compact=True)
        self._input.cursor_blink = False

    def compose(self) -> ComposeResult:
        keymap = self.context.keymap()
        goal = inked(f"{self._game.puzzles} in one turn.", "text")
        how = inked(f"Solved so far: {self._solved}. Type a number, or use ← →.", "muted")
        with self.frame(f"{self._game.title} puzzles"):
            yield Static(lines(goal, how), classes="said")
            with HorizontalGroup(id="number"):
                yield from (Static("Puzzle"), button("◄", "turn(-1)"), self._input, button("►", "turn(1)"))
            play, cancel = f"Play ({keymap.first('select')})", f"Cancel ({keymap.first('cancel')})"
            yield HorizontalGroup(button(play, "play"), button(cancel, "close"))

    @property
    def _number(self) -> int:
        return max(1, int(self._input.value or 0))

    def action_turn(self, step: int) -> None:
        self._input.value = str(min(max(1, self._number + step), _LAST_PUZZLE))
        self._input.select_all()

    def on_input_submitted(self) -> None:
        self.action_play()

    def action_play(self) -> None:
        self.dismiss(self._number)

    def action_close(self) -> None:
        self.dismiss()
