"""One column in the rows that it has: as open as there is room for, and folded if it must be."""

from cardtui.engine import UNSEEN, Pile
from cardtui.games.scene import LARGE, SMALL, Box, Size, Slot

_FIRST_OF_A_PAIR = 4
"""Wide enough for any name, and a blank before it."""


def column_slots(name: str, cards: Pile, face_down: int, liftable: int, size: Size, room: Box) -> list[Slot]:
    """Numbered from the last card, which is 0. The cursor stops on those that can be picked up.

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
