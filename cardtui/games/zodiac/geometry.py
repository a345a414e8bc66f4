"""Where Zodiac's cards lie: four rows, with the Zodiac piles round the edge and what they bury written beneath each.

Inside the ring are the Equator, and above it whatever the phase needs: stock and waste, or the foundations.
"""

from collections.abc import Sequence

from cardtui.engine import State
from cardtui.games.scene import COMPACT, SIZES, SMALL, Area, Box, Label, Size, Slot, centred, fitting
from cardtui.games.zodiac.buried import buried_lines
from cardtui.games.zodiac.rules import DOWN, EQUATOR, FOUNDATIONS, RING, UP, second_phase

_COLUMNS, _ROWS = 10, 4
_SIZES = (*SIZES[:-1], Size(COMPACT.w, SMALL.h), COMPACT)
_WIDEST_GAP = 7
_MOST_ROWS_BENEATH = 4
_STRIP = Size(3, 1)
_LEFT_OF_STRIP = (-1, 0)
_ROWS_FOR_COMPACT, _ROWS_FOR_STRIPS = _ROWS * (COMPACT.h + 1), _ROWS * (_STRIP.h + 1)
_SUIT_VIEW_ROWS = range(7, 11)


def rows_for_suit_view(height: int) -> int:
    """How many rows the suit view takes from the foot of the felt. Cards shrink to strips only if it needs that."""
    spare = height - _ROWS_FOR_COMPACT
    return min(_SUIT_VIEW_ROWS[-1], spare if spare >= _SUIT_VIEW_ROWS[0] else height - _ROWS_FOR_STRIPS)


class Geometry:
    """Places the piles of one view on a table of the given size, as `areas` and `labels`."""

    def __init__(self, view: State, width: int, height: int) -> None:
        self._view, self._height = view, height
        # Every row has a line of text beneath it, and a blank line parts the inner rows from the outer ones.
        fits = (size for size in _SIZES if size.w < width // _COLUMNS and _ROWS * (size.h + 1) + 2 <= height)
        self._size = size = next(fits, COMPACT if height >= _ROWS_FOR_COMPACT else Size(COMPACT.w, _STRIP.h))
        self._pitch = min(width // _COLUMNS, size.w + _WIDEST_GAP)
        self._left = (width - _COLUMNS * self._pitch) // 2
        # On a small card a key would crowd the name. But between cards that are one cell apart it could mean either.
        self._keys_aside = size.h == 1 or (size == SMALL and self._pitch - size.w > 1)
        # The inner cards stand apart from the ring by lying closer together, or failing that by being smaller.
        is_packed = self._pitch - size.w == 1 and size.h > COMPACT.h
        self._inner = _SIZES[_SIZES.index(size) + 1] if is_packed else size
        self._tops = _row_tops(size, height)
        self.areas: list[Area] = []
        self.labels: list[Label] = []
        self._lay_inside()
        self._lay_ring()

    def _slot(self, pile: str, box: Box) -> Slot:
        card = self._view.top(pile)
        # An empty strip has no border to show where it is.
        text = "╌" * box.w if box.h == 1 and not card else ""
        return Slot(pile, box, card, text=text, aside=self._keys_aside, key_at=_LEFT_OF_STRIP)

    # The ring.

    def _lay_ring(self) -> None:
        last = _COLUMNS - 1
        top, right = [(column, 0) for column in range(_COLUMNS)], [(last, 1), (last, 2)]
        bottom, left = [(column, 3) for column in range(last, -1, -1)], [(0, 2), (0, 1)]
        for pile, (column, row) in zip(RING, [*top, *right, *bottom, *left], strict=True):
            self._add([self._lay_pile(pile, column, row)], "ring")

    def _add(self, slots: Sequence[Slot], zone: str) -> None:
        """Give each of these piles an area."""
        self.areas += (Area(slot.pile, self._around([slot]), (slot,), zone) for slot in slots)

    def _lay_pile(self, pile: str, column: int, row: int) -> Slot:
        x = self._left + column * self._pitch + (self._pitch - self._size.w + 1) // 2
        slot = self._slot(pile, self._size.at(x, self._tops[row]))
        if buried := self._view[pile][:-1]:
            rows = (*self._tops, self._height)[row + 1] - slot.box.bottom
            room = slot.box._replace(x=self._left + column * self._pitch + 1, w=self._pitch - 1)
            lines = buried_lines(buried, room.w, rows)
            self.labels += (centred(room, y, line, "text") for y, line in enumerate(lines, slot.box.bottom))
        return slot

    def _around(self, slots: Sequence[Slot]) -> Box:
        """The box that holds these cards and their keys."""
        left = min(slot.box.x - slot.aside for slot in slots)
        top = min(slot.box.y for slot in slots)
        # The cursor's bracket may follow a strip's name.
        right = max(slot.box.right + (slot.aside and slot.box.h == 1) for slot in slots)
        bottom = max(slot.box.bottom for slot in slots)
        return Box(left, top, right - left, bottom - top)

    # Inside the ring.

    def _lay_inside(self) -> None:
        size = self._inner
        pitch = max(size.w + 1 + self._keys_aside, self._pitch * 7 // 8)
        left = self._left + (_COLUMNS * self._pitch - (len(EQUATOR) - 1) * pitch - size.w + 1) // 2
        first, second = (size.at(left, y + (self._size.h - size.h + 1) // 2) for y in self._tops[1:3])
        cells = [self._slot(name, second.moved(n * pitch, 0)) for n, name in enumerate(EQUATOR)]
        if second_phase(self._view):
            self._add(self._foundations(first, pitch), "foundations")
        else:
            slots = self._stock_and_waste(first, pitch)
            self._add(slots, "stock")
            waiting = self._waiting_foundations(slots[-1].box.right + 3, self._around(cells)._replace(y=first.y))
            self.areas.append(Area("foundations", self._around(waiting), waiting))
        self._add(cells, "equator")
        self._bracket(cells, "Equator")

    def _stock_and_waste(self, box: Box, pitch: int) -> list[Slot]:
        view, slots = self._view, []
        for name in ("stock", "waste"):
            slot = self._slot(name, box)
            if name == "stock" and box.h == 1:
                # A strip cannot show the back of a card.
                slot = slot._replace(card=None, text="draw" if slot.card else "turn", look="fresh")
            elif name == "stock" and not slot.card:
                slot = slot._replace(text="turn" if slot.box.w > SMALL.w else "«" * (slot.box.w - 2))
            # A card with its key aside does not show its pile's depth, so the caption does.
            caption = f"{name.title()} {len(view[name])}" if slot.aside else name.title()
            # Beside a strip, the caption would touch the cards that are written beneath the ring.
            self.labels.append(centred(slot.box.moved(int(box.h == 1), 0), slot.box.bottom, caption))
            # On a compact card, the waste's key and its depth would read as one number.
            has_depth = name == "stock" or box.w > COMPACT.w
            slots.append(slot._replace(depth=len(view[name])) if has_depth else slot)
            box = box.moved(max(pitch, len("Stock 00  " if slot.aside else "Stock  ")), 0)
        return slots

    def _foundations(self, first: Box, pitch: int) -> list[Slot]:
        slots = [self._foundation(name, first.moved(n * pitch, 0)) for n, name in enumerate(FOUNDATIONS)]
        self._bracket(slots[: len(UP)], "Rising")
        self._bracket(slots[-len(DOWN) :], "Falling")
        return slots

    def _waiting_foundations(self, x: int, row: Box) -> list[Slot]:
        """The first phase has no use for the foundations, so they shrink to fit beside stock and waste."""
        pitch = (row.right - x + 1) // len(FOUNDATIONS)
        size = next((size for size in SIZES if size.w < pitch and size.h <= row.h), _STRIP)
        first = size.at(row.right - (len(FOUNDATIONS) - 1) * pitch - size.w, row.bottom - size.h)
        slots = [
            self._foundation(name, first.moved(n * pitch, 0))._replace(stop=False, look="dim", aside=False)
            for n, name in enumerate(FOUNDATIONS)
        ]
        self._bracket(slots, "Foundations, for the second phase", "Foundations")
        return slots

    def _foundation(self, name: str, box: Box) -> Slot:
        slot = self._slot(name, box)
        return slot if slot.card else slot._replace(text=str(FOUNDATIONS[name][0]))

    def _bracket(self, slots: Sequence[Slot], *captions: str) -> None:
        """Draw a line beneath a row of cards, with the first of the captions that fits."""
        first, last = slots[0].box, slots[-1].box
        box = first._replace(w=last.right - first.x)
        caption = fitting(box.w - len("╰─  ─╯"), *captions)
        line = Label(box.x, box.bottom, f"╰{'─' * (box.w - 2)}╯", "place")
        self.labels += line, centred(box, box.bottom, f" {caption} ")


def _row_tops(size: Size, height: int) -> tuple[int, ...]:
    """Where each row begins. They are evenly spaced, unless there are too few lines for a blank one after each."""
    lines = height + 1  # The last row needs no blank line after it.
    step = min(lines // _ROWS, size.h + _MOST_ROWS_BENEATH)
    if step <= size.h + 1:
        # The two gaps between the ring and the inner rows matter more than the one in the middle.
        step = size.h + 1
        gap = int(height >= _ROWS * step + 2)
        return 0, step + gap, 2 * step + gap, 3 * step + 2 * gap
    return tuple((lines - _ROWS * step) // 2 + row * step for row in range(_ROWS))
