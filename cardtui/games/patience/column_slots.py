"""Fitting the cards of one column into its room."""

from cardtui.engine import UNSEEN, Pile
from cardtui.games.scene import COMPACT, Box, Size, Slot

SHORTEST_CARD = COMPACT.h
"""How many rows the last card of a column keeps, however long the column is."""


def column_slots(name: str, cards: Pile, face_down: int, liftable: int, size: Size, room: Box) -> list[Slot]:
    """A column's slots, numbered from 0 for the last card. The cards that cannot be picked up are shaded.

    As a column grows, its cards close up, starting with the deepest. Then the face-down cards share rows, then the
    last card shrinks, and then the deepest cards lie two to a row. If that is not enough either, the column runs out
    of its room, and must be scrolled.
    """
    if not cards:
        return [Slot(name, size.at(room.x, room.y))]
    covered = len(cards) - 1
    backs = min(face_down, max(1, room.h - covered - size.h))
    indents = _indents(cards, size.w, backs + covered + SHORTEST_CARD - room.h)
    steps = _steps(backs, covered, size, room.h)
    tops = [room.y]
    for step, indent in zip(steps, [*[0] * backs, *indents][1:], strict=True):
        tops.append(tops[-1] + (0 if indent else step))
    bottom = tops[-1] + max(SHORTEST_CARD, min(size.h, room.bottom - tops[-1]))

    def box_at(y: int, indent: int = 0) -> Box:
        return Box(room.x + indent, y, size.w - indent, min(size.h, bottom - y))

    slots = []
    for row, y in enumerate(tops[:backs]):
        text = str(face_down) if row == backs - 1 and backs < face_down else ""
        slots.append(Slot(name, box_at(y), UNSEEN, covered + backs - row, False, text, tucked=True))
    for place, (card, y, indent) in enumerate(zip(cards, tops[backs:], indents, strict=True)):
        lifts = covered - place < liftable
        slots.append(
            Slot(name, box_at(y, indent), card, covered - place, lifts, look="" if lifts else "shaded", tucked=True)
        )
    return slots


def _steps(backs: int, covered: int, size: Size, rows: int) -> list[int]:
    """How many rows show of each card but the last. All spare rows but one go to the cards nearest the end."""
    widest = (size.h + 1) // 4
    steps, spare = [1] * (backs + covered), rows - backs - covered - size.h - 1
    for step in range(2, widest + 1):
        # A back has nothing to read, so it shows less than a face.
        for place in reversed(range(backs if step == widest else 0, len(steps))):
            if spare > 0:
                steps[place], spare = step, spare - 1
    return steps


def _indents(cards: Pile, width: int, rows_to_save: int) -> list[int]:
    """How far each card lies to the right. An indented card shares the row of the card before it."""
    indents = [0] * len(cards)
    for place in range(1, len(cards) - 1):
        before, needs = len(str(cards[place - 1])) + 1, len(str(cards[place])) + 1
        if rows_to_save > 0 and not indents[place - 1] and before + needs <= width:
            indents[place] = max(before, width // 2)
            rows_to_save -= 1
    # A column that must scroll anyway is easier to read with one card to a row.
    return indents if rows_to_save <= 0 else [0] * len(cards)
