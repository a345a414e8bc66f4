"""The felt, on which the piles lie."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeVar

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static, Tooltip

from cardtui.games.scene import Box, Label
from cardtui.ui.art.canvas import Canvas, sentence
from cardtui.ui.context import Context
from cardtui.ui.table.display import Display
from cardtui.ui.table.effects import Spark
from cardtui.ui.table.pointer import Mouse, MouseKind
from cardtui.ui.widgets.pile import FloatingCards, MouseTarget, PileWidget, TableMouseEvent
from cardtui.ui.widgets.text import inked

if TYPE_CHECKING:
    from cardtui.ui.widgets.bouncing_cards import BouncingCards

LabelOrSpark = TypeVar("LabelOrSpark", Label, Spark)


class FeltButton(Static):
    """A button for one of the game's commands, at the place that the layout has given it."""

    def __init__(self, label: Label, felt: Box) -> None:
        super().__init__(Content(f"[ {label.text} ]"))
        self._action = label.action
        self.styles.offset = label.x - felt.x, label.y - felt.y

    def on_mouse_down(self, event: events.MouseDown) -> None:
        event.stop()

    def on_mouse_up(self, event: events.MouseUp) -> None:
        event.stop()

    async def on_click(self) -> None:
        await self.run_action(f"screen.click({self._action!r})")


class Felt(MouseTarget):
    """The felt draws only the scene's labels. Each area has a widget of its own, and so do cards that are moving."""

    def __init__(self, context: Context, display: Display, playable: bool = True) -> None:
        super().__init__(context)
        self._display, self._playable = display, playable
        self.piles: dict[str, PileWidget] = {}
        self._buttons: dict[Label, FeltButton] = {}
        self._floating: list[FloatingCards] = []
        self._bouncing: BouncingCards | None = None
        self._drawn: object = None

    def compose(self) -> ComposeResult:
        yield from self._show_scene()

    def show(self, display: Display) -> None:
        self._display = display
        if self.is_mounted:
            if new := self._show_scene():
                self.mount(*new)
            self._show_floating_cards()
            self._show_bouncing_cards()

    def set_tooltip(self, event: TableMouseEvent, text: str) -> None:
        """Set the tooltip that Textual shows if the pointer rests. It goes below the card, so as not to cover it."""
        self.hide_tooltip()
        if event.pile and event.mouse.slot and event.mouse.kind == "move" and text:
            event.pile.tooltip = inked(text, red="red")
            for tooltip in self._tooltips():
                tooltip.styles.margin = event.mouse.slot.box.bottom - event.mouse.y, 0

    def hide_tooltip(self) -> None:
        if isinstance(pile := self.app.mouse_over, PileWidget) and pile.tooltip:
            pile.tooltip = None
        for tooltip in self._tooltips():
            if tooltip.display:
                tooltip.display = False

    def _tooltips(self) -> list[Tooltip]:
        """The screen's tooltip widget, unless the app runs without tooltips."""
        return [child for child in self.screen.children if isinstance(child, Tooltip)]

    def _show_scene(self) -> list[Widget]:
        """Bring every widget up to date. Returns those that have yet to be mounted."""
        display, board = self._display, self._display.board
        labels = [label for label in board.scene.labels if not label.action]
        if (drawn := (board.box, labels, display.sparks)) != self._drawn:
            self._drawn, canvas = drawn, Canvas(board.box)
            for label in labels:
                canvas.put(label.x, label.y, sentence(label.text, label.ink))
            for spark in display.sparks:
                canvas.write(*spark)
            self.present(canvas)
        return [*self._show_piles(labels), *self._show_buttons()]

    def _show_piles(self, labels: Sequence[Label]) -> list[PileWidget]:
        display, new = self._display, []
        areas = {area.name: area for area in display.board.scene.areas}
        for name in self.piles.keys() - areas.keys():
            _discard(self.piles.pop(name))
        for name, area in areas.items():
            if name not in self.piles:
                self.piles[name] = PileWidget(self.context, area)
                new.append(self.piles[name])
            self.piles[name].show(area, display, _crossing(area.box, labels), _crossing(area.box, display.sparks))
        return new

    def _show_buttons(self) -> list[FeltButton]:
        board = self._display.board
        # A button that has nothing to do stays in place: mounting it anew would lay the whole table out again.
        buttons = (label for label in board.scene.labels if label.action and self._playable)
        labels = {label._replace(ink="muted"): label.ink == "place" for label in buttons}
        for label in self._buttons.keys() - labels.keys():
            _discard(self._buttons.pop(label))
        new = {label: FeltButton(label, board.box) for label in labels if label not in self._buttons}
        self._buttons |= new
        for label, is_empty in labels.items():
            self._buttons[label].set_class(is_empty, "-empty")
        return list(new.values())

    def _show_floating_cards(self) -> None:
        """Floating cards belong to the screen. On the felt, each step of a drag would lay every pile out again."""
        floating = self._display.floating
        if new := [FloatingCards(self.context) for _ in floating[len(self._floating) :]]:
            self._floating += new
            self.screen.mount(*new)
        for n, widget in enumerate(self._floating):
            widget.show(floating[n] if n < len(floating) else (), self._display.board.box)

    def _show_bouncing_cards(self) -> None:
        bounced, box = self._display.bounced, self._display.board.box
        if bounced and not self._bouncing:
            from cardtui.ui.widgets.bouncing_cards import BouncingCards

            picture = Canvas(box)
            picture.stamp(box.x, box.y, self.rows)
            for pile in self.piles.values():
                picture.stamp(pile.area.box.x, pile.area.box.y, pile.rows)
            self._bouncing = BouncingCards(self.context, picture)
            self.screen.mount(self._bouncing)
        if self._bouncing and bounced:
            self._bouncing.add(bounced)
        elif self._bouncing:
            _discard(self._bouncing)
            self._bouncing = None

    # The felt gets the mouse events outside the piles, and all of them while a button is held down.

    def report(self, kind: MouseKind, event: events.MouseEvent) -> None:
        event.stop()
        x, y = event.screen_x, event.screen_y
        slot = self._display.board.at(x, y)
        self.post_message(TableMouseEvent(Mouse(kind, x, y, event.button, slot, self.context.click)))

    def wheel(self, event: events.MouseEvent, rows: int) -> None:
        if self.app.mouse_captured is self and (area := self._display.board.area_at(event.screen_x, event.screen_y)):
            self.post_message(PileWidget.Scrolled(area, rows))


def _crossing(box: Box, texts: Sequence[LabelOrSpark]) -> list[LabelOrSpark]:
    in_its_rows = (each for each in texts if box.y <= each.y < box.bottom)
    return [each for each in in_its_rows if each.x < box.right and each.x + cell_len(each.text) > box.x]


def _discard(widget: Widget) -> None:
    # Removing takes a moment, and the widget must be gone from the next frame.
    widget.display = False
    widget.remove()
