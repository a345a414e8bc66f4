"""The patterns on the backs of the cards. `themes.py` has their colours."""

from typing import NamedTuple

from cardtui.games.scene import Size


class _Pattern(NamedTuple):
    tile: tuple[str, ...]
    """The rows that repeat across and down. Each is the same on both sides of its first character."""
    line_art: tuple[str, ...]


_PATTERNS = {
    "classic": _Pattern(("░",), ("░",)),
    "lattice": _Pattern(("╳",), ("X",)),
    "checks": _Pattern(("▀▄",), ("# ", " #")),
    "waves": _Pattern(("▆▅▃▂▃▅",), ("~",)),
    "stars": _Pattern(("◆ · ", "· ◆ "), ("* . ", ". * ")),
}


def pattern(back: str, room: Size, line_art: bool) -> list[str]:
    """The rows of a back, with its tile centred. A large classic back has a diamond in the middle."""
    tile = _PATTERNS[back].line_art if line_art else _PATTERNS[back].tile

    def char(across: int, down: int) -> str:
        if back == "classic" and room.h >= 7 and abs(across) + 2 * abs(down) <= room.h - 2:
            return "▒"
        row = tile[down % len(tile)]
        return row[across % len(row)]

    return ["".join(char(x - room.w // 2, y - room.h // 2) for x in range(room.w)) for y in range(room.h)]
