"""Fitting what an app draws to one terminal's colours and character set."""

import unicodedata
from functools import lru_cache

from rich.cells import cell_len
from rich.color import Color, ColorSystem
from rich.color_triplet import ColorTriplet
from rich.segment import Segment
from rich.style import Style
from textual.filter import LineFilter

from cardtui.terminal.capabilities import TRUE_COLOUR

_CUBE, _GREYS = (0, 95, 135, 175, 215, 255), range(8, 248, 10)
# Rich's `without_color` would also drop what makes a cell clickable.
_NO_COLOUR = Style(color="default", bgcolor="default")
_ASCII_FOR = {
    "s": "♠♤",
    "h": "♥♡",
    "d": "♦♢",
    "c": "♣♧",
    # Light, dashed, heavy and double borders mean different things on the table, so they stay apart.
    "+": "┌┐└┘├┤┬┴┼╭╮╰╯±",
    "-": "─╴╶–—−‐‑▔",
    "|": "│╵╷▏▎▍▕",
    ".": "╌┄┈╍┅┉·…",
    ":": "╎┆┊╏┇┋░",
    "#": "━┃┏┓┗┛┣┫┳┻╋╸╹╺╻█▓▉▊▋▌▐▀▄▅▆▇▖▗▘▝▙▛▜▟▚▞■",
    "=": "═╔╗╚╝╠╣╦╩╬≡",
    "H": "║",
    "%": "▒",
    "_": "▁▂▃",
    "*": "●•◆★✓✔",
    "o": "○◦◇□☆°",
    "x": "×✕✗✘╳",
    "<": "←◄◀◂‹«≤",
    ">": "→►▶▸›»≥",
    "^": "↑▲▴",
    "v": "↓▼▾",
    "/": "╱",
    "\\": "╲",
    "'": "‘’",
    '"': "“”",
    "~": "≈",
    " ": "\N{NO-BREAK SPACE}",
}


class TerminalFilter(LineFilter):
    """Reduces the colours, and replaces all but ASCII if the terminal needs that.

    Rich can reduce colours too, but it caches a style's escape codes, which the next visitor's terminal would get.
    """

    def __init__(self, colours: int, only_ascii: bool) -> None:
        super().__init__()
        self._colours, self._only_ascii = colours, only_ascii

    def apply(self, segments: list[Segment], background: object) -> list[Segment]:
        return [
            Segment(to_ascii(text) if self._only_ascii else text, style and _fitted(style, self._colours))
            for text, style, _ in segments
        ]


@lru_cache(maxsize=1024)
def _fitted(style: Style, colours: int) -> Style:
    if not colours:
        return style + _NO_COLOUR
    foreground, background = (colour and _nearest(colour, colours) for colour in (style.color, style.bgcolor))
    if (foreground, background) == (style.color, style.bgcolor):
        return style
    return style + Style.from_color(foreground, background)


def _nearest(colour: Color, colours: int) -> Color:
    if colours < 256:
        return colour.downgrade(ColorSystem.STANDARD)
    if colour.triplet is None:
        return colour
    # Textual's styles hold every colour as red, green and blue, but a number is far shorter to send.
    if number := _number_of(colour.triplet):
        return Color.from_ansi(number)
    return colour if colours == TRUE_COLOUR else colour.downgrade(ColorSystem.EIGHT_BIT)


def _number_of(colour: ColorTriplet) -> int | None:
    """The colour's number in the 256-colour palette, if it is one of those that all terminals show alike."""
    if all(part in _CUBE for part in colour):
        red, green, blue = map(_CUBE.index, colour)
        return 16 + 36 * red + 6 * green + blue
    if colour.red == colour.green == colour.blue and colour.red in _GREYS:
        return 232 + _GREYS.index(colour.red)
    return None


class _AsciiTable(dict[int, str]):
    def __missing__(self, code: int) -> str:
        letter, width = unicodedata.normalize("NFD", chr(code))[0], cell_len(chr(code))
        return letter if width == 1 and letter.isascii() and letter.isalpha() else "?" * width


_ASCII_TABLE = _AsciiTable({code: chr(code) for code in range(128)})
_ASCII_TABLE.update({ord(fancy): plain for plain, fancies in _ASCII_FOR.items() for fancy in fancies})


def to_ascii(text: str) -> str:
    """Convert text to ASCII of the same width: "│10♥│" gives "|10h|"."""
    return text if text.isascii() else text.translate(_ASCII_TABLE)
