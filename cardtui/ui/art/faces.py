"""Drawing the slots of a scene on a canvas: cards, backs and empty places, in every size."""

from collections.abc import Sequence

from cardtui.games.scene import COMPACT, SMALL, Box, Size, Slot
from cardtui.terminal.caches import drawing_cache
from cardtui.ui.art import strips
from cardtui.ui.art.canvas import Canvas
from cardtui.ui.art.decor import BARE, Decor
from cardtui.ui.art.sprites import Deck, Spec, name_row, sprite

__all__ = ["BARE", "Deck", "Decor", "draw", "draw_all", "name_cell"]

_USUAL_DECK = Deck()


def draw(canvas: Canvas, slot: Slot, decor: Decor = BARE, deck: Deck = _USUAL_DECK) -> None:
    draw_all(canvas, [(slot, decor)], deck)


def draw_all(canvas: Canvas, drawn: Sequence[tuple[Slot, Decor]], deck: Deck = _USUAL_DECK) -> None:
    """Draw slots in order, each over those before it. The highlights of strips go last, so that nothing covers them."""
    decorated = []
    for (slot, decor), visible in zip(drawn, _visible_parts(tuple(slot.box for slot, _ in drawn)), strict=True):
        _draw(canvas, slot, decor, visible, deck)
        if slot.box.h == 1 and decor != BARE and not slot.key:
            decorated.append((slot, decor))
    for slot, decor in sorted(decorated, key=lambda strip: strip[1].cursor):
        strips.decorate(canvas, slot, decor)


def name_cell(slot: Slot) -> tuple[int, int]:
    """The cell at which the name of a slot's card begins, or would begin if it had a card."""
    x, y, w, h = slot.box
    if h == 1:
        return x + (w > len(slot.name)), y
    return x + 1, y + name_row(Size(w, h), slot.tucked)


def _draw(canvas: Canvas, slot: Slot, decor: Decor, visible: Size, deck: Deck) -> None:
    x, y, w, h = slot.box
    depth = slot.depth
    if slot.aside:
        canvas.write(x - 1, y + h // 2, decor.badge, decor.badge_ink)
        depth, decor = 0, decor._replace(badge="")
    if h == 1:
        canvas.put(
            x, y, strips.handle(slot, decor) if slot.key else strips.row(slot.card, w, slot.text, slot.look, decor)
        )
        return
    if slot.key and not decor.badge:
        decor = decor._replace(badge=slot.key, quiet=True)
    # A box of two rows shows the top of a small card, as in a rack.
    size = Size(w, SMALL.h if h == 2 and w > COMPACT.w else h)
    spec = Spec(slot.card, size, visible, slot.text, depth, slot.look, slot.tucked, slot.mark, decor, deck)
    canvas.stamp(x, y, sprite(spec)[:h])


@drawing_cache(64)
def _visible_parts(boxes: tuple[Box, ...]) -> list[Size]:
    """How much of each box the later ones leave uncovered, from its top left corner. Strips hide nothing of note."""
    parts = []
    for n, (x, y, w, h) in enumerate(boxes, 1):
        for other in boxes[n:] if h > 1 else ():
            if other.h > 1 and other.x < x + w and x < other.right and other.y < y + h and y < other.bottom:
                w, h = (w, other.y - y) if other.y > y else (max(0, other.x - x), h)
        parts.append(Size(w, h))
    return parts
