"""A table as data: where each card lies. A layout says this much, and the interface does all the drawing."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from types import MappingProxyType
from typing import Literal, NamedTuple

from rich.cells import cell_len, set_cell_size

from cardtui.engine import Card


class Box(NamedTuple):
    x: int
    y: int
    w: int
    h: int

    @property
    def right(self) -> int:
        return self.x + self.w

    @property
    def bottom(self) -> int:
        return self.y + self.h

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x < self.x + self.w and self.y <= y < self.y + self.h

    def moved(self, dx: int, dy: int) -> Box:
        return Box(self.x + dx, self.y + dy, self.w, self.h)


class Size(NamedTuple):
    """A card's size in cells."""

    w: int
    h: int

    def at(self, x: int, y: int) -> Box:
        return Box(x, y, self.w, self.h)


HUGE, LARGE, MEDIUM, SMALL = Size(13, 9), Size(9, 7), Size(7, 5), Size(5, 3)
COMPACT = Size(4, 2)
"""The card for small windows. Its name is on its top edge, and its key and its pile's depth are on its bottom edge."""
SIZES = (Size(25, 17), Size(21, 15), Size(19, 13), Size(15, 11), HUGE, Size(11, 8), LARGE, MEDIUM, SMALL, COMPACT)
"""The card sizes, largest first. A box that is one row high is drawn as a strip, with only the card's name."""

LOW_FELT, NARROW_FELT = Size(60, 14), Size(50, 20)
"""The smallest tables that a layout is given if it `fits_small_windows`."""

Look = Literal["", "shaded", "next", "next-shaded", "dim", "fresh", "laid", "fault", "dead", "bare"]
"""How a slot is drawn.

A `shaded` card cannot be lifted, and a `next` card is one that a foundation wants next; `next-shaded` is both.
A `laid` card has come from the hand in this turn.
A `bare` strip has no white background, since rows of white strips would run together.
"""


class Slot(NamedTuple):
    """One card, or one empty place. Later slots cover earlier ones."""

    pile: str
    box: Box
    card: Card | None = None
    """`UNSEEN` is drawn as the back of a card, and None as an empty place."""
    n: int = 0
    """The slot's number within its pile. The cursor stays on the same pile and number while the table changes."""
    stop: bool = True
    """Whether the cursor stops here."""
    text: str = ""
    """The text to write on an empty place. A strip may have its rank or its suit here, and then shows only that."""
    depth: int = 0
    """The number of cards in the pile, which is written on the card's edge unless it is 0."""
    look: Look = ""
    tucked: bool = False
    """Whether only the card's top edge shows, so that its name must be written there."""
    mark: str = ""
    """One character to write under the card's name, for a card that has a power."""
    aside: bool = False
    """Whether to keep the card's face clear. Its key is then written just left of it, in the area, with no depth."""
    key_at: tuple[int, int] | None = (0, 0)
    """How far across and down from a strip's first cell its key is written, or None if there is no room for one."""
    key: str = ""
    """One key, or two to press in turn, that the slot always shows. `Layout.press` is given them together."""

    @property
    def name(self) -> str:
        """The name that is written on the slot."""
        return self.text if not self.card or (self.text and self.box.h == 1) else str(self.card)

    @property
    def spot(self) -> tuple[str, int]:
        return self.pile, self.n

    @property
    def has_room_for_a_key(self) -> bool:
        """Whether a key can be written on the slot. A strip that touches its neighbours has no room for one."""
        return self.box.h > 1 or (self.key_at is not None and self.box.w > len(self.name))


class Area(NamedTuple):
    """What one widget shows: a pile, a hand or the melds. Its box should not change from move to move."""

    name: str
    box: Box
    slots: Sequence[Slot]
    zone: str = ""
    """The name of a group of areas. Tab moves the cursor from one zone to the next."""
    pile: str = ""
    """The pile that takes cards dropped beside the slots."""
    scrolls: bool = False
    """Whether slots may lie below the box, to be scrolled to."""
    downward: bool = False
    """Whether the area is a column. Up and down then go from card to card, and the cursor enters at the last card."""


Ink = Literal["text", "muted", "accent", "good", "bad", "place", "back"]


class Label(NamedTuple):
    x: int
    y: int
    text: str
    ink: Ink = "muted"
    action: str = ""
    """An action makes the label a button. If its ink is `place`, the button has nothing to do just now."""


class Scene(NamedTuple):
    areas: Sequence[Area]
    labels: Sequence[Label] = ()
    headline: str = ""
    """A few words on how the game stands, which are shown in the top right corner."""
    anchors: Mapping[str, Box] = MappingProxyType({})
    """Where cards fly to and from for piles that have no slots, such as an opponent's hand."""

    def slots(self, pile: str = "") -> Iterator[Slot]:
        return (slot for area in self.areas for slot in area.slots if pile in ("", slot.pile))

    def top(self, pile: str) -> Slot | None:
        """The pile's last stop for the cursor, or failing that its last slot."""
        slots = list(self.slots(pile))
        return next((slot for slot in reversed(slots) if slot.stop), slots[-1] if slots else None)


def lone(slot: Slot, zone: str = "") -> Area:
    """An area that is one slot."""
    return Area(slot.pile, slot.box, (slot,), zone)


def centred(box: Box, y: int, text: str, ink: Ink = "muted") -> Label:
    return Label(box.x + (box.w - cell_len(text)) // 2, y, text, ink)


def framed(box: Box, ink: Ink = "place") -> list[Label]:
    """The labels that draw a border round the box. Later labels can be written over it."""
    sides = (Label(x, y, "│", ink) for y in range(box.y + 1, box.bottom - 1) for x in (box.x, box.right - 1))
    across = "─" * (box.w - 2)
    return [Label(box.x, box.y, f"╭{across}╮", ink), *sides, Label(box.x, box.bottom - 1, f"╰{across}╯", ink)]


def fitting(room: int, *texts: str) -> str:
    """The first of the texts that fits in `room` cells. If none does, the last one is cut to fit."""
    return next((text for text in texts if cell_len(text) <= room), set_cell_size(texts[-1], max(0, room)))


def strips(cards: Sequence[Card], x: int, y: int, room: int) -> list[Box]:
    """Boxes for cards' names in one row. They are spaced out, or touch, or all but the last show only their ranks."""
    names = [len(str(card)) for card in cards]
    spaced, even = [name + 1 for name in names], [3] * len(names)
    ranks = [*(name - 1 for name in names[:-1]), *names[-1:]]
    widths = next((each for each in (spaced, even, names) if sum(each) <= room), ranks)
    if widths in (spaced, even) and widths and sum(widths) < room and widths[-1] > names[-1]:
        widths = [*widths[:-1], widths[-1] + 1]
    boxes, left = [], x
    for width in widths:
        # Once the row is full, each card covers the one before.
        boxes.append(Box(min(left, x + room - width), y, width, 1))
        left += width
    return boxes


def overlap(card: Card, size: Size) -> int:
    """How many columns of a covered card must show for its name to be read."""
    return len(str(card)) + 1 if size.w < LARGE.w else 4


def even_rows(widths: Sequence[int], steps: Sequence[int], room: int) -> list[range]:
    """Share things out over as few rows as will hold them, and make those rows about equally long.

    Each thing has a width, and the next one begins a step to its right. A row is a range of their indexes.
    """

    def filled(first: int, limit: int) -> list[range]:
        starts, x = [first], 0
        for n in range(first, len(widths)):
            if x and x + widths[n] > limit:
                starts.append(n)
                x = 0
            x += steps[n]
        return [range(start, stop) for start, stop in pairwise([*starts, len(widths)])]

    def evened(first: int) -> list[range]:
        rows = filled(first, room)
        if len(rows) == 1:
            return rows
        narrowest = bisect_left(range(room), True, key=lambda limit: len(filled(first, limit)) <= len(rows))
        row = filled(first, narrowest)[0]
        return [row, *evened(row.stop)]

    return evened(0)


def fan(cards: Sequence[Card], size: Size, width: int) -> list[tuple[int, int]]:
    """Each card's column and row in a fan of this width. It spreads as far as it can, or wraps into even rows."""
    least = [overlap(card, size) for card in cards]
    step = min(size.w + 1, (width - size.w) // max(1, len(cards) - 1))
    if step <= size.w:
        # A larger step would show half of the name in the far corner.
        step = min(step, max(4, size.w - 4))
    places = []
    for number, row in enumerate(even_rows([size.w] * len(cards), least, width)):
        x = 0
        for n in row:
            places.append((x, number))
            x += step if step >= 4 else least[n]
    return places
