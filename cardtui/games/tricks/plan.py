"""How a game of tricks shares out the felt: four seats round the trick, and the sizes of the cards."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from cardtui.games.scene import COMPACT, LARGE, MEDIUM, SIZES, SMALL, Box, Size
from cardtui.games.tricks.rules import HAND_SIZE

SOUTH, WEST, NORTH, EAST = 1, 2, 3, 4
_SIZES = sorted((*SIZES, Size(MEDIUM.w, MEDIUM.h - 1)), reverse=True)
_LEAST_FAN = 40
"""The columns that twelve covered cards need, if four of them are tens."""
_NARROWEST_SIDE, _WIDEST_SIDE, _SIDE_LINES = 12, 20, 4
_CORNER = 13
"""The columns that are kept free on each side of North."""


class Plan(NamedTuple):
    frames: Mapping[int, Box]
    hand_size: Size
    backs_size: Size | None
    """The size of the other seats' cards, or None if there is room only for words."""
    middle: Box
    trick_size: Size

    @property
    def corners(self) -> tuple[Box, Box]:
        """The free room to the left and to the right of North."""
        north, whole = self.frames[NORTH], self.frames[SOUTH]
        left = Box(whole.x, north.y, north.x - whole.x, north.h)
        return left, Box(north.right, north.y, whole.right - north.right, north.h)

    def place_in_trick(self, seat: int) -> Box:
        """The four cards lie in a cross, each nearest to the seat that played it."""
        size, box = self.trick_size, self.middle
        down = size.h + (box.h > 2 * size.h)
        x, y = box.x + (box.w - size.w) // 2, box.y + (box.h - down - size.h) // 2
        aside, halfway = size.w + _gap(size), y + down // 2
        places = {SOUTH: (x, y + down), WEST: (x - aside, halfway), NORTH: (x, y), EAST: (x + aside, halfway)}
        return size.at(*places[seat])


def picture_step(size: Size) -> int:
    """How many columns of a covered large card must show for its picture to be drawn. With fewer it is a blank."""
    return max(MEDIUM.w, ceil(2 * size.w / 3))


def _gap(size: Size) -> int:
    return 2 if size >= LARGE else 1


@lru_cache(maxsize=16)
def plan(width: int, height: int) -> Plan:
    for hand, trick, backs in _choices():
        middle = 3 * trick.w + 2 * _gap(trick) + 2
        side = 2 + backs.w + HAND_SIZE - 1 if backs else _NARROWEST_SIDE
        top = 3 + (backs.h if backs else 0)
        fan = picture_step(hand) * (HAND_SIZE - 1) if hand >= LARGE else _LEAST_FAN
        if top + 2 * trick.h + hand.h + 2 <= height and max(middle + 2 * side, fan + hand.w + 2) <= width:
            break
    # A very wide window keeps the seats near the trick.
    wide = min(width, max(100, 12 * hand.w))
    left, spare = (width - wide) // 2, height - top - 2 * trick.h - hand.h - 2
    between = 2 * trick.h + min(spare, trick.h // 2 + 2)
    y = (height - top - between - hand.h - 2) // 2
    side = min((wide - middle) // 2, 2 * HAND_SIZE + backs.w + 2 if backs else _WIDEST_SIDE)
    tall = min(between, 2 + _SIDE_LINES + (backs.h - 1 if backs else 0))
    north = min(wide - 2 * _CORNER, max(36, 3 * HAND_SIZE + backs.w + 4 if backs else 0))
    north -= (wide - north) % 2
    beside = y + top + (between - tall) // 2
    frames = {
        SOUTH: Box(left, y + top + between, wide, hand.h + 2),
        WEST: Box(left, beside, side, tall),
        NORTH: Box(left + (wide - north) // 2, y, north, top),
        EAST: Box(left + wide - side, beside, side, tall),
    }
    return Plan(frames, hand, backs, Box(left + side, y + top, wide - 2 * side, between), trick)


def _choices() -> Iterator[tuple[Size, Size, Size | None]]:
    """The sizes for the hand, the trick and the other seats, best first."""
    for n, hand in enumerate(_SIZES[:-1]):
        backs = next(size for size in SIZES if 3 * size.h <= 2 * hand.h) if hand >= LARGE else None
        for trick in _SIZES[n : n + 2]:
            if trick > COMPACT:
                yield hand, trick, backs and max(backs, SMALL)
    yield SMALL, COMPACT, None
