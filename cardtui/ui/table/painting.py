"""Drawing a board, with what the player is doing to it."""

from __future__ import annotations

from collections.abc import Mapping

from cardtui.games.layout import Held
from cardtui.games.scene import Area, Box, Slot, overlap
from cardtui.games.scene import Size as CardSize
from cardtui.ui.drawing import faces
from cardtui.ui.drawing.canvas import Canvas, sentence, wrap
from cardtui.ui.drawing.faces import BARE, Decor
from cardtui.ui.table.board import Board, Spot


def paint_board(
    canvas: Canvas, board: Board, decors: Mapping[Spot, Decor], instead: Mapping[Spot, Slot | None], plain: bool
) -> None:
    """`instead` holds what to draw in place of some slots: nothing, for a card that is still in the air."""
    for label in board.scene.labels:
        if not label.action:
            canvas.write(label.x, label.y, label.text, label.ink)
    for area in board.scene.areas:
        canvas.clip = area.box
        strips = []
        for laid in area.slots:
            if slot := instead.get(laid.spot, laid):
                decor = decors.get(laid.spot, BARE)
                faces.draw(canvas, slot, decor, plain)
                if slot.box.h == 1 and decor is not BARE:
                    strips.append((slot, decor))
        for slot, decor in sorted(strips, key=lambda pair: pair[1].cursor):
            _decorate_strip(canvas, slot, decor)
        canvas.clip = canvas.whole


def _decorate_strip(canvas: Canvas, slot: Slot, decor: Decor) -> None:
    if decor.cursor or decor.held or decor.light == "hint":
        faces.bracket(canvas, slot, decor)
    # Only before a pile's first card is there room for a lit badge.
    if decor.badge and (not slot.n if decor.light else not decor.cursor):
        canvas.write(slot.box.x - bool(decor.light), slot.box.y, decor.badge, faces.badge_ink(decor))
    if decor.cursor and decor.marked:
        canvas.write(slot.box.x, slot.box.y, "*", "hint-badge")


def scroll_arrows(board: Board, area: Area) -> list[tuple[Box, str, int]]:
    """For an area with more than it shows: where each arrow goes, its glyph, and which way it leads."""
    now, box = board.scrolled.get(area.name, 0), area.box
    up = [(Box(box.right - 1, box.y, 1, 1), "▲", -1)] if now else []
    return up + ([(Box(box.right - 1, box.bottom - 1, 1, 1), "▼", 1)] if now < board.limits.get(area.name, 0) else [])


def paint_dragged(canvas: Canvas, held: Held, x: int, y: int, suits: bool | None, plain: bool) -> None:
    """The cards under the pointer. They cover the target, so they show its answer too."""
    size = CardSize(held[0].box.w, held[0].box.h)
    decor = Decor(held=True) if suits is None else Decor(light="target" if suits else "fault", badge="+×"[not suits])
    for n, slot in enumerate(held):
        if slot.card:
            box = Box(x, y, len(str(slot.card)) + 2, 1) if size.h == 1 else size.at(x, y)
            card = Slot("", box, slot.card)
            faces.draw(canvas, card, decor._replace(held=decor.held or size.h == 1, badge=decor.badge * (not n)), plain)
            if size.h == 1 and not n and decor.badge:
                canvas.write(x - 1, y, decor.badge, faces.badge_ink(decor))
            x += overlap(slot.card, size)


def paint_tooltip(canvas: Canvas, text: str, beside: Box) -> None:
    lines = wrap(text, 44)
    width = max(map(len, lines)) + 2
    x = max(0, min(beside.x, canvas.width - width))
    y = beside.bottom if beside.bottom + len(lines) <= canvas.height - 3 else beside.y - len(lines)
    for n, line in enumerate(lines):
        canvas.write(x, max(1, y) + n, f" {line}".ljust(width), "tip")


def paint_status(canvas: Canvas, y: int, lines: list[tuple[str, str]]) -> None:
    canvas.fill(Box(0, y, canvas.width, len(lines)), "bar")
    for n, (text, ink) in enumerate(lines):
        canvas.put(1, y + n, sentence(text, f"bar {ink}"))
