"""Drawing a slot that is one row high, which is called a strip. It shows only the card's name."""

from cardtui.engine import Card, Colour
from cardtui.games.scene import Look, Slot
from cardtui.terminal.caches import drawing_cache
from cardtui.ui.art.canvas import Canvas, Cell, cells
from cardtui.ui.art.decor import Decor, name_of

_PLACES = {"fault": "fault-badge", "bare": "text"}
"""The inks of a strip without a card, such as a handle."""


@drawing_cache(256)
def row(card: Card | None, width: int, text: str, look: Look, decor: Decor) -> tuple[Cell, ...]:
    if card is None:
        return cells(text.center(width), "hint-badge" if decor.light == "hint" else _PLACES.get(look, "place"))
    tint = decor.tint(look, cursor_fills=True)
    face, name = f"face {tint}", name_of(card, tint)
    if tint == "bare":
        face, name = "", cells(str(card), "text index" if card.colour is Colour.BLACK else "red-text bare-red index")
    if text:
        name = tuple(cell for cell in name if cell[0] in text)
    if width > len(name):
        name = cells(decor.sign(look) or " ", f"{face} mark") + name
    elif look in ("next", "next-shaded"):
        name = tuple((char, f"{ink} next") for char, ink in name)
    return (name + cells(" " * (width - len(name)), face))[:width]


def handle(slot: Slot, decor: Decor) -> tuple[Cell, ...]:
    """A pile's key, and then its sign. If the pile is lit, the key that is offered for it points at the cards."""
    key = cells(decor.badge.rjust(len(slot.key)), decor.badge_ink) if decor.badge else cells(slot.key, "key")
    if decor.light == "target" and slot.look != "fault":
        return key + cells("→", decor.badge_ink)
    return key + cells(slot.text, _PLACES.get(slot.look, "place"))


def decorate(canvas: Canvas, slot: Slot, decor: Decor) -> None:
    """Draw the highlights, which may reach over the strip's neighbours."""
    x, y = slot.box.x, slot.box.y
    # Cards that are being dragged or animated belong to no pile.
    if slot.pile and (decor.cursor or decor.held or decor.light == "hint"):
        _bracket(canvas, slot, decor)
    if decor.light:
        # Only before a pile's first card is there room for a lit badge.
        if not slot.n:
            canvas.write(x - 1, y, decor.badge, decor.badge_ink)
    elif slot.key_at and not (decor.cursor and slot.key_at == (0, 0)):
        canvas.write(x + slot.key_at[0], y + slot.key_at[1], decor.badge, decor.badge_ink)
    if decor.cursor and decor.marked:
        canvas.write(x, y, "*", "hint-badge")


def _bracket(canvas: Canvas, slot: Slot, decor: Decor) -> None:
    """A strip has no border, so brackets stand in for one."""
    name = slot.name
    left = slot.box.x - (slot.box.w <= len(name))
    ink = f"face cursor {decor.role}-edge" if slot.card else f"{decor.role}-place"
    pair = "[]" if decor.cursor else "()"
    if decor.light == "hint" and not decor.held:
        ink, pair = "hint-badge", "►◄" if decor.cursor else "{}"
    canvas.write(left, slot.box.y, pair[0], f"{ink} index")
    canvas.write(left + len(name) + 1, slot.box.y, pair[1], f"{ink} index")
