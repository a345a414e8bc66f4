"""Finding a card by its name: typing `/7h` sends the cursor to the seven of hearts."""

from __future__ import annotations

from cardtui.engine import Suit
from cardtui.engine.cards import RANK_LABELS
from cardtui.games.gestures import RANK_KEYS
from cardtui.games.scene import Slot
from cardtui.play.board import Spot
from cardtui.play.selection import Selection

_SUITS = {spelling: suit for suit in Suit for spelling in (suit.letter.lower(), suit.symbol)}


class Finder:
    def __init__(self, selection: Selection) -> None:
        self.selection = selection
        self.typing = False
        self._rank = 0
        self._wanted: tuple[int, Suit | None] | None = None
        self._found: Slot | None = None
        self._searched: object = None
        """The position in which the last search was made. Its matches stay highlighted only in that position."""

    def begin(self) -> None:
        self.typing, self._rank = True, 0

    def forget(self) -> None:
        self._searched = None

    @property
    def lit(self) -> list[Spot]:
        """The matches to highlight, which stay highlighted until a card is picked up or moves."""
        if self.typing:
            return [slot.spot for slot in self._matches(self._rank, None)] if self._rank else []
        if self._wanted and self._searched is self.selection.view and not self.selection.held:
            return [slot.spot for slot in self._matches(*self._wanted)]
        return []

    def _matches(self, rank: int, suit: Suit | None) -> list[Slot]:
        """The matching slots. Those in the hand come first, and then the spare ones."""
        selection = self.selection
        named = (slot for slot in selection.board.scene.slots() if slot.card and slot.card.rank == rank)
        found = [slot for slot in named if slot.card and suit in (None, slot.card.suit) and not selection.holds(slot)]
        return sorted(
            found,
            key=lambda slot: (
                slot.pile != selection.layout.home,
                not selection.layout.gestures.is_spare(selection.view, slot),
            ),
        )

    @property
    def prompt(self) -> str:
        if self._rank:
            return f"Find: {RANK_LABELS[self._rank]}_  Now the suit: s, h, d or c; or Enter for any."
        return "Find: _  Type a rank and a suit, as in 7h, 10s or qd."

    def key(self, key: str) -> str:
        """Take one key of the name. Once the name is complete, this returns a sentence that says what was found."""
        typed = key.lower()
        if self._rank and (typed in _SUITS or key == "enter"):
            self.typing = False
            return self._go_to_match(_SUITS.get(typed))
        if key == "enter" and self._wanted:
            self.typing, self._rank = False, self._wanted[0]
            return self._go_to_match(self._wanted[1])
        if typed in RANK_KEYS:
            self._rank = RANK_KEYS[typed]
        elif key == "backspace" and self._rank:
            self._rank = 0
        elif len(key) > 1:
            self.typing = False
        return ""

    def _go_to_match(self, suit: Suit | None) -> str:
        selection, name = self.selection, RANK_LABELS[self._rank] + ("" if suit is None else suit.symbol)
        matches = [slot for slot in self._matches(self._rank, suit) if selection.board.nearest(slot.spot)]
        # Copies of a card that are buried in one pile share one place for the cursor.
        found = list(dict.fromkeys(selection.board.nearest(slot.spot) or slot for slot in matches))
        if not found:
            return f"No {name} is within reach."
        again = self._wanted == (self._rank, suit) and selection.cursor == self._found and selection.cursor in found
        at = (found.index(selection.cursor) + 1) % len(found) if again else 0
        selection.cursor = self._found = found[at]
        self._wanted, self._searched = (self._rank, suit), selection.view
        spare = selection.cursor.pile != selection.layout.home and selection.layout.gestures.is_spare(
            selection.view, selection.cursor
        )
        text = f"Found {'a spare ' if spare else ''}{name}"
        return (
            f"{text}." if len(found) == 1 else f"{text}, {at + 1} of {len(found)}. {{find}} and Enter go to the next."
        )
