"""Cards and empty places, in every size."""

from functools import lru_cache
from typing import Literal, NamedTuple

from cardtui.engine import JACK, UNSEEN, Card
from cardtui.engine.cards import RANK_LABELS
from cardtui.games.scene import LARGE, MEDIUM, Box, Slot
from cardtui.ui.drawing import courts
from cardtui.ui.drawing.canvas import DASHED, DOUBLE, HEAVY, LIGHT, Canvas, Cell, Sprite, cells

Light = Literal["", "target", "hint", "fault"]


class Decor(NamedTuple):
    """What the player is doing with a slot. Each part shows by shape as well as by colour."""

    cursor: bool = False
    light: Light = ""
    held: bool = False
    marked: bool = False
    badge: str = ""


BARE = Decor()

# For each rank: how far down the pips of the two outer columns lie, and those of the middle one.
_PIPS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    1: ((), (0.5,)),
    2: ((), (0, 1)),
    3: ((), (0, 0.5, 1)),
    4: ((0, 1), ()),
    5: ((0, 1), (0.5,)),
    6: ((0, 0.5, 1), ()),
    7: ((0, 0.5, 1), (0.2,)),
    8: ((0, 0.5, 1), (0.2, 0.8)),
    9: ((0, 0.3, 0.7, 1), (0.5,)),
    10: ((0, 0.3, 0.7, 1), (0.2, 0.8)),
}


def draw(canvas: Canvas, slot: Slot, decor: Decor = BARE, plain: bool = False) -> None:
    """`plain` is for terminals without block characters, or without the colours for them."""
    x, y, w, h = slot.box
    canvas.stamp(x, y, _sprite(slot.card, w, h, slot.text, slot.depth, slot.look, slot.tucked, decor, plain))


def bracket(canvas: Canvas, slot: Slot, decor: Decor) -> None:
    """A strip has no border, so the cursor is a pair of brackets, drawn after its neighbours."""
    name = str(slot.card) if slot.card else slot.text
    left = slot.box.x - (slot.box.w <= len(name))
    ink = f"face {_edge_role(decor)}-edge cursor" if slot.card else f"{_edge_role(decor)}-place"
    pair = "[]" if decor.cursor else "()" if decor.held else "{}"
    canvas.write(left, slot.box.y, pair[0], f"{ink} index")
    canvas.write(left + len(name) + 1, slot.box.y, pair[1], f"{ink} index")


def badge_ink(decor: Decor) -> str:
    return f"{decor.light}-badge" if decor.light else "badge"


def _edge_role(decor: Decor) -> str:
    if decor.light == "fault" or (decor.light and not decor.cursor):
        return decor.light
    return "cursor" if decor.cursor else "held" if decor.held or decor.marked else ""


@lru_cache(maxsize=256)
def _sprite(
    card: Card | None, w: int, h: int, text: str, depth: int, look: str, tucked: bool, decor: Decor, plain: bool
) -> Sprite:
    faded = look in ("dim", "dead")
    # On a larger card the cursor colours only the border: the whole face would be too many bytes for a slow link.
    filled = decor.cursor and h < MEDIUM.h
    tint = "held" if decor.held else "marked" if decor.marked else "dim" if faded else "cursor" * filled or look
    face = f"face {tint}"
    if h == 1:
        return [_strip(card, w, text, face, look, decor)]

    canvas, role = Canvas(w, h), _edge_role(decor)
    line = HEAVY if decor.cursor else DOUBLE if decor.light else DASHED if decor.held or not card else LIGHT
    if card is None:
        edge = number = f"{role}-place" if role else "muted-place" if faded else "place"
        canvas.centre(h // 2, text * (len(text) <= w - 2), "muted-place" if faded else "place")
    elif card == UNSEEN:
        edge = number = f"back-edge {'cursor-back' if role else ''}"
        canvas.stamp(1, 1, [cells("░" * (w - 2), "back")] * (h - 2))
    else:
        edge, number = f"{face} edge {role or tint}-edge", f"{face} count"
        # Blanks in the border's ink save a slow link two changes of colour in every row.
        canvas.fill(canvas.whole, edge if h < MEDIUM.h else f"{face} edge")
        edge += " cursor-frame" * (decor.cursor and not filled)
    canvas.frame(canvas.whole, line, edge)
    if card and card != UNSEEN:
        _face(canvas, card, face, faded, tucked, plain)
        if look == "dead":
            canvas.write(w - 2, 0, "×", f"{face} dim-red index")
    elif card and tucked:
        canvas.write(1, 0, text, edge)
    if depth:
        counted = f"({depth})" if h >= MEDIUM.h else str(depth)
        canvas.write(w - 1 - len(counted), h - 1, counted, number)
    if decor.marked or look == "fresh":
        canvas.write(0, 0, "*" if decor.marked else "»", "hint-badge" if decor.marked else f"{face} mark index")
    if decor.badge:
        badge = f" {decor.badge} " if h >= LARGE.h or (h >= MEDIUM.h and decor.light) else decor.badge
        canvas.write(1, 0 if h < MEDIUM.h or (depth and h < LARGE.h) else h - 1, badge, badge_ink(decor))
    return canvas.rows


def _inks(card: Card, face: str, faded: bool) -> tuple[str, str]:
    """For the rank and for the pips."""
    rank = f"{face} {'dim-' * faded}{card.colour}"
    return f"{rank} index", rank if faded else f"{rank} {card.suit.name.lower()}"


def _name(card: Card, face: str, faded: bool) -> tuple[Cell, ...]:
    rank, pip = _inks(card, face, faded)
    return cells(RANK_LABELS[card.rank], rank) + cells(card.suit.symbol, f"{pip} index")


def _strip(card: Card | None, w: int, text: str, face: str, look: str, decor: Decor) -> list[Cell]:
    if card is None:
        return list(cells(text.center(w), "fault-badge" if look == "fault" else "place"))
    name = _name(card, face, look == "dim")
    lead = cells("*" if decor.marked else "»" if look == "fresh" else " ", f"{face} mark") if w > len(name) else ()
    return [*lead, *name, *cells(" " * (w - len(lead) - len(name)), face)]


def _face(canvas: Canvas, card: Card, face: str, faded: bool, tucked: bool, plain: bool) -> None:
    w, h = canvas.width, canvas.height
    name, (rank, pip) = _name(card, face, faded), _inks(card, face, faded)
    canvas.put(1, 0 if tucked or h >= LARGE.h else 1, name)
    if h < LARGE.h:
        if h >= MEDIUM.h:
            canvas.write(w // 2, h // 2, card.suit.symbol, pip)
            canvas.write(w - 1 - len(RANK_LABELS[card.rank]), h - 2, RANK_LABELS[card.rank], rank)
        return
    canvas.put(w - 1 - len(name), h - 1, name)
    inside = Box(1, 1, w - 2, h - 2)
    if card.rank >= JACK:
        art = courts.drawn(card, pip) if plain else courts.painted(card, inside.w, face, faded)
        canvas.stamp((w - len(art[0])) // 2, (h - len(art)) // 2, art)
        return
    outer, middle = _PIPS[card.rank]
    spread = w // 4
    for columns, rows in (((-spread, spread), outer), ((0,), middle)):
        for column in columns:
            for row in rows:
                canvas.write(w // 2 + column, inside.y + round(row * (inside.h - 1)), card.suit.symbol, pip)
