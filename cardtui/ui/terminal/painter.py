"""Remembers what the terminal shows, and cuts each frame down to what changes."""

import re
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len

_TOKEN = re.compile(
    r"([^\x00-\x1f]+)|\x1b\[([\d;]*)m|\x1b\[(\d+);(\d+)H|(\n)|(\x1b\[[ -?]*[@-~]|\x1b\].*?(?:\x07|\x1b\\)|\x07)"
)
_PARAMETER = re.compile(r"[34]8;5;\d+|[34]8;2;\d+;\d+;\d+|\d+")
_FOREGROUND = re.compile(r"[39]\d(;.*)?")
_BACKGROUND = re.compile(r"(4|10)\d(;.*)?")


class Pen(NamedTuple):
    """A style, as the parameters of the sequence that selects it."""

    foreground: str = "39"
    background: str = "49"
    effects: frozenset[str] = frozenset()


_PLAIN = Pen()


@lru_cache(maxsize=1024)
def _restyled(pen: Pen, parameters: str) -> Pen:
    for parameter in _PARAMETER.findall(parameters or "0"):
        if parameter == "0":
            pen = _PLAIN
        elif _FOREGROUND.fullmatch(parameter):
            pen = pen._replace(foreground=parameter)
        elif _BACKGROUND.fullmatch(parameter):
            pen = pen._replace(background=parameter)
        else:
            pen = pen._replace(effects=pen.effects | {parameter})
    return pen


@lru_cache(maxsize=1024)
def _change(old: Pen | None, new: Pen) -> str:
    """The sequence that turns one pen into another."""
    parameters = []
    if old is None or new == _PLAIN or not old.effects <= new.effects:
        old, parameters = _PLAIN, ["0"]
    parameters += sorted(new.effects - old.effects)
    if new.foreground != old.foreground:
        parameters.append(new.foreground)
    if new.background != old.background:
        parameters.append(new.background)
    return f"\x1b[{';'.join(parameters)}m"


class Painter:
    """Takes what Textual writes: cursor positions, and styled text that ends in a reset.

    A new painter assumes nothing about the terminal, so it paints every cell that it is given.
    """

    def __init__(self, width: int, height: int) -> None:
        self._width = width
        self._rows: list[list[tuple[str, Pen] | None]] = [[None] * width for _ in range(height)]
        self._pen: Pen | None = None
        self._cursor: tuple[int, int] | None = None
        self._pending: dict[Pen, list[tuple[int, int, str]]] = {}
        self._queued: dict[int, int] = {}
        """For each row, a bit for each column that is pending."""

    def paint(self, frame: str) -> str:
        """What to send so that the terminal looks as if it had been sent `frame`."""
        output: list[str] = []
        x = y = 0
        pen = _PLAIN
        for text, style, row, column, newline, other in _TOKEN.findall(frame):
            if text:
                width = len(text) if text.isascii() else cell_len(text)
                if x < self._width and y < len(self._rows):
                    if width == len(text):
                        output.append(self._draw(x, y, text, pen))
                    else:
                        output += self._flush(), self._draw_uneven(x, y, text, pen)
                x += width
            elif row:
                x, y = int(column) - 1, int(row) - 1
            elif newline:
                x, y = 0, y + 1
            elif other:
                output += self._flush(), other
            else:
                pen = _restyled(pen, style)
        return "".join(output) + self._flush()

    def _draw(self, x: int, y: int, text: str, pen: Pen) -> str:
        """Queues what changes. If that covers something queued, the queue must go first, and is returned."""
        cells = [(character, pen) for character in text[: self._width - x]]
        shown = self._rows[y][x : x + len(cells)]
        if cells == shown:
            return ""
        self._rows[y][x : x + len(cells)] = cells
        start, end = 0, len(cells)
        while cells[start] == shown[start]:
            start += 1
        while cells[end - 1] == shown[end - 1]:
            end -= 1
        columns = (1 << x + end) - (1 << x + start)
        earlier = self._flush() if self._queued.get(y, 0) & columns else ""
        self._queued[y] = self._queued.get(y, 0) | columns
        # Taken out and put back, so that the pens of the bottom lines go last.
        self._pending[pen] = runs = self._pending.pop(pen, [])
        runs.append((x + start, y, text[start:end]))
        return earlier

    def _flush(self) -> str:
        """All that one pen writes goes together: moving the cursor takes fewer bytes than changing colour."""
        output = []
        for pen, runs in self._pending.items():
            for x, y, text in runs:
                output.append(self._prepare(x, y, pen) + text)
                self._cursor = x + len(text), y
        self._pending.clear()
        self._queued.clear()
        return "".join(output)

    def _draw_uneven(self, x: int, y: int, text: str, pen: Pen) -> str:
        """Wide and combining characters do not go one to a cell, so they are sent and forgotten."""
        end = min(x + cell_len(text), self._width)
        self._rows[y][x:end] = [None] * (end - x)
        output = self._prepare(x, y, pen) + text
        self._cursor = None
        return output

    def _prepare(self, x: int, y: int, pen: Pen) -> str:
        move = f"\x1b[{y + 1};{x + 1}H"
        if self._cursor and self._cursor[1] == y and (ahead := x - self._cursor[0]) >= 0:
            move = "" if not ahead else "\x1b[C" if ahead == 1 else f"\x1b[{ahead}C"
        change = "" if pen == self._pen else _change(self._pen, pen)
        self._pen = pen
        return move + change
