"""Where the piles of a patience lie: a row of stock, cells and foundations, and the columns beneath it."""

from collections.abc import Mapping

from cardtui.engine import UNSEEN, Pile, Suit
from cardtui.engine.words import count
from cardtui.games.patience.parts import Goal, beneath
from cardtui.games.patience.state import WHOLE_RUN, PatienceState, Piles
from cardtui.games.scene import HUGE, LARGE, MEDIUM, SMALL, Area, Box, Label, Size, Slot, lone

_FIRST_OF_A_PAIR = 4
"""The width of the left card when two share a row. It holds any card's name and a space before it."""
HEADING = -1
"""The number of the slot that shows a column's key."""
_FANNED = 4
"""How many cells wide a covered card is in a sideways fan."""
_GOLF_WASTE = 6


class Geometry:
    """Places the piles of one view on a table of the given size, as `areas` and `labels`."""

    def __init__(self, piles: Piles, keys: Mapping[str, str], view: PatienceState, width: int, height: int) -> None:
        self._piles, self._keys, self._view = piles, keys, view
        # With nothing else to fill a row, the foundations stand at the side and leave the columns the full height.
        self._beside = not (piles.stock or piles.cells)
        across = len(piles.columns) + self._beside
        self._size, self._top = self._sizes(across, width, height)
        self._pitch = min(width // across, self._size.w + self._size.w // 2)
        self._left = (width - across * self._pitch + self._pitch - self._size.w) // 2
        self._y = 1 if height > 3 * self._size.h + WHOLE_RUN else 0
        self.areas: list[Area] = []
        self.labels: list[Label] = []
        self._lay_stock()
        self._lay_cells()
        self._lay_homes()
        self._lay_columns(self._y if self._beside else 2 * self._y + self._top.h, height)

    def _sizes(self, across: int, width: int, height: int) -> tuple[Size, Size]:
        """The size of the cards in the columns, and the size of all other cards."""
        dealt = self._piles.patience.deal.count(self._piles.columns[0])
        rows = WHOLE_RUN if self._piles.patience.columns.build else dealt
        for size in (HUGE, LARGE):
            tall = max(4 * size.h, rows + size.h) if self._beside else rows + 2 * size.h
            if across * (size.w + 1) <= width and tall <= height:
                return size, size
        spare = height // 4 if self._beside else height - rows - SMALL.h
        return MEDIUM, Size(MEDIUM.w, max(SMALL.h, min(MEDIUM.h, spare)))

    def _x(self, column: int) -> int:
        return self._left + column * self._pitch

    def _lay_columns(self, y: int, height: int) -> None:
        size = self._size
        for number, name in enumerate(self._piles.columns):
            room = Box(self._x(number), y + 1, size.w, height - y - 1)
            heading = Box(room.x + size.w // 2 - 1, y, 3, 1)
            slots = [
                Slot(name, heading, None, HEADING, False, self._keys.get(name, ""), look="bare"),
                *self._cards_of(name, room),
            ]
            # The area is one cell wider than a card, for the cursor's brackets when two cards share a row.
            box = Box(room.x, y, size.w + 1, height - y)
            scrolls = slots[-1].box.bottom > box.bottom
            self.areas.append(Area(name, box, slots, "columns", name, scrolls, downward=True))

    def _cards_of(self, column: str, room: Box) -> list[Slot]:
        cards, down = self._view[column], self._view[beneath(column)]
        liftable = len(self._piles.liftable(self._view, column))
        if UNSEEN in down:
            return column_slots(column, cards, len(down), liftable, self._size, room)
        # At the end and in the review, the face-down cards show in grey.
        slots = column_slots(column, down + cards, 0, liftable, self._size, room)
        return [slot._replace(look="dim") if slot.card and slot.n >= len(cards) else slot for slot in slots]

    def _lay_stock(self) -> None:
        piles, view, stock = self._piles, self._view, self._piles.patience.stock
        if not stock:
            return
        is_golf = piles.patience.goal is Goal.ON_THE_WASTE
        first, left = int(is_golf), len(view["stock"])
        text = "again" if view["waste"] and piles.may_redeal(view) else ""
        box = self._top.at(self._x(first), self._y)
        self.areas.append(lone(Slot("stock", box, UNSEEN if left else None, text=text, depth=left)))
        if piles.waste:
            self._lay_fan("waste", box.moved(self._pitch, 0), _GOLF_WASTE if is_golf else stock.draw)
        elif left:
            deals = count(-(-left // len(piles.columns)), "deal")
            self.labels.append(Label(box.right + 2, box.y + box.h // 2, f"{deals} to come"))

    def _lay_fan(self, name: str, box: Box, most: int, text: str = "", zone: str = "") -> None:
        """Lay out a pile's top few cards, and the card beneath them, which shows while the top one is being moved."""
        cards = self._view[name]
        shown = cards[-most:]
        below = cards[-most - 1] if len(cards) > most else None
        slots = [Slot(name, box, below, len(shown), not shown, "" if below else text)]
        for place, card in enumerate(shown):
            number = len(shown) - 1 - place
            slots.append(Slot(name, box.moved(place * _FANNED, 0), card, number, number == 0))
        self.areas.append(Area(name, box._replace(w=box.w + (most - 1) * _FANNED), slots, zone))

    def _lay_cells(self) -> None:
        for number, name in enumerate(self._piles.cells):
            box = self._top.at(self._left + number * (self._top.w + 1), self._y)
            self._lay_fan(name, box, 1, self._keys.get(name, ""), "cells")

    def _lay_homes(self) -> None:
        piles, last = self._piles, len(self._piles.columns) - 1
        if piles.patience.goal is Goal.WHOLE_RUNS:
            self._lay_finished_runs(self._x(last))
        # Next to cells, the foundations lie closer together, so that a gap separates the two groups.
        pitch = self._top.w + 1 if piles.cells else self._pitch
        for name, suit in zip(piles.foundations, Suit, strict=False):
            if self._beside:
                box = self._top.at(self._x(last + 1), self._y + suit * self._top.h)
            else:
                box = self._top.at(self._x(last) - (len(Suit) - 1 - suit) * pitch, self._y)
            self._lay_fan(name, box, 1, suit.symbol, "foundations")

    def _lay_finished_runs(self, right: int) -> None:
        """Lay out Spider's finished runs, each of which is shown as its king."""
        kings = self._view["home"][::WHOLE_RUN]
        places = sum(map(len, self._view.piles.values())) // WHOLE_RUN
        first = self._top.at(right - (places - 1) * _FANNED, self._y)
        slots = [Slot("home", first.moved(n * _FANNED, 0), None, n, False) for n in reversed(range(places))]
        slots += [Slot("home", first.moved(n * _FANNED, 0), king, places + n, False) for n, king in enumerate(kings)]
        self.areas.append(Area("home", first._replace(w=first.w + (places - 1) * _FANNED), slots))


def column_slots(name: str, cards: Pile, face_down: int, liftable: int, size: Size, room: Box) -> list[Slot]:
    """A column's slots, numbered from 0 for the last card. The cursor stops on the cards that can be picked up.

    First the face-down cards share a row, then the last card shrinks, and then the deepest cards lie two to a row.
    A column that is longer still runs out of its room, and must be scrolled.
    """
    if not cards:
        return [Slot(name, size.at(room.x, room.y))]
    covered = len(cards) - 1
    backs = face_down if face_down + covered + size.h <= room.h else min(face_down, 1)
    step = 2 if size.h >= LARGE.h and backs + 2 * covered + size.h <= room.h else 1
    pairs = max(0, min(covered // 2, backs + covered + SMALL.h - room.h))
    last_row = room.y + backs + (covered - pairs) * step
    bottom = last_row + max(SMALL.h, min(size.h, room.bottom - last_row))

    def box_at(y: int) -> Box:
        return Box(room.x, y, size.w, min(size.h, bottom - y))

    # The pattern tells a back from a face where there are no colours.
    edge = (f"░{face_down}░" if backs < face_down else "░").center(size.w - 2, "─")
    slots = [
        Slot(name, box_at(room.y + row), UNSEEN, len(cards) + backs - 1 - row, False, edge, tucked=True)
        for row in range(backs)
    ]
    for place, card in enumerate(cards):
        if place >= 2 * pairs:
            box = box_at(room.y + backs + (place - pairs) * step)
        elif place % 2:
            box = Box(room.x + _FIRST_OF_A_PAIR, room.y + backs + place // 2, size.w - _FIRST_OF_A_PAIR, 1)
        else:
            box = Box(room.x, room.y + backs + place // 2, _FIRST_OF_A_PAIR, 1)
        slots.append(Slot(name, box, card, covered - place, covered - place < liftable, tucked=box.h > 1))
    return slots
