"""Where the cards of a Shithead hand lie. The cards of one rank stay together, with felt between the ranks."""

from collections.abc import Sequence
from itertools import accumulate, groupby

from cardtui.engine import Card
from cardtui.games.scene import COMPACT, LARGE, MEDIUM, SIZES, SMALL, Box, Size, even_rows, overlap

LEAST_ROOM = Size(41, 4)
"""The room in which any hand can be read: a column of names for each rank, and a cell for the cursor at each end."""
_SIZES = sorted((*SIZES, Size(SMALL.w, MEDIUM.h), Size(COMPACT.w, SMALL.h)), reverse=True)
"""Small cards give up width before they give up height, since it is width that a hand lacks."""
_LONGEST_FAN = 12
"""Where a second row does not fit, so many cards still read well without gaps, and are easier to click than names."""

Group = Sequence[Card]


def faces(cards: Sequence[Card], largest: Size, room: Box) -> list[Box]:
    """A box for each of the sorted cards, as large as the room allows."""
    groups = [tuple(group) for _, group in groupby(cards, key=lambda card: card.rank)]
    if len(cards) * (largest.w + 1) - 1 <= room.w:
        return _side_by_side(len(cards), largest, largest.w + 1, room)
    for size in _SIZES[_SIZES.index(largest) :]:
        if boxes := _in_rows(groups, size, room):
            return boxes
    if len(cards) <= _LONGEST_FAN and (boxes := _in_rows([cards], SMALL, room)):
        return boxes
    return _in_columns(groups, room)


def backs(number: int, size: Size, room: Box) -> list[Box]:
    """Boxes for a hand that is not seen, in one fan. If they do not all fit, there are fewer boxes than cards."""
    step = max(2, min(size.w // 2, (room.w - 2 - size.w) // max(1, number - 1)))
    return _side_by_side(min(number, (room.w - 2 - size.w) // step + 1), size, step, room)


def _side_by_side(number: int, size: Size, step: int, room: Box) -> list[Box]:
    left = room.x + (room.w - step * (number - 1) - size.w) // 2
    return [size.at(left + step * n, room.y + (room.h - size.h) // 2) for n in range(number)]


def _in_rows(groups: Sequence[Group], size: Size, room: Box) -> list[Box]:
    """Each group as a fan, in rows of even length. There are no boxes if cards of this size do not fit."""
    gap = 2 if size > LARGE else 1
    offsets = [[0, *accumulate(overlap(card, size) for card in group[:-1])] for group in groups]
    widths = [each[-1] + size.w for each in offsets]
    rows = even_rows(widths, [width + gap for width in widths], room.w)
    pitch = size.h + 1
    tall = pitch * (len(rows) - 1) + size.h
    if tall > room.h or max(widths) > room.w:
        return []
    boxes = []
    for number, row in enumerate(rows):
        x = room.x + (room.w - sum(widths[n] + gap for n in row) + gap) // 2
        y = room.y + (room.h - tall) // 2 + pitch * number
        for n in row:
            boxes += [size.at(x + offset, y) for offset in offsets[n]]
            x += widths[n] + gap
    return boxes


def _in_columns(groups: Sequence[Group], room: Box) -> list[Box]:
    """Each rank as a column of names. They have a margin at the left, or at both sides, if there is room."""
    names = [len(str(group[0])) for group in groups]
    margins = next((each for each in (2, 1) if sum(names) + len(names) * (each + 1) < room.w), 0)
    x = room.x + (room.w - sum(names) - len(names) * (margins + 1) + 1) // 2
    y = room.y + (room.h - max(map(len, groups))) // 2
    boxes = []
    for group, name in zip(groups, names, strict=True):
        boxes += [Box(x, y + n, name + margins, 1) for n in range(len(group))]
        x += name + margins + 1
    return boxes
