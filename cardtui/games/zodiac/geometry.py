"""Where Zodiac's cards lie: ten columns, with the Zodiac piles around the edge and what they bury beneath each."""

from itertools import pairwise
from typing import NamedTuple

from cardtui.engine import Pile, State
from cardtui.engine.cards import RANK_LABELS
from cardtui.games.scene import HUGE, LARGE, MEDIUM, SMALL, Area, Box, Label, Look, Size, Slot, centred, fitting, strips
from cardtui.games.zodiac.rules import DOWN, EQUATOR, FOUNDATIONS, RING, UP, neighbours, second_phase

_COLUMNS = 10
_WIDEST_GAP = 7


class _Sizes(NamedTuple):
    ring: Size
    middle: Size
    buried: int = 2
    """How many rows lie under a Zodiac pile: two to list its buried cards, or one for a summary."""

    @property
    def pile(self) -> int:
        return self.ring.h + self.buried

    @property
    def height(self) -> int:
        return 2 * self.pile + max(3 * self.middle.h + 2, 2 * self.pile)


_CHOICES = (
    _Sizes(HUGE, HUGE),
    _Sizes(HUGE, LARGE),
    _Sizes(LARGE, LARGE),
    _Sizes(LARGE, MEDIUM),
    _Sizes(MEDIUM, MEDIUM),
    _Sizes(MEDIUM, SMALL),
    _Sizes(SMALL, SMALL),
)
_SMALLEST = _Sizes(SMALL, SMALL, 1)


class Geometry:
    """Places the piles of one view on a table of the given size, as `areas` and `labels`."""

    def __init__(self, view: State, width: int, height: int) -> None:
        roomy = (each for each in _CHOICES if each.height <= height and each.ring.w + 3 <= width // _COLUMNS)
        self._view, self._sizes = view, next(roomy, _SMALLEST)
        self._pitch = min(width // _COLUMNS, self._sizes.ring.w + _WIDEST_GAP)
        self._left = (width - _COLUMNS * self._pitch) // 2
        used = min(height, self._sizes.height + 4)
        self._top = (height - used + 1) // 2
        self._bottom = self._top + used - self._sizes.pile
        self.areas: list[Area] = []
        self.labels: list[Label] = []
        self._middle()
        self._ring()

    def _middle(self) -> None:
        view, size = self._view, self._sizes.middle
        top = self._top + self._sizes.pile
        spare = self._bottom - top - 3 * size.h
        gap = min(2, (spare + 1) // 3)
        upper = top + (spare - 2 * gap) // 2
        # However tight the table is, one row goes to the names of stock and waste.
        equator = upper + size.h + max(1, gap)
        lower = min(equator + size.h + gap, self._bottom - size.h)
        self._stock_and_waste(upper)
        for n, name in enumerate(EQUATOR):
            self._add(self._slot(name, size, 1 + n, equator), "equator")
        for names, y, way in ((UP, upper, "▲ ace to king"), (DOWN, lower, "▼ king to ace")):
            for n, name in enumerate(names):
                slot = self._slot(name, size, 3 + n, y)._replace(text=str(FOUNDATIONS[name][0]))
                self._add(slot if second_phase(view) else slot._replace(look="dim"), "foundations")
            self.labels.append(Label(slot.box.right + 2, y + size.h // 2, way))
        x = self._slot(EQUATOR[0], size, 1, equator).box.x
        self.labels += Label(x, equator + size.h, "▲ Equator"), Label(x, self._bottom - 1, "▼ Zodiac piles")

    def _stock_and_waste(self, y: int) -> None:
        view, size = self._view, self._sizes.middle
        for column, name in enumerate(("stock", "waste"), 1):
            slot = self._slot(name, size, column, y)
            if name == "stock" and view["waste"]:
                slot = slot._replace(text="«««" if size == SMALL else "turn")
            if second_phase(view):
                self._add(slot._replace(stop=False, look="dim"), "stock")
                continue
            self._add(slot, "stock")
            label = centred(slot.box, slot.box.bottom, f"{name.title()} {len(view[name])}")
            # Two names of eight letters would touch.
            self.labels.append(label._replace(x=label.x + (column == 2 and self._pitch <= len("Stock 00"))))

    def _ring(self) -> None:
        last, pile = _COLUMNS - 1, self._sizes.pile
        slack = (self._bottom - self._top - 3 * pile) // 3
        upper, lower = self._top + pile + slack, self._bottom - pile - slack
        clockwise = (
            *((column, self._top) for column in range(_COLUMNS)),
            *((last, upper), (last, lower)),
            *((column, self._bottom) for column in range(last, -1, -1)),
            *((0, lower), (0, upper)),
        )
        for name, (column, y) in zip(RING, clockwise, strict=True):
            slot, buried = self._slot(name, self._sizes.ring, column, y), self._view[name][:-1]
            box = Box(self._left + column * self._pitch, y, self._pitch, pile)
            beneath = Box(box.x + 1, slot.box.bottom, box.w - 1, self._sizes.buried)
            if beneath.h > 1:
                self.areas.append(Area(name, box, [*_buried(name, buried, beneath), slot], "ring"))
                continue
            self.areas.append(Area(name, box, [slot], "ring"))
            if buried:
                self.labels.append(centred(beneath, beneath.y, summary(buried, beneath.w), "text"))

    def _slot(self, pile: str, size: Size, column: int, y: int) -> Slot:
        x = self._left + column * self._pitch + (self._pitch - size.w + 1) // 2
        return Slot(pile, size.at(x, y), self._view.top(pile), depth=len(self._view[pile]), aside=True)

    def _add(self, slot: Slot, zone: str) -> None:
        """Add an area for the slot, with one more column on the left for its key."""
        x, y, w, h = slot.box
        self.areas.append(Area(slot.pile, Box(x - 1, y, w + 1, h), [slot], zone))


def _buried(pile: str, cards: Pile, room: Box) -> list[Slot]:
    """The slots of a pile's buried cards, from the bottom up. They use a second row only if one is too short."""
    in_one_row = sum(len(str(card)) + 1 for card in cards) <= room.w
    split = len(cards) if in_one_row else (len(cards) + 1) // 2
    slots: list[Slot] = []
    for y, row in enumerate((cards[:split], cards[split:]), room.y):
        boxes = strips(row, room.x, y, room.w)
        for card, box in zip(row, boxes, strict=True):
            margin = (room.right - boxes[-1].right) // 2
            # Alternating shades tell apart cards that touch.
            look: Look = "dim" if len(slots) % 2 else "shaded"
            slots.append(Slot(pile, box.moved(margin, 0), card, len(slots) - len(cards), stop=False, look=look))
    return slots


def summary(cards: Pile, room: int) -> str:
    """Buried ranks, from the bottom up: all of them (`9 8 7`), the turning points (`K-4-9`) or the ends (`K…565`)."""
    ranks = [RANK_LABELS[card.rank] for card in cards]
    spaced = " ".join(ranks)
    # If the summary were wider, its spaces would look like the gap before the next pile's summary.
    ways = [spaced] if len(spaced) <= room - 2 else []
    if len(cards) > 2 and all(neighbours(*pair) for pair in pairwise(cards)):
        turns = [ranks[n] for n in range(1, len(cards) - 1) if cards[n - 1] == cards[n + 1]]
        ways.append("-".join((ranks[0], *turns, ranks[-1])))
    ranks = [card.code[0] for card in cards]  # Without blanks, a ten must be one letter.
    ways += spaced, "".join(ranks)
    ways += [f"{ranks[0]}…{''.join(ranks[start:])}" for start in range(2, len(ranks))]
    return fitting(room, *ways)
