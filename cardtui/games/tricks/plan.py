"""How a game of tricks shares out the felt: four seats round the trick, and the sizes of the cards."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from cardtui.games.scene import COMPACT, LARGE, MEDIUM, SIZES, Box, Size
from cardtui.games.tricks.rules import HAND_SIZE

SOUTH, WEST, NORTH, EAST = 1, 2, 3, 4
_SIZES = sorted((*SIZES, Size(MEDIUM.w, MEDIUM.h - 1)), reverse=True)
_LEAST_FAN = 40
"""The columns that twelve covered cards need, if four of them are tens."""
_FRAME = 2
_NARROWEST_SIDE, _WIDEST_SIDE, _NARROWEST_NORTH = 12, 20, 36
_SIDE_LINES = 4
"""In the review, West and East have a line for each suit."""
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


class _Sizes(NamedTuple):
    hand: Size
    trick: Size
    backs: Size | None

    @property
    def north_rows(self) -> int:
        return _FRAME + 1 + (self.backs.h if self.backs else 0)

    @property
    def rows(self) -> int:
        return self.north_rows + 2 * self.trick.h + self.hand.h + _FRAME

    @property
    def middle_columns(self) -> int:
        return 3 * self.trick.w + 2 * _gap(self.trick) + 2

    @property
    def columns(self) -> int:
        side = self.backs_columns(step=1) or _NARROWEST_SIDE
        fan = picture_step(self.hand) * (HAND_SIZE - 1) if self.hand >= LARGE else _LEAST_FAN
        return max(self.middle_columns + 2 * side, fan + self.hand.w + _FRAME)

    def backs_columns(self, step: int) -> int:
        """The width of a frame round a whole hand of backs, or 0 if there are none."""
        return step * HAND_SIZE + self.backs.w + _FRAME if self.backs else 0


def _choices() -> Iterator[_Sizes]:
    """The largest come first. The trick's cards are as large as the hand's, or one size smaller."""
    for n, hand in enumerate(_SIZES):
        backs = next(size for size in SIZES if 3 * size.h <= 2 * hand.h) if hand >= LARGE else None
        yield from (_Sizes(hand, trick, backs) for trick in _SIZES[n : n + 2])


@lru_cache(maxsize=16)
def plan(width: int, height: int) -> Plan:
    fitting = (sizes for sizes in _choices() if sizes.rows <= height and sizes.columns <= width)
    sizes = next(fitting, _Sizes(COMPACT, COMPACT, None))
    # A very large window keeps the seats near the trick.
    wide, tall = min(width, max(100, 12 * sizes.hand.w)), min(height, sizes.rows + sizes.trick.h // 2 + 2)
    whole = Box((width - wide) // 2, (height - tall) // 2, wide, tall)

    south = whole._replace(y=whole.bottom - sizes.hand.h - _FRAME, h=sizes.hand.h + _FRAME)
    beside_north = max(_CORNER, (wide - max(_NARROWEST_NORTH, sizes.backs_columns(step=3) + 2)) // 2)
    north = Box(whole.x + beside_north, whole.y, wide - 2 * beside_north, sizes.north_rows)
    side = min((wide - sizes.middle_columns) // 2, sizes.backs_columns(step=2) or _WIDEST_SIDE)
    middle = Box(whole.x + side, north.bottom, wide - 2 * side, south.y - north.bottom)
    side_rows = min(middle.h, _FRAME + _SIDE_LINES + (sizes.backs.h - 1 if sizes.backs else 0))
    west = Box(whole.x, middle.y + (middle.h - side_rows) // 2, side, side_rows)
    frames = {SOUTH: south, WEST: west, NORTH: north, EAST: west._replace(x=middle.right)}
    return Plan(frames, sizes.hand, sizes.backs, middle, sizes.trick)
