"""A table as data: where each card lies. A layout says this much, and the interface does all the drawing."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import Literal, NamedTuple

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

Look = Literal["", "shaded", "dim", "fresh", "fault", "dead"]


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

    @property
    def spot(self) -> tuple[str, int]:
        return self.pile, self.n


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


class Label(NamedTuple):
    x: int
    y: int
    text: str
    ink: Literal["text", "muted", "accent", "good", "bad"] = "muted"
    action: str = ""
    """Makes the label a button."""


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


def centred(box: Box, y: int, text: str, ink: Literal["text", "muted", "accent", "good", "bad"] = "muted") -> Label:
    return Label(box.x + (box.w - len(text)) // 2, y, text, ink)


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
