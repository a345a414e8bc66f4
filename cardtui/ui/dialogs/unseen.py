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

_COLUMN = 5
_MOST_COPIES = 3


class CardGrid(CanvasWidget):
    """The grid has a column for each rank, and a row for each copy of a suit. Many copies are shown as a count."""

    def __init__(self, context: Context, cards: Counter[Card]) -> None:
        super().__init__(context)
        most = max(cards.values(), default=1)
        rows = most + 1 if most <= _MOST_COPIES else _MOST_COPIES
        canvas = Canvas(Box(0, 0, _COLUMN * KING, len(Suit) * rows), "panel")
        for suit in Suit:
            for rank in range(ACE, KING + 1):
                card, x, y = Card(rank, suit), _COLUMN * (rank - 1), suit * rows
                canvas.write(x + 1, y, "·", "panel muted")
                if most > _MOST_COPIES and cards[card]:
                    canvas.write(x + 1, y + 1, f"×{cards[card]}", "panel muted")
                for copy in range(cards[card] if most <= _MOST_COPIES else min(1, cards[card])):
                    faces.draw(canvas, Slot("", Box(x, y + copy, _COLUMN - 1, 1), card))
        self.styles.width, self.styles.height = canvas.whole.w, canvas.whole.h
        self.present(canvas)


class UnseenDialog(Dialog[None]):
    def __init__(self, context: Context, title: str, cards: Pile) -> None:
        super().__init__(context)
        self._heading, self._cards = f"{title}: {count(len(cards), 'card')}", Counter(cards)

    def compose(self) -> ComposeResult:
        with self.frame(self._heading):
            yield CardGrid(self.context, self._cards)
            yield Static(inked("Not in their order. Any key or click closes this.", "muted"))

    def on_key(self, event: events.Key) -> None:
        event.stop()
        self.dismiss()

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()
        self.dismiss()
