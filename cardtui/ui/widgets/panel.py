"""The base class of the widgets that pages are made of: a box of cells with its own frame, title or tabs."""

from __future__ import annotations

from collections.abc import Sequence

from textual import events
from textual.geometry import Region
from textual.strip import Strip

from cardtui.games.scene import Box
from cardtui.ui.art.canvas import LIGHT, Canvas
from cardtui.ui.context import Context
from cardtui.ui.widgets.canvas import CanvasWidget


class Panel(CanvasWidget):
    """A panel draws its frame, tabs and buttons itself, because each further widget would slow a page's opening."""

    surface = "panel"
    """The ink of the background."""
    edge_ink, focused_edge_ink = "place", "accent"
    is_framed = False
    """Without a frame, a panel that has a title has only a top edge."""
    gap = 0
    """The number of blank rows under such an edge."""
    tabs: Sequence[Panel] = ()
    """The panels that share this one's place, including itself. The top edge names them all."""

    def __init__(self, context: Context, title: str = "", id: str | None = None) -> None:
        super().__init__(context)
        if id:
            self.id = id
        self.title = title
        self.links: dict[Box, str] = {}
        """The screen's action that a click runs, for each box that has one."""
        self._drawn_shape: object = None

    @property
    def inside(self) -> Box:
        """The box within the edges. Without a frame, the column at its right is kept for a scroll bar."""
        width, height = self.outer_size
        if self.is_framed:
            return Box(1, 1, width - 2, height - 2)
        top = 1 + self.gap if self.title else 0
        return Box(0, top, width - 1, height - top)

    @property
    def is_focused(self) -> bool:
        # `has_focus` follows only once a message has been handled.
        return self.screen.focused is self

    def ink(self, roles: str) -> str:
        return f"{self.surface} {roles}"

    def draw(self, canvas: Canvas) -> None:
        """Draw what the panel holds, and note its `links`."""
        raise NotImplementedError

    def redraw(self) -> None:
        """Call this after a change. A panel that has yet to be shown in its present shape waits until it is."""
        if self._drawn_shape == self._shape:
            self.present(self._canvas())
        else:
            self._drawn_shape = None

    def render_lines(self, crop: Region) -> list[Strip]:
        if self._drawn_shape != self._shape:
            self._drawn_shape, self.rows = self._shape, self._canvas().rows
            self._strips.clear()
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        # A large panel has many empty rows, which can share one strip.
        if y not in self._strips and y - 1 in self._strips and self.rows[y : y + 1] == self.rows[y - 1 : y]:
            self._strips[y] = self._strips[y - 1]
        return super().render_line(y)

    @property
    def _shape(self) -> object:
        return self.outer_size, self.inside, self.tabs

    def _canvas(self) -> Canvas:
        canvas = Canvas(Box(0, 0, *self.outer_size), self.surface)
        self.links = {}
        if self.is_framed:
            canvas.frame(canvas.whole, LIGHT, self._edge)
        elif self.title:
            canvas.write(0, 0, "─" * canvas.whole.w, self._edge)
        if len(self.tabs) > 1:
            self._draw_tabs(canvas)
        elif self.title:
            canvas.write(2, 0, f" {self.title} ", self.ink("accent title"))
        self.draw(canvas)
        return canvas

    @property
    def _edge(self) -> str:
        return self.ink(self.focused_edge_ink if self.is_framed and self.is_focused else self.edge_ink)

    def _draw_tabs(self, canvas: Canvas) -> None:
        x = 1
        for tab in self.tabs:
            if tab is self:
                label, ink = f"[ {tab.title} ]", "accent title"
            else:
                label, ink = f" {tab.title} ", "muted"
            canvas.write(x, 0, label, self.ink(ink))
            self.links[Box(x, 0, len(label), 1)] = f"go_to('{tab.id}')"
            x += len(label) + 1

    def on_focus(self) -> None:
        self.redraw()

    def on_blur(self) -> None:
        self.redraw()

    async def on_click(self, event: events.Click) -> None:
        # Of two boxes that lie on each other, the later one is on top.
        for box, action in reversed(self.links.items()):
            if box.holds(event.x, event.y):
                await self.run_action(f"screen.{action}")
                return
