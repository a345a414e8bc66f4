"""Reading styled text into the cells that a terminal would show.

A frame has thousands of cells to compare. So equal pens are one object, as are equal cells, and `is` compares them.
"""

from __future__ import annotations

import re
from functools import cache, lru_cache
from typing import NamedTuple

from rich.cells import cell_len

from cardtui.terminal.caches import drawing_cache

_TEXT_OR_STYLE = re.compile(r"([^\x1b]+)|\x1b\[([\d;]*)m")
_PARAMETER = re.compile(r"[34]8;5;\d+|[34]8;2;\d+;\d+;\d+|\d+")
_FOREGROUND = re.compile(r"[39]\d(;.*)?")
_BACKGROUND = re.compile(r"(4|10)\d(;.*)?")
_UNSEEN_ON_A_SPACE = frozenset("123")
_FIRST_WIDE_LETTER = "\u2e80"
_DEFAULT_FOREGROUND, _DEFAULT_BACKGROUND = "39", "49"


class Pen:
    """A style, as the parameters of the sequence that selects it. Only `_pen` makes them."""

    def __init__(self, foreground: str, background: str, effects: frozenset[str]) -> None:
        self.foreground, self.background, self.effects = foreground, background, effects
        self.blank: Cell = " ", self
        """The cell for a space. A space shows only its background, so many pens have the same one."""
        if effects <= _UNSEEN_ON_A_SPACE and (effects or foreground != _DEFAULT_FOREGROUND):
            self.blank = _pen(_DEFAULT_FOREGROUND, background, frozenset()).blank
        self.cells = _Cells(self)


Cell = tuple[str, Pen]
Row = list[Cell | None]
"""A row of cells, with None where it is not known what the terminal shows."""


class _Cells(dict[str, Cell]):
    """The cell for each character in one pen."""

    def __init__(self, pen: Pen) -> None:
        super().__init__({" ": pen.blank})
        self._pen = pen

    def __missing__(self, character: str) -> Cell:
        return self.setdefault(character, (character, self._pen))


class Uneven(NamedTuple):
    """Text with wide or combining characters, which are not one to a cell."""

    text: str
    pen: Pen


# The themes have only so many styles, so this cache needs no limit.
_pen = cache(Pen)
DEFAULT_PEN = _pen(_DEFAULT_FOREGROUND, _DEFAULT_BACKGROUND, frozenset())


@drawing_cache(512)
def parsed(styled: str, pen: Pen) -> tuple[list[Row | Uneven], Pen]:
    """The parts of some styled text, and the pen that it ends with. Most of a frame repeats what has been seen."""
    cells: Row = []
    parts: list[Row | Uneven] = [cells]
    for text, style in _TEXT_OR_STYLE.findall(styled):
        if not text:
            pen = _restyled(pen, style)
        elif not text.strip(" "):
            cells += [pen.blank] * len(text)
        elif text.isascii() or _is_even(text):
            cells += map(pen.cells.__getitem__, text)
        else:
            cells = []
            parts += Uneven(text, pen), cells
    return parts, pen


@lru_cache(maxsize=1024)
def _is_even(text: str) -> bool:
    # Widths alone are not enough: a wide letter and an accent together would add up to the right one.
    return cell_len(text) == len(text) and max(text) < _FIRST_WIDE_LETTER


@lru_cache(maxsize=1024)
def _restyled(pen: Pen, parameters: str) -> Pen:
    foreground, background, effects = pen.foreground, pen.background, pen.effects
    for parameter in _PARAMETER.findall(parameters or "0"):
        if parameter == "0":
            foreground, background, effects = _DEFAULT_FOREGROUND, _DEFAULT_BACKGROUND, frozenset()
        elif _FOREGROUND.fullmatch(parameter):
            foreground = parameter
        elif _BACKGROUND.fullmatch(parameter):
            background = parameter
        else:
            effects |= {parameter}
    return _pen(foreground, background, effects)


@lru_cache(maxsize=1024)
def change_of_pen(old: Pen | None, new: Pen) -> str:
    """The sequence that turns one pen into another."""
    parameters = []
    if old is None or new is DEFAULT_PEN or not old.effects <= new.effects:
        old, parameters = DEFAULT_PEN, ["0"]
    parameters += sorted(new.effects - old.effects)
    if new.foreground != old.foreground:
        parameters.append(new.foreground)
    if new.background != old.background:
        parameters.append(new.background)
    return f"\x1b[{';'.join(parameters)}m"
