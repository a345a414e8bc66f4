"""What every page has: a way to be drawn, to get input, and to offer buttons."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from cardtui.games.scene import Box
from cardtui.ui.drawing.canvas import Canvas, clipped
from cardtui.ui.inputs import LEFT_BUTTON, Key, Mouse

if TYPE_CHECKING:
    from cardtui.ui.shell import Shell


class Zone(NamedTuple):
    box: Box
    click: Callable[[], object]
    hover: Callable[[], object] | None = None


class Page:
    floats = False
    """Whether the page beneath shows around this one."""

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.zones: list[Zone] = []
        """What can be clicked, as last drawn. Later zones lie on earlier ones."""
        self._pressed: Box | None = None

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def piles(self) -> Mapping[str, Box]:
        """The parts of the page that get a widget of their own."""
        return {}

    def do(self, action: str) -> None:
        """Carry out a named action, from a key or a button."""

    def key(self, key: Key) -> None:
        self.do(key.action or key.name)

    def mouse(self, mouse: Mouse) -> None:
        zone = self.zone_at(mouse)
        if mouse.kind.startswith("wheel"):
            self.do(mouse.kind.removeprefix("wheel-"))
        elif mouse.kind == "release":
            pressed, self._pressed = self._pressed, None
            if zone and zone.box == pressed:
                zone.click()
        elif zone:
            if mouse.kind == "press" and mouse.button == LEFT_BUTTON:
                self._pressed = zone.box
            if zone.hover:
                zone.hover()

    def zone_at(self, mouse: Mouse) -> Zone | None:
        return next((zone for zone in reversed(self.zones) if zone.box.holds(mouse.x, mouse.y)), None)

    def defers(self, event: Key | Mouse) -> bool:
        """Whether the event must wait, and with it all that follow."""
        return False

    def deferred(self, waiting: Sequence[Key | Mouse]) -> None:
        """One more event has joined those that wait."""

    def notify(self, notices: Sequence[str]) -> bool:
        """Tell the player about trouble with files. False if this page has no place for it."""
        return False

    def shown(self) -> None:
        """The page is now on top."""

    def hidden(self) -> None:
        """The page is no longer on top."""

    def closed(self) -> None:
        """The page is gone for good."""

    def resized(self) -> None:
        """The window has another size."""

    # Parts that pages share.

    def header(
        self, canvas: Canvas, title: str, detail: str = "", corner: str = "", ink: str = "bar text head"
    ) -> None:
        canvas.fill(Box(0, 0, canvas.width, 1), ink)
        x = canvas.write(1, 0, title, f"{ink} title")
        canvas.write(x, 0, clipped(detail, canvas.width - x - len(corner) - 3), ink)
        canvas.write(canvas.width - len(corner) - 1, 0, corner, ink)

    def footer(self, canvas: Canvas, buttons: Sequence[tuple[str, str]], last: Sequence[tuple[str, str]] = ()) -> None:
        """Actions and their labels: as many of `buttons` as fit, and at the right end all of `last`."""
        y = canvas.height - 1
        canvas.fill(Box(0, y, canvas.width, 1), "bar")
        edge = canvas.width + 1 - sum(self._button_width(*button) for button in last)
        for x, row, limit in ((1, buttons, edge), (edge, last, canvas.width + 1)):
            for action, label in row:
                width = self._button_width(action, label)
                if x + width <= limit:
                    end = canvas.write(x, y, self.key_for(action), "bar key")
                    canvas.write(end + 1, y, label, "bar")
                    self.zones.append(Zone(Box(x, y, width - 1, 1), partial(self.do, action)))
                    x += width

    def key_for(self, action: str) -> str:
        return self.shell.keymap.first(action).replace("Ctrl+", "^")

    def _button_width(self, action: str, label: str) -> int:
        return len(self.key_for(action)) + len(label) + 3

    def button(
        self, canvas: Canvas, x: int, y: int, label: str, click: Callable[[], object], ink: str = "button"
    ) -> int:
        """Returns the column after it."""
        end = canvas.write(x, y, f"[ {label} ]", ink)
        self.zones.append(Zone(Box(x, y, end - x, 1), click))
        return end
