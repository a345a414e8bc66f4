"""The widgets that draw cards: a pile, a hand or a band of melds, and the cards that move between them."""

from __future__ import annotations

from collections.abc import Sequence

from textual import events
from textual.geometry import Region
from textual.message import Message

from cardtui.games.scene import Area, Box, Label
from cardtui.ui.art import faces
from cardtui.ui.art.canvas import Canvas, sentence
from cardtui.ui.art.faces import BARE
from cardtui.ui.context import Context
from cardtui.ui.table.display import Display, Drawn
from cardtui.ui.table.effects import Spark
from cardtui.ui.table.pointer import LEFT_BUTTON, Mouse, MouseKind
from cardtui.ui.widgets.canvas import CanvasWidget

_WHEEL_ROWS = 2


class TableMouseEvent(Message):
    """The mouse has done something on the table."""

    def __init__(self, mouse: Mouse, pile: PileWidget | None = None) -> None:
        super().__init__()
        self.mouse, self.pile = mouse, pile


class MouseTarget(CanvasWidget):
    """A widget that reports what the mouse does on it."""

    def report(self, kind: MouseKind, event: events.MouseEvent) -> None:
        raise NotImplementedError

    def wheel(self, event: events.MouseEvent, rows: int) -> None:
        raise NotImplementedError

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self.report("press", event)

    def on_mouse_up(self, event: events.MouseUp) -> None:
        self.report("release", event)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self.report("move", event)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.wheel(event, _WHEEL_ROWS)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.wheel(event, -_WHEEL_ROWS)


class PositionedWidget(CanvasWidget):
    """A widget that lies at a given box within its parent."""

    box = Box(0, 0, 0, 0)

    def place(self, box: Box) -> None:
        if box[:2] != self.box[:2]:
            self.styles.offset = box.x, box.y
        if box[2:] != self.box[2:]:
            self.styles.width, self.styles.height = box.w, box.h
        self.box = box


class PileWidget(PositionedWidget, MouseTarget):
    """Draws the cards of one area of the scene, and reports what the mouse does to them."""

    class Scrolled(Message):
        def __init__(self, area: Area, rows: int) -> None:
            super().__init__()
            self.area, self.rows = area, rows

    def __init__(self, context: Context, area: Area) -> None:
        super().__init__(context, area.name)
        self.area = area
        self._arrows: dict[tuple[int, int], int] = {}
        """The cells of the scroll arrows, and the direction of each."""
        self._drawn: object = None

    def show(self, area: Area, display: Display, labels: Sequence[Label], sparks: Sequence[Spark]) -> None:
        """Draw the area. Labels that cross it lie under its cards, and sparks lie over them."""
        if area is not self.area:
            self.area = area
            if self.tooltip:
                self.tooltip = None
        self.place(area.box.moved(0, -display.board.box.y))
        self._arrows = display.board.scroll_arrows(area)
        replaced, decors = display.replaced, display.decors
        cards = [(slot, decors.get(each.spot, BARE)) for each in area.slots if (slot := replaced.get(each.spot, each))]
        drawn = area.box, cards, labels, sparks, self._arrows, self.context.deck
        if drawn == self._drawn:
            return
        self._drawn, canvas = drawn, Canvas(area.box)
        for label in labels:
            canvas.put(label.x, label.y, sentence(label.text, label.ink))
        faces.draw_all(canvas, cards, self.context.deck)
        for (x, y), direction in self._arrows.items():
            canvas.write(x, y, "▲" if direction < 0 else "▼", "button")
        for spark in sparks:
            canvas.write(*spark)
        self.present(canvas)

    def report(self, kind: MouseKind, event: events.MouseEvent) -> None:
        event.stop()
        x, y = event.screen_x, event.screen_y
        if kind == "press" and event.button == LEFT_BUTTON and (direction := self._arrows.get((x, y))):
            self.post_message(self.Scrolled(self.area, direction * max(1, self.area.box.h // 2)))
            return
        slot = next((slot for slot in reversed(self.area.slots) if slot.box.holds(x, y)), None)
        self.post_message(TableMouseEvent(Mouse(kind, x, y, event.button, slot, self.context.click), self))

    def wheel(self, event: events.MouseEvent, rows: int) -> None:
        if self._arrows:
            event.stop()
            self.post_message(self.Scrolled(self.area, rows))


class FloatingCards(PositionedWidget):
    """Cards that are being dragged, or are flying."""

    def show(self, cards: Drawn, felt: Box) -> None:
        """Draw as much of the cards as lies over the felt."""
        box = Box(*Region(*_bounding_box(cards)).intersection(Region(*felt))) if cards else Box(0, 0, 0, 0)
        if self.display != (showing := box.w > 0 and box.h > 0):
            self.display = showing
        if showing:
            self.place(box)
            canvas = Canvas(box)
            faces.draw_all(canvas, cards, self.context.deck)
            self.present(canvas)


def _bounding_box(cards: Drawn) -> Box:
    (first, decor), (last, _) = cards[0], cards[-1]
    # A card that is one row high has its badge to its left.
    left = first.box.x - 1 if first.box.h == 1 and decor.badge else first.box.x
    return Box(left, first.box.y, last.box.right - left, last.box.bottom - first.box.y)
