"""Rows whose values are picked from a few choices."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from cardtui.engine import Option, Value
from cardtui.games.scene import Box
from cardtui.ui.drawing.canvas import Canvas
from cardtui.ui.page import Page, Zone

VALUE_WIDTH = 16


def in_words(value: Value) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else str(value)


def following(option: Option, value: Value, step: int) -> Value:
    at = option.choices.index(value) if value in option.choices else 0
    return option.choices[(at + step) % len(option.choices)]


def paint_value(page: Page, canvas: Canvas, row: Box, value: str, ink: str, turn: Callable[[int], None]) -> None:
    """`◄ value ►` at the right end of a row. A click turns it on, or on the left arrow back."""
    x = row.right - VALUE_WIDTH - 1
    canvas.write(x, row.y, f"◄{value:^{VALUE_WIDTH - 2}}►", ink)
    hover = page.zones[-1].hover
    page.zones.append(Zone(Box(x, row.y, VALUE_WIDTH + 1, 1), partial(turn, 1), hover))
    page.zones.append(Zone(Box(x - 1, row.y, 3, 1), partial(turn, -1), hover))
