"""A game's rules, and the keys."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from cardtui.engine import Rules
from cardtui.games import Game
from cardtui.games.manual import manual
from cardtui.ui import starting
from cardtui.ui.drawing.canvas import Canvas, Cell, cells
from cardtui.ui.key_list import commands_of, key_list
from cardtui.ui.pages.prose import flowed, typeset
from cardtui.ui.pages.reader import Lines, Reader
from cardtui.ui.shell import Shell

_KEY_COLUMN = 18


class HelpPage(Reader):
    def __init__(self, shell: Shell, game: Game[Any], rules: Rules[Any]) -> None:
        self.game, self.rules = game, rules
        self.on_keys = False
        super().__init__(shell, game.title, " · help", self._text)

    def do(self, action: str) -> None:
        if action in ("next-area", "previous-area", "left", "right"):
            self._turn_to(not self.on_keys)
        elif action == "tutorial":
            starting.tutorial(self.shell, self.game)
        else:
            super().do(action)

    def _turn_to(self, keys: bool) -> None:
        self.on_keys, self.first = keys, 0
        self.resized()

    def buttons(self) -> list[tuple[str, str]]:
        return [("next-area", "rules" if self.on_keys else "keys and mouse"), ("tutorial", "tutorial")]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        x = canvas.width - 31
        for keys, label in ((False, "Rules"), (True, "Keys and mouse")):
            here = keys == self.on_keys
            x = 1 + self.button(canvas, x, 0, label, partial(self._turn_to, keys), "panel accent" if here else "chosen")

    def _text(self, width: int) -> Lines:
        if self.on_keys:
            return list(self._keys(width))
        commands = commands_of(self.game, self.rules)
        own = ", ".join(f"`{self.key_for(each.action) or each.key}` {each.label}" for each in commands if each.footer)
        brief = f"Keys: arrows move, `{{select}}` picks up and drops, {own}. `{{next-area}}` shows them all."
        title, _, rest = manual(self.game, self.rules.options).partition("\n")
        return typeset(f"{title}\n\n{self.shell.keymap.fill(brief)}\n{rest}", width)

    def _keys(self, width: int) -> Iterator[Sequence[Cell]]:
        for title, rows in key_list(self.game, self.rules, self.shell.keymap).items():
            yield cells(title, "panel accent")
            for keys, meaning in rows:
                yield from flowed(cells(meaning, "panel"), width, f"  {keys}".ljust(_KEY_COLUMN), "panel key")
            yield ()
