"""The pictures on jacks, queens and kings."""

from functools import lru_cache

from cardtui.engine import JACK, Card, Colour
from cardtui.games.scene import Size
from cardtui.ui.art.canvas import Cell, Sprite, cells
from cardtui.ui.art.court_drawings import DRAWN, PAINTED

_BARE, _ROBE = ".", "r"
_PAINTS = {
    "g": "gold",
    "s": "skin",
    "d": "tan",
    "p": "rose",
    "h": "hair",
    "w": "beard",
    "e": "fur",
    "k": "line",
    "c": "steel",
    "l": "leaf",
}
_ROBES = {Colour.RED: {"r": "robe-red", "b": "robe-black"}, Colour.BLACK: {"r": "robe-black", "b": "robe-red"}}
_FADED = dict.fromkeys("phclr", "ash") | dict.fromkeys("gdwb", "smoke") | {"s": "beard", "e": "beard", "k": "line"}
_LEAST_SHOWN = 0.8
"""A figure may lose its bottom rows. This much of it reaches below the chin."""


@lru_cache(maxsize=64)
def painted(card: Card, room: Size, face: str, faded: bool) -> Sprite:
    """The largest figure that fits, in coloured half blocks. It is empty if none does."""
    figures = (drawing.split()[card.rank - JACK :: 3] for drawing in PAINTED)
    figure = _largest(list(figures), room.w, 2 * room.h)
    if not figure:
        return ()
    pixels = _filling(figure, room.w, 2 * room.h)
    paints = _FADED if faded else _PAINTS | _ROBES[card.colour]

    def cell(upper: str, lower: str) -> Cell:
        if upper == lower:
            char, ink = " ", face if upper == _BARE else f"{face} on-{paints[upper]}"
        elif upper == _BARE:
            char, ink = "▄", f"{face} {paints[lower]}"
        else:
            char, ink = "▀", f"{face} {paints[upper]}" + ("" if lower == _BARE else f" on-{paints[lower]}")
        return cells(char, ink)[0]

    return [list(map(cell, upper, lower)) for upper, lower in zip(pixels[::2], pixels[1::2], strict=True)]


def drawn(card: Card, room: Size, ink: str) -> Sprite:
    """The largest figure that fits, in ASCII lines. It is empty if none does."""
    figures = ([line.split("!")[1 + card.rank - JACK] for line in drawing.strip().splitlines()] for drawing in DRAWN)
    return [cells(line.replace("@", card.suit.symbol), ink) for line in _largest(list(figures), *room)[: room.h]]


def _largest(figures: list[list[str]], width: int, height: int) -> list[str]:
    return next((rows for rows in figures if len(rows[0]) <= width and _LEAST_SHOWN * len(rows) <= height), [])


def _filling(figure: list[str], width: int, height: int) -> list[str]:
    """Fit a figure to its room. The robe is cut short, or goes on downwards and a little to both sides."""
    margin = int(width > len(figure[0]) + 1)
    sides = (_ROBE if _ROBE in (row[0], row[-1]) and 2 * y > len(figure) else _BARE for y, row in enumerate(figure))
    rows = [side * margin + row + side * margin for side, row in zip(sides, figure, strict=True)]
    rows[:0] = [_BARE * len(rows[0])] * ((height - len(rows)) // 3)
    while len(rows) < height:
        rows.append(rows[-2])
    return rows[:height]
