"""Which cards are still to come, without their order."""

from collections import Counter

from cardtui.engine import ACE, KING, Card, Pile, Suit
from cardtui.engine.words import count
from cardtui.games.scene import Box, Slot
from cardtui.ui.drawing import faces
from cardtui.ui.drawing.canvas import Canvas
from cardtui.ui.inputs import Key
from cardtui.ui.page import Zone
from cardtui.ui.pages.dialog import Panel
from cardtui.ui.shell import Shell


class UnseenPage(Panel):
    def __init__(self, shell: Shell, title: str, cards: Pile) -> None:
        super().__init__(shell)
        self.title, self.cards = f"{title}: {count(len(cards), 'card')}", Counter(cards)

    def key(self, key: Key) -> None:
        self.shell.close()

    def paint(self, canvas: Canvas) -> None:
        twins = max(self.cards.values(), default=1)
        room = self.panel(canvas, 5 * KING, len(Suit) * (twins + 1) + 2, self.title)
        for suit in Suit:
            for rank in range(ACE, KING + 1):
                card, x, y = Card(rank, suit), room.x + 5 * (rank - 1), room.y + 1 + suit * (twins + 1)
                canvas.write(x + 1, y, "·", "panel muted")
                for twin in range(self.cards[card]):
                    faces.draw(canvas, Slot("", Box(x, y + twin, 4, 1), card))
        canvas.centre(room.bottom - 1, "Not in their order. Any key or click closes this.", "panel muted")
        self.zones.append(Zone(canvas.whole, self.shell.close))
