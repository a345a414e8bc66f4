"""The widget for the cards that bounce after a win."""

from collections.abc import Sequence

from cardtui.games.scene import Slot
from cardtui.ui.art import faces
from cardtui.ui.art.canvas import Canvas
from cardtui.ui.context import Context
from cardtui.ui.widgets.pile import FloatingCards


class BouncingCards(FloatingCards):
    """A picture of the felt, on which the bouncing cards leave their trails."""

    def __init__(self, context: Context, felt: Canvas) -> None:
        super().__init__(context)
        self._trails, self._count = felt, 0
        self.place(felt.whole)

    def add(self, bounced: Sequence[Slot]) -> None:
        """Draw the slots that have been added to the list since the last call."""
        for slot in bounced[self._count :]:
            faces.draw(self._trails, slot, deck=self.context.deck)
        self._count = len(bounced)
        # The widget finds what has changed by comparing with the rows that it was given last.
        frame = Canvas(self._trails.whole)
        frame.rows = [row.copy() for row in self._trails.rows]
        self.present(frame)
