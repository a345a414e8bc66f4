"""The dialog that shows which cards are still to come, without their order."""

from __future__ import annotations

from collections import Counter

from textual import events
from textual.app import ComposeResult
from textual.widgets import Static

from cardtui.engine import ACE, KING, Card, Pile, Suit
from cardtui.engine.words import count
from cardtui.games.scene import Box, Slot
from cardtui.ui.art import faces
from cardtui.ui.art.canvas import Canvas
from cardtui.ui.context import Context
from cardtui.ui.dialogs.dialog import Dialog
from cardtui.ui.widgets.canvas import CanvasWidget
from cardtui.ui.widgets.text import inked

_MOST_COPIES = 3
_RANKS = range(ACE, KING + 1)


class CardGrid(CanvasWidget):
    """The grid has a column for each rank, and a row for each copy of a suit. Many copies are shown as a count."""

    def __init__(self, context: Context, cards: Counter[Card]) -> None:
        super().__init__(context)
        self._cards, most = cards, max(cards.values(), default=1)
        self._shows_counts = most > _MOST_COPIES
        self._suit_height = 3 if self._shows_counts else most + 1
        self.styles.height = len(Suit) * self._suit_height

    def on_resize(self) -> None:
        columns = _columns(self.size.width)
        canvas = Canvas(Box(0, 0, *self.size), "panel")
        for suit in Suit:
            for rank, column in zip(_RANKS, columns, strict=True):
                self._draw(canvas, Card(rank, suit), column.moved(0, suit * self._suit_height))
        self.present(canvas)

    def _draw(self, canvas: Canvas, card: Card, box: Box) -> None:
        copies = self._cards[card]
        if not copies:
            canvas.write(box.x + (box.w - 1) // 2, box.y, "·", "panel muted")
        elif self._shows_counts:
            faces.draw(canvas, Slot("", box, card))
            canvas.write(box.x, box.y + 1, f"×{copies}".center(box.w), "panel muted")
        else:
            for copy in range(copies):
                faces.draw(canvas, Slot("", box.moved(0, copy), card))


def _columns(width: int) -> list[Box]:
    """The top card's place for each rank. The cards are equally wide, except where only the ten's name needs more."""
    card_width = (width + 1) // len(_RANKS) - 1
    boxes, x = [], 0
    for rank in _RANKS:
        boxes.append(Box(x, 0, max(card_width, len(str(Card(rank, Suit.SPADES)))), 1))
        x = boxes[-1].right + 1
    return [box.moved((width - boxes[-1].right) // 2, 0) for box in boxes]


class UnseenDialog(Dialog[None]):
    def __init__(self, context: Context, title: str, cards: Pile) -> None:
        super().__init__(context)
        self._heading, self._cards = f"{title}: {count(len(cards), 'card')}", Counter(cards)

    def compose(self) -> ComposeResult:
        with self.frame(self._heading):
            yield CardGrid(self.context, self._cards)
            yield Static(inked("Not in order. Any key or click closes this.", "muted"))

    def on_key(self, event: events.Key) -> None:
        event.stop()
        self.dismiss()

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()
        self.dismiss()
