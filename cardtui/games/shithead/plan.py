"""How Shithead shares out the felt: the sizes of the cards, and a box for each seat and for the middle."""

from functools import lru_cache
from typing import Any, NamedTuple

from cardtui.games.scene import COMPACT, LARGE, MEDIUM, SIZES, Box, Size
from cardtui.games.shithead import hand, middle

_NARROWEST_SEAT = 15
"""A seat's frame must hold three compact cards. If the opponents do not get this much in one row, they sit in two."""
_SEAT_MARGIN, _ROOMY_SEAT = 13, 44
"""An opponent's frame is this much wider than three cards, and at least this wide, if the felt allows."""


class Seat(NamedTuple):
    """Where the parts of one seat lie."""

    frame: Box
    table: Box
    """The room for the face-up and face-down cards. It is one card high."""
    table_size: Size
    hand: Box
    hand_size: Size | None
    """The largest size for the hand's cards, or None if the hand has only a line of text."""
    caption: Box | None = None
    """A line for the level and the tag, if the frame is too narrow to have them beside the name."""


class Plan(NamedTuple):
    seats: tuple[Seat, ...]
    """The seats in playing order, the player's first."""
    middle: Box
    middle_size: Size


class _Needs(NamedTuple):
    width: int
    height: int
    opponents: int
    caption_rows: int

    @property
    def seat_rows(self) -> int:
        return 1 if self.width // self.opponents >= _NARROWEST_SEAT else 2

    @property
    def seat_width(self) -> int:
        return self.width // -(-self.opponents // self.seat_rows)


class _Sizes(NamedTuple):
    hand: Size
    middle: Size
    table: Size
    theirs: Size
    stacked: bool
    """Whether the player's table cards lie above the hand, instead of beside it."""


@lru_cache(maxsize=32)
def plan(width: int, height: int, opponents: int, longest_title: int, large_hand: bool) -> Plan:
    """A large hand takes the felt around the middle, and some of the room of the player's table cards."""
    needs = _Needs(width, height, opponents, caption_rows=0)
    if longest_title > needs.seat_width - 4 and _smallest(needs._replace(caption_rows=1)):
        needs = needs._replace(caption_rows=1)
    grown = [_grown(sizes, needs) for sizes in _smallest(needs)]
    sizes = max(grown, key=_card_area, default=_Sizes(COMPACT, COMPACT, COMPACT, COMPACT, stacked=False))

    top = _opponents_rows(sizes, needs)
    spare = max(0, height - top - sizes.middle.h - _own_rows(sizes))
    around_middle = min(spare, 2 * (sizes.middle.h > LARGE.h)) if large_hand else spare
    between = Box(0, top, width, sizes.middle.h + around_middle)
    if large_hand:
        sizes = sizes._replace(table=next((size for size in SIZES if 4 * size.h <= 3 * sizes.table.h), COMPACT))
    own = _own_seat(sizes, Box(0, between.bottom, width, height - between.bottom))
    return Plan((own, *_opponents(sizes.theirs, needs)), between, sizes.middle)


# Choosing the sizes.


def _smallest(needs: _Needs) -> list[_Sizes]:
    ways = (_Sizes(COMPACT, COMPACT, COMPACT, COMPACT, stacked) for stacked in (True, False))
    return [sizes for sizes in ways if _fit(sizes, needs)]


def _grown(sizes: _Sizes, needs: _Needs) -> _Sizes:
    """Let the hand, the middle, the table cards and the opponents take turns to grow, until none can."""
    before = None
    while sizes != before:
        before = sizes
        for part in ("hand", "middle", "table", "theirs"):
            larger: Any = SIZES[max(0, SIZES.index(getattr(sizes, part)) - 1)]
            tried = sizes._replace(**{part: larger})
            if _in_proportion(tried) and _fit(tried, needs):
                sizes = tried
    return sizes


def _in_proportion(sizes: _Sizes) -> bool:
    """The hand has the largest cards, and the opponents have smaller ones."""
    return max(sizes.middle, sizes.table) <= sizes.hand and (sizes.theirs < sizes.hand or sizes.theirs == COMPACT)


def _fit(sizes: _Sizes, needs: _Needs) -> bool:
    clear_rows = sizes.hand.h // 4
    rows = _opponents_rows(sizes, needs) + sizes.middle.h + _own_rows(sizes) + clear_rows
    frame = Box(0, 0, needs.width, _own_rows(sizes))
    return (
        rows <= needs.height
        and (sizes.theirs == COMPACT or _table_width(sizes.theirs) + 2 <= needs.seat_width)
        and middle.fits(sizes.middle, needs.width)
        and _table_width(sizes.table) + 2 <= needs.width
        and _own_seat(sizes, frame).hand.w >= 4 * sizes.hand.w
        and _own_seat(sizes._replace(table=COMPACT), frame).hand.w >= hand.LEAST_ROOM.w
    )


def _card_area(sizes: _Sizes) -> int:
    return sum(size.w * size.h for size in (sizes.hand, sizes.middle, sizes.table, sizes.theirs))


def _table_width(size: Size) -> int:
    """The columns for three table cards, each with the edge of a face-down card beside it."""
    return 3 * (size.w + 1) + (2 if size >= MEDIUM else 0)


def _own_rows(sizes: _Sizes) -> int:
    rows = 2 + max(sizes.hand.h, hand.LEAST_ROOM.h)
    if sizes.stacked:
        # Only compact cards may do without a clear row between them and the hand.
        rows += sizes.table.h + (sizes.table != COMPACT)
    return rows


def _opponents_rows(sizes: _Sizes, needs: _Needs) -> int:
    return needs.seat_rows * _opponent(sizes.theirs, needs, 0, 0).frame.h


# The seats.


def _own_seat(sizes: _Sizes, frame: Box) -> Seat:
    if not sizes.stacked:
        return _side_by_side(frame, sizes.table, sizes.hand)
    table = Box(frame.x + 1, frame.y + 1, frame.w - 2, sizes.table.h)
    taken = min(table.h + 1, frame.h - 2 - hand.LEAST_ROOM.h)
    return Seat(frame, table, sizes.table, Box(table.x, table.y + taken, table.w, frame.h - 2 - taken), sizes.hand)


def _side_by_side(frame: Box, table_size: Size, hand_size: Size) -> Seat:
    margins = 1 if table_size == COMPACT else 2
    table = Box(frame.x + 1, frame.y + (frame.h - table_size.h) // 2, _table_width(table_size) + margins, table_size.h)
    held = Box(table.right + 1, frame.y + 1, frame.right - table.right - 2, frame.h - 2)
    return Seat(frame, table, table_size, held, hand_size)


def _opponents(size: Size, needs: _Needs) -> list[Seat]:
    """Play goes counter-clockwise, so the next seat is on the player's right, and the last is on their left."""
    across = -(-needs.opponents // needs.seat_rows)
    places = [(column, 0) for column in reversed(range(across))]
    if needs.seat_rows > 1:
        places = [(across - 1, 1), *places, (0, 1)]
    left = (needs.width - across * needs.seat_width) // 2
    tall = _opponent(size, needs, 0, 0).frame.h
    return [_opponent(size, needs, left + column * needs.seat_width, row * tall) for column, row in places]


def _opponent(size: Size, needs: _Needs, x: int, y: int) -> Seat:
    if size >= LARGE and needs.seat_width >= 2 * _table_width(size) + 5:
        return _side_by_side(Box(x, y, needs.seat_width, size.h + 2), size, size)
    wide = min(needs.seat_width, max(3 * size.w + _SEAT_MARGIN, _ROOMY_SEAT))
    frame = Box(x + (needs.seat_width - wide) // 2, y, wide, size.h + 3 + needs.caption_rows)
    line = Box(frame.x + 1, y + 1, wide - 2, 1)
    table = line.moved(0, needs.caption_rows)._replace(h=size.h)
    return Seat(frame, table, size, line._replace(y=table.bottom), None, line if needs.caption_rows else None)
