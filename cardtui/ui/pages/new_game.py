"""Choosing the house rules of a new game, or the number of a puzzle."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from cardtui.engine import Option, Options, Value
from cardtui.games import Game
from cardtui.games.scene import Box
from cardtui.ui.drawing.canvas import Canvas, clipped, wrap
from cardtui.ui.inputs import Key
from cardtui.ui.pages.dialog import Panel
from cardtui.ui.pages.form import following, in_words, paint_value
from cardtui.ui.shell import Shell

_WIDTH = 66
_LAST_PUZZLE = 999_999


def choosable(game: Game[Any]) -> list[Option]:
    """The opponents' level, then the house rules."""
    level = [Option("level", game.default_level, game.levels, "How well the opponents play")] if game.levels else []
    return [*level, *game.rules.house_rules]


class NewGame(Panel):
    def __init__(
        self,
        shell: Shell,
        game: Game[Any],
        options: Options,
        level: str,
        warning: str,
        start: Callable[[Options, str], object],
    ) -> None:
        super().__init__(shell)
        self.game, self.warning, self._start = game, wrap(warning, _WIDTH) if warning else [], start
        self.options = choosable(game)
        self.values: dict[str, Value] = {"level": level, **options}
        self.buttons: list[tuple[str, Callable[[], object]]] = [
            (f"Use the {name} rules", partial(self.values.update, preset))
            for name, preset in game.rules.presets.items()
        ]
        self.buttons += [("Give it up and deal" if warning else "Deal", self._deal), ("Cancel", shell.close)]
        self.chosen = len(self.options) + len(self.buttons) - (1 if warning else 2)

    def key(self, key: Key) -> None:
        if key.name == "y":
            self._deal()
        else:
            super().key(key)

    def do(self, action: str) -> None:
        if self.step(action, len(self.options) + len(self.buttons)):
            return
        if action in ("cancel", "back"):
            self.shell.close()
        elif self.chosen >= len(self.options):
            if action in ("select", "mark"):
                self.buttons[self.chosen - len(self.options)][1]()
        elif action in ("left", "right", "select", "mark"):
            self._turn(self.options[self.chosen], -1 if action == "left" else 1)

    def _turn(self, option: Option, step: int) -> None:
        self.values[option.name] = following(option, self.values[option.name], step)

    def _deal(self) -> None:
        settings, values = self.shell.settings, dict(self.values)
        kept = {"level": settings.level(self.game), **settings.house_rules(self.game)}
        for option in self.options:
            if values[option.name] != kept[option.name]:
                settings.set_for(self.game, option.name, values[option.name])
        self.shell.save_settings()
        level = str(values.pop("level"))
        self._start(values, level)

    def paint(self, canvas: Canvas) -> None:
        height = len(self.options) + len(self.buttons) + len(self.warning) + 5
        room = self.panel(canvas, _WIDTH, height, f"New game of {self.game.title}")
        for n, option in enumerate(self.options):
            box = Box(room.x, room.y + 1 + n, room.w, 1)
            self.row(canvas, box, n, option.name)
            ink = "chosen" if n == self.chosen else "panel text"
            paint_value(self, canvas, box, in_words(self.values[option.name]), ink, partial(self._turn, option))
        y = room.y + len(self.options) + 1
        about = self.options[self.chosen].help if self.chosen < len(self.options) else "↑ ↓ choose a row, ← → change it"
        canvas.write(room.x + 2, y, clipped(about, room.w), "panel muted")
        for n, line in enumerate(self.warning):
            canvas.write(room.x, y + 2 + n, line, "panel bad")
        keys = [*[""] * (len(self.buttons) - 2), "y", self.key_for("cancel")]
        for n, ((label, click), key) in enumerate(zip(self.buttons, keys, strict=True)):
            box = Box(room.x, room.bottom - len(self.buttons) - 1 + n, room.w, 1)
            self.row(canvas, box, len(self.options) + n, label, key, click)


class WhichPuzzle(Panel):
    def __init__(self, shell: Shell, game: Game[Any], number: int, solved: int, start: Callable[[int], None]) -> None:
        super().__init__(shell)
        self.game, self.number, self.solved, self._start = game, number, solved, start
        self._typing = False

    def key(self, key: Key) -> None:
        if key.name in "0123456789" and key.name:
            self.number = min(_LAST_PUZZLE, self.number * 10 * self._typing + int(key.name))
            self._typing = True
        elif key.name == "backspace" and self._typing:
            self.number //= 10
        else:
            super().key(key)

    def do(self, action: str) -> None:
        if action in ("left", "down", "right", "up"):
            self._turn(1 if action in ("right", "up") else -1)
        elif action == "select":
            self._start(max(1, self.number))
        elif action in ("cancel", "back"):
            self.shell.close()

    def _turn(self, step: int) -> None:
        self.number, self._typing = max(1, min(_LAST_PUZZLE, self.number + step)), False

    def paint(self, canvas: Canvas) -> None:
        room = self.panel(canvas, 52, 8, f"{self.game.title} puzzles")
        canvas.write(room.x, room.y + 1, f"{self.game.puzzles} in one turn.", "panel text")
        canvas.write(room.x, room.y + 2, f"Solved so far: {self.solved}. Type a number, or use ← →.", "panel muted")
        box = Box(room.x, room.y + 4, room.w, 1)
        self.row(canvas, box, 0, "Puzzle")
        paint_value(self, canvas, box, str(self.number), "chosen", self._turn)
        end = self.button(
            canvas, room.x + 2, room.y + 6, f"Play ({self.key_for('select')})", partial(self.do, "select")
        )
        self.button(canvas, end + 2, room.y + 6, f"Cancel ({self.key_for('cancel')})", self.shell.close)
