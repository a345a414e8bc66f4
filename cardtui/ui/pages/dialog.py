"""Panels that float over another page."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from cardtui.games.scene import Box
from cardtui.ui.drawing.canvas import LIGHT, Canvas, clipped, sentence, wrap
from cardtui.ui.inputs import Key
from cardtui.ui.page import Page, Zone
from cardtui.ui.shell import Shell

_STEPS = {"up": -1, "previous-area": -1, "down": 1, "next-area": 1}


def _stay() -> None:
    """For a click that only points."""


class Panel(Page):
    """A framed box with a list in it, of which one row is chosen."""

    floats = True
    closes_outside = True
    """Whether a click beside the panel closes it."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.chosen = 0

    def panel(self, canvas: Canvas, width: int, height: int, title: str, ink: str = "accent") -> Box:
        """Draw the frame around so much room, and return the room."""
        box = Box((canvas.width - width - 6) // 2, max(0, (canvas.height - height - 3) // 2), width + 6, height + 2)
        if self.closes_outside:
            self.zones += [Zone(canvas.whole, self.shell.close), Zone(box, _stay)]
        canvas.fill(box, "panel")
        canvas.frame(box, LIGHT, f"panel {ink}")
        if title:
            canvas.write(box.x + (box.w - len(title) - 2) // 2, box.y, f" {title} ", f"panel {ink} title")
        return Box(box.x + 3, box.y + 1, width, height)

    def row(
        self, canvas: Canvas, box: Box, n: int, text: str, key: str = "", click: Callable[[], object] = _stay
    ) -> None:
        """One row of the list, with its key at the right."""
        chosen = n == self.chosen
        label = clipped(f"{'►' if chosen else ' '} {text}", box.w - len(key) - 2).ljust(box.w - len(key) - 1)
        end = canvas.write(box.x, box.y, label, "chosen" if chosen else "panel text")
        canvas.write(end, box.y, f"{key} ", "chosen" if chosen else "panel key")
        self.zones.append(Zone(box, click, partial(setattr, self, "chosen", n)))

    def step(self, action: str, rows: int) -> bool:
        """Move through the list, if that is what the action does."""
        if action in _STEPS and rows:
            self.chosen = max(-1, self.chosen + _STEPS[action]) % rows
        return action in _STEPS


class Choice(NamedTuple):
    label: str
    then: Callable[[], object] | None = None
    """What happens once the dialog has closed."""
    action: str = ""
    """The action whose key picks this choice."""
    key: str = ""


class Dialog(Panel):
    closes_outside = False

    def __init__(
        self,
        shell: Shell,
        title: str,
        lines: Sequence[str | tuple[str, str]],
        choices: Sequence[Choice],
        ink: str = "accent",
        note: str = "",
    ) -> None:
        """A line is text, or text and its ink."""
        super().__init__(shell)
        self.title, self.choices, self.ink, self.note = title, choices, ink, note
        self.width = max(52, *(len(choice.label) + 8 for choice in choices))
        inked = (line if isinstance(line, tuple) else (line, "text") for line in lines)
        self.lines = [
            (part, ink)
            for text, ink in inked
            for part in ([text] if len(text) <= self.width else wrap(text, self.width))
        ]

    def key(self, key: Key) -> None:
        picked = next((c for c in self.choices if key.name == c.key or (key.action and key.action == c.action)), None)
        if picked:
            self._pick(picked)
        elif key.action in ("select", "mark"):
            if self.chosen < 0:
                self.chosen = 0
            else:
                self._pick(self.choices[self.chosen])
        elif key.action in ("cancel", "back", "new"):
            self.shell.close()
        else:
            super().key(key)

    def do(self, action: str) -> None:
        self.step({"left": "up", "right": "down"}.get(action, action), len(self.choices))

    def _pick(self, choice: Choice) -> None:
        self.shell.close()
        if choice.then:
            choice.then()

    def paint(self, canvas: Canvas) -> None:
        lines = self.lines[: canvas.height - len(self.choices) - 6]
        room = self.panel(canvas, self.width, len(lines) + len(self.choices) + 3, self.title, self.ink)
        for y, (text, ink) in enumerate(lines, room.y + 1):
            canvas.put(room.x, y, sentence(text, f"panel {ink}"))
        for n, choice in enumerate(self.choices):
            box = Box(room.x, room.y + len(lines) + 2 + n, room.w, 1)
            self.row(
                canvas, box, n, choice.label, choice.key or self.key_for(choice.action), partial(self._pick, choice)
            )
        canvas.write(room.x, room.bottom - 1, self.note, "panel muted")
