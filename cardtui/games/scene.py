"""A table as data: where each card lies. A layout says this much, and the interface does all the drawing."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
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


HUGE, LARGE, MEDIUM, SMALL = SIZES = Size(13, 9), Size(9, 7), Size(7, 5), Size(5, 3)
"""Largest first. A box one row high is drawn as a strip: just the card's name."""

Look = Literal["", "shaded", "dim", "fresh", "fault", "dead", "bare"]
"""A `bare` strip is written straight on the felt, where rows of white ones would run together."""


class Slot(NamedTuple):
    """One card, or one empty place. Later slots cover earlier ones."""

    pile: str
    box: Box
    card: Card | None = None
    """`UNSEEN` shows a back, None an empty place."""
    n: int = 0
    """Which of the pile's slots this is. The cursor keeps to a pile and a number while the table changes."""
    stop: bool = True
    """Whether the cursor stops here."""
    text: str = ""
    """Written on an empty place."""
    depth: int = 0
    """A number of cards to write on the edge."""
    look: Look = ""
    tucked: bool = False
    """Only the top edge shows, so the card's name must stand there."""
    mark: str = ""
    """One character under the card's name, for a card that has a power."""
    aside: bool = False
    """The face stays clear: a key is written just left of it, inside the area, and the depth not at all."""

    @property
    def spot(self) -> tuple[str, int]:
        return self.pile, self.n

    @property
    def has_room_for_a_key(self) -> bool:
        """A strip that touches its neighbours has none."""
        return self.box.h > 1 or self.box.w > len(str(self.card))


class Area(NamedTuple):
    """What one widget shows: a pile, a hand or the melds. Its box should not change from move to move."""

    name: str
    box: Box
    slots: Sequence[Slot]
    zone: str = ""
    """Tab goes from zone to zone."""
    pile: str = ""
    """The pile that takes cards dropped beside the slots."""
    scrolls: bool = False
    """Whether slots may lie below the box, to be scrolled to."""
    downward: bool = False
    """A column: up and down go from card to card, and the cursor enters it at the last."""


Ink = Literal["text", "muted", "accent", "good", "bad", "place", "back"]


class Label(NamedTuple):
    x: int
    y: int
    text: str
    ink: Ink = "muted"
    action: str = ""
    """Makes the label a button. With the ink `place`, it has nothing to do just now."""


class Scene(NamedTuple):
    areas: Sequence[Area]
    labels: Sequence[Label] = ()
    headline: str = ""
    """How the game stands, for the top right corner."""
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
    """A border. Labels that come after it can be written on it."""
    sides = (Label(x, y, "│", ink) for y in range(box.y + 1, box.bottom - 1) for x in (box.x, box.right - 1))
    across = "─" * (box.w - 2)
    return [Label(box.x, box.y, f"╭{across}╮", ink), *sides, Label(box.x, box.bottom - 1, f"╰{across}╯", ink)]


def fitting(room: int, *texts: str) -> str:
    """The first that fits, or else as much as fits of the last."""
    return next((text for text in texts if cell_len(text) <= room), set_cell_size(texts[-1], max(0, room)))


def strips(cards: Sequence[Card], x: int, y: int, room: int) -> list[Box]:
    """Names in one row: spaced if there is room, else touching, else all but the last cut to their ranks."""
    names = [len(str(card)) for card in cards]
    spaced, even = [name + 1 for name in names], [3] * len(names)
    ranks = [*(name - 1 for name in names[:-1]), *names[-1:]]
    widths = next((each for each in (spaced, even, names) if sum(each) <= room), ranks)
    if widths in (spaced, even) and widths and sum(widths) < room and widths[-1] > names[-1]:
        widths = [*widths[:-1], widths[-1] + 1]
    boxes, left = [], x
    for width in widths:
        # Past the room, each card covers the one before.
        boxes.append(Box(min(left, x + room - width), y, width, 1))
        left += width
    return boxes


def overlap(card: Card, size: Size) -> int:
    """The least of a card that must show for its name to be read."""
    return len(str(card)) + 1 if size.w < LARGE.w else 4


def fan(cards: Sequence[Card], size: Size, width: int) -> list[tuple[int, int]]:
    """Each card's column and row in a fan of this width: as open as there is room for, wrapping if it must."""
    rows: list[list[Card]] = [[]]
    x = 0
    for card in cards:
        if x + size.w > width and rows[-1]:
            rows.append([])
            x = 0
        rows[-1].append(card)
        x += overlap(card, size)
    step = min(size.w + 1, (width - size.w) // max(1, len(cards) - 1))
    if step <= size.w:
        # Any more would show half of the name in the far corner.
        step = min(step, max(4, size.w - 4))
    places = []
    for number, row in enumerate(rows):
        x = 0
        for card in row:
            places.append((x, number))
            x += step if step >= 4 else overlap(card, size)
    return places
