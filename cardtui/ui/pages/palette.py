"""Every command, in a list that typing narrows."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from cardtui.games.scene import Box
from cardtui.ui.drawing.canvas import Canvas
from cardtui.ui.inputs import Key
from cardtui.ui.pages.dialog import Panel
from cardtui.ui.shell import Shell

_WIDTH = 52


class Entry(NamedTuple):
    label: str
    then: Callable[[], object]
    key: str = ""


class Palette(Panel):
    def __init__(self, shell: Shell, entries: Sequence[Entry]) -> None:
        super().__init__(shell)
        self.entries = entries
        self.typed = ""
        self._first = 0

    @property
    def matches(self) -> list[Entry]:
        words = self.typed.lower().split()
        found = [entry for entry in self.entries if all(word in entry.label.lower() for word in words)]
        return sorted(found, key=lambda entry: len(entry.label)) if words else found

    def key(self, key: Key) -> None:
        if len(key.name) == 1 or key.name == "space":
            self.typed, self.chosen = (self.typed + key.name.replace("space", " "))[: _WIDTH - 4], 0
        elif key.name == "backspace" and self.typed:
            self.typed, self.chosen = self.typed[:-1], 0
        elif key.name == "enter":
            if self.matches:
                self._pick(self.matches[self.chosen])
        elif key.name == "escape" or key.action in ("cancel", "commands"):
            self.shell.close()
        else:
            self.do(key.action or key.name)

    def do(self, action: str) -> None:
        self.step(action, len(self.matches))

    def _pick(self, entry: Entry) -> None:
        self.shell.close()
        entry.then()

    def paint(self, canvas: Canvas) -> None:
        matches, rows = self.matches, min(len(self.entries), canvas.height - 4)
        room = self.panel(canvas, _WIDTH, rows + 2, "Commands")
        prompt = (f"> {self.typed}_", "panel text") if self.typed else ("> type to narrow the list", "panel muted")
        canvas.write(room.x, room.y, *prompt)
        self._first = max(0, min(self._first, self.chosen), self.chosen - rows + 1)
        for n, entry in enumerate(matches[self._first : self._first + rows]):
            box = Box(room.x, room.y + 1 + n, room.w, 1)
            label = entry.label[0].upper() + entry.label[1:]
            self.row(canvas, box, self._first + n, label, entry.key, partial(self._pick, entry))
        if not matches:
            canvas.write(room.x + 2, room.y + 1, "No command has those words.", "panel muted")
        if self._first + rows < len(matches):
            self.button(
                canvas, room.x + 2, room.bottom - 1, "▼ more", partial(setattr, self, "chosen", len(matches) - 1)
            )
