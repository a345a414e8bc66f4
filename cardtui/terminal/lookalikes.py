"""Pure ASCII for terminals that show nothing else, each character keeping its cell."""

import unicodedata

from rich.cells import cell_len

_LOOKALIKES = {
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


class _Table(dict[int, str]):
    def __missing__(self, code: int) -> str:
        letter, width = unicodedata.normalize("NFD", chr(code))[0], cell_len(chr(code))
        return letter if width == 1 and letter.isascii() and letter.isalpha() else "?" * width


_TABLE = _Table({code: chr(code) for code in range(128)})
_TABLE.update({ord(fancy): plain for plain, fancies in _LOOKALIKES.items() for fancy in fancies})


def to_ascii(text: str) -> str:
    """Convert text to ASCII of the same width: "│10♥│" gives "|10h|"."""
    return text if text.isascii() else text.translate(_TABLE)
