"""Drawing cards and empty places in every size. A slot that is one row high is called a strip."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

from cardtui.engine import JACK, UNSEEN, Card, Colour
from cardtui.engine.cards import RANK_LABELS
from cardtui.games.scene import COMPACT, LARGE, MEDIUM, SMALL, Box, Slot
from cardtui.ui.art import courts
from cardtui.ui.art.canvas import DASHED, DOUBLE, HEAVY, LIGHT, Canvas, Cell, Sprite, cells

Light = Literal["", "target", "hint", "fault"]


class Decor(NamedTuple):
    """The highlights on a slot, which show what the player is doing. Each shows by shape as well as by colour."""

    cursor: bool = False
    light: Light = ""
    held: bool = False
    marked: bool = False
    badge: str = ""
    lit: bool = False
    """Whether the card matches a search, or could join the held cards."""


BARE = Decor()
_STRIP_PLACES = {"fault": "fault-badge", "fresh": "key", "bare": "text"}
"""The inks of a one-row slot without a card, such as a handle."""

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


def draw(canvas: Canvas, slot: Slot, decor: Decor = BARE, line_art: bool = False) -> None:
    """Draw one slot. `line_art` is for terminals without block characters, or without the colours for them."""
    x, y, w, h = slot.box
    depth = slot.depth
    if slot.aside:
        canvas.write(x - 1, y + h // 2, decor.badge, _badge_ink(decor))
        depth, decor = 0, decor._replace(badge="")
    # A box of two rows shows the top of a small card, as in a rack.
    tall = SMALL.h if h == 2 and w > COMPACT.w else h
    sprite = _sprite(slot.card, w, tall, slot.text, depth, slot.look, slot.tucked, slot.mark, decor, line_art)
    canvas.stamp(x, y, sprite[:h])


def draw_all(canvas: Canvas, drawn: Iterable[tuple[Slot, Decor]], line_art: bool) -> None:
    """Draw slots in order, each over those before it. The highlights of strips go last, so that nothing covers them."""
    strips = []
    for slot, decor in drawn:
        draw(canvas, slot, decor, line_art)
        if slot.box.h == 1 and decor != BARE:
            strips.append((slot, decor))
    for slot, decor in sorted(strips, key=lambda strip: strip[1].cursor):
        _decorate_strip(canvas, slot, decor)


def name_cell(slot: Slot) -> tuple[int, int]:
    """The cell at which the name of a slot's card begins, or would begin if it had a card."""
    x, y, w, h = slot.box
    if h == 1:
        return x + (w > len(slot.name)), y
    return x + 1, y + _name_row(h, slot.tucked or w <= COMPACT.w)


def _name_row(height: int, tucked: bool) -> int:
    return 0 if tucked or height >= LARGE.h else 1


def _decorate_strip(canvas: Canvas, slot: Slot, decor: Decor) -> None:
    x, y = slot.box.x, slot.box.y
    # Cards that are being dragged or animated belong to no pile.
    if slot.pile and (decor.cursor or decor.held or decor.light == "hint"):
        _bracket(canvas, slot, decor)
    if decor.light:
        # Only before a pile's first card is there room for a lit badge.
        if not slot.n:
            canvas.write(x - 1, y, decor.badge, _badge_ink(decor))
    elif slot.key_at and not (decor.cursor and slot.key_at == (0, 0)):
        canvas.write(x + slot.key_at[0], y + slot.key_at[1], decor.badge, _badge_ink(decor))
    if decor.cursor and decor.marked:
        canvas.write(x, y, "*", "hint-badge")


def _bracket(canvas: Canvas, slot: Slot, decor: Decor) -> None:
    """A strip has no border, so the cursor is a pair of brackets, drawn after its neighbours."""
    name = slot.name
    left = slot.box.x - (slot.box.w <= len(name))
    ink = f"face {_edge_role(decor)}-edge cursor" if slot.card else f"{_edge_role(decor)}-place"
    pair = "[]"
    if not decor.cursor:
        pair = "()" if decor.held else "{}"
    canvas.write(left, slot.box.y, pair[0], f"{ink} index")
    canvas.write(left + len(name) + 1, slot.box.y, pair[1], f"{ink} index")


def _badge_ink(decor: Decor) -> str:
    return f"{decor.light}-badge" if decor.light else "badge"


def _edge_role(decor: Decor) -> str:
    if decor.light == "fault" or (decor.light and not decor.cursor):
        return decor.light
    if decor.cursor:
        return "cursor"
    return "held" if decor.held or decor.marked else ""


def _tint(look: str, decor: Decor, filled: bool) -> str:
    if decor.held:
        return "held"
    if decor.marked:
        return "marked"
    if look in ("dim", "dead"):
        return "dim"
    if filled:
        return "cursor"
    return "lit" if decor.lit else look.replace("-", " ")


def _border(card: Card | None, decor: Decor) -> str:
    if decor.cursor:
        return HEAVY
    if decor.light:
        return DOUBLE
    return DASHED if decor.held or not card else LIGHT


@lru_cache(maxsize=256)
def _sprite(
    card: Card | None,
    w: int,
    h: int,
    text: str,
    depth: int,
    look: str,
    tucked: bool,
    mark: str,
    decor: Decor,
    line_art: bool,
) -> Sprite:
    faded = look in ("dim", "dead")
    # On a larger card the cursor colours only the border: the whole face would be too many bytes for a slow link.
    filled = decor.cursor and h < MEDIUM.h
    tint = _tint(look, decor, filled)
    face = f"face {tint}"
    if h == 1:
        return [_strip(card, w, text, face, look, decor)]

    canvas, role = Canvas(Box(0, 0, w, h)), _edge_role(decor)
    if card is None:
        place = "muted-place" if faded else "place"
        edge = number = f"{role}-place" if role else place
        if len(text) <= w - 2:
            canvas.centre(h // 2, text, place)
    elif card == UNSEEN:
        edge = number = f"back-edge {'cursor-back' if role else ''}"
        canvas.stamp(1, 1, [cells("░" * (w - 2), "back")] * (h - 2))
    else:
        edge, number = f"{face} edge {role or tint.removeprefix('next ')}-edge", f"{face} count"
        # Blanks in the border's ink save a slow link two changes of colour in every row.
        canvas.fill(canvas.whole, edge if h < MEDIUM.h else f"{face} edge")
        if decor.cursor and not filled:
            edge += " cursor-frame"
    canvas.frame(canvas.whole, _border(card, decor), edge)
    if w <= COMPACT.w:
        if card and card != UNSEEN:
            canvas.put(1, 0, _name(card, face, faded))
        else:
            canvas.write(1, 0, (text or "░░" if card else text)[:3], edge)
        if depth:
            canvas.write(w - len(str(depth)) - (depth < 10 or not decor.badge), h - 1, str(depth), number)
        sign = "*" if decor.marked else decor.badge if tucked else ""
        if look.startswith("next"):
            canvas.write(0, 0, "↑", f"{face} mark index")
        canvas.write(0, 0, sign, _badge_ink(decor))
        if not tucked:
            canvas.write(1, h - 1, decor.badge, _badge_ink(decor))
        return canvas.rows
    if card and card != UNSEEN:
        _face(canvas, card, face, faded, tucked, line_art)
        if mark:
            canvas.write(
                1, min(h - 1, _name_row(h, tucked) + 1), mark, f"{face} {'dim-black' if faded else 'mark'} index"
            )
        if look == "dead":
            canvas.write(w - 2, 0, "×", f"{face} dim-red index")
    elif card and tucked:
        canvas.write(1, 0, text, edge)
    if depth:
        counted = f"({depth})" if h >= MEDIUM.h else str(depth)
        canvas.write(w - 1 - len(counted), h - 1, counted, number)
    if decor.marked:
        canvas.write(0, 0, "*", "hint-badge")
    elif (sign := _sign(look, decor)) != " ":
        canvas.write(0, 0, sign, f"{face} mark index")
    if decor.badge and tucked:
        canvas.write(w - 2, 0, decor.badge, _badge_ink(decor))
    elif decor.badge:
        padded = h >= LARGE.h or (h >= MEDIUM.h and decor.light)
        on_top = h < MEDIUM.h or (depth and h < LARGE.h)
        canvas.write(1, 0 if on_top else h - 1, f" {decor.badge} " if padded else decor.badge, _badge_ink(decor))
    return canvas.rows


def _inks(card: Card, face: str, faded: bool) -> tuple[str, str]:
    """The inks of a card's rank and of its pips."""
    rank = f"{face} dim-{card.colour}" if faded else f"{face} {card.colour}"
    if face.endswith("shaded"):
        rank += f" shaded-{card.colour}"
    return f"{rank} index", rank if faded else f"{rank} {card.suit.name.lower()}"


def _name(card: Card, face: str, faded: bool) -> tuple[Cell, ...]:
    rank, pip = _inks(card, face, faded)
    return cells(RANK_LABELS[card.rank], rank) + cells(card.suit.symbol, f"{pip} index")


def _strip(card: Card | None, w: int, text: str, face: str, look: str, decor: Decor) -> list[Cell]:
    if card is None:
        return list(cells(text.center(w), _STRIP_PLACES.get(look, "place")))
    name = _name(card, face, look == "dim")
    if face == "face bare":
        face, name = "", cells(str(card), "text index" if card.colour is Colour.BLACK else "red-text bare-red index")
    if text:
        name = tuple(cell for cell in name if cell[0] in text)
    lead = cells(_sign(look, decor), f"{face} mark") if w > len(name) else ()
    return [*lead, *name, *cells(" " * (w - len(lead) - len(name)), face)][:w]


def _sign(look: str, decor: Decor) -> str:
    if decor.marked:
        return "*"
    if decor.lit:
        return "+"
    if look.startswith("next"):
        return "↑"
    return "»" if look == "fresh" else " "


def _face(canvas: Canvas, card: Card, face: str, faded: bool, tucked: bool, line_art: bool) -> None:
    w, h = canvas.whole.w, canvas.whole.h
    name, (rank, pip) = _name(card, face, faded), _inks(card, face, faded)
    canvas.put(1, _name_row(h, tucked), name)
    if h < LARGE.h:
        if h > SMALL.h:
            canvas.write(w // 2, h // 2, card.suit.symbol, pip)
        if h >= MEDIUM.h:
            canvas.write(w - 1 - len(RANK_LABELS[card.rank]), h - 2, RANK_LABELS[card.rank], rank)
        return
    canvas.put(w - 1 - len(name), h - 1, name)
    inside = Box(1, 1, w - 2, h - 2)
    if card.rank >= JACK:
        art = courts.drawn(card, pip) if line_art else courts.painted(card, inside.w, face, faded)
        # On a card that is cut short, the picture loses its bottom rows, so that the card's name stays visible.
        canvas.stamp((w - len(art[0])) // 2, max(1, (h - len(art)) // 2), art[: inside.h])
        return
    outer, middle = _PIPS[card.rank]
    spread = w // 4
    for columns, rows in (((-spread, spread), outer), ((0,), middle)):
        for column in columns:
            for row in rows:
                canvas.write(w // 2 + column, inside.y + round(row * (inside.h - 1)), card.suit.symbol, pip)
