"""The pips on the cards from ace to ten."""

from functools import lru_cache

from cardtui.engine import Card, Suit
from cardtui.games.scene import Size
from cardtui.ui.art.canvas import Sprite, cells
from cardtui.ui.art.pip_drawings import SPADE_HEART_DIAMOND_CLUB

Place = tuple[int, float]
"""A pip's column, from -1 to 1, and how far down it lies, from 0 to 1."""

# For each rank: how far down the pips of the two outer columns lie, and those of the middle one.
_LAYOUTS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    1: ((), (0.5,)),
    2: ((), (0, 1)),
    3: ((), (0, 0.5, 1)),
    4: ((0, 1), ()),
    5: ((0, 1), (0.5,)),
    6: ((0, 0.5, 1), ()),
    7: ((0, 0.5, 1), (0.25,)),
    8: ((0, 0.5, 1), (0.25, 0.75)),
    9: ((0, 1 / 3, 2 / 3, 1), (0.5,)),
    10: ((0, 1 / 3, 2 / 3, 1), (1 / 6, 5 / 6)),
}
_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS)
_QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
"""The block for each set of a cell's quarters: 1 is the top left, 2 the top right, and 4 and 8 are those below."""
_GAPS = 0.4
"""The least space between the pips of a column, all told, as a share of one pip's height."""
_SMALLEST_ROOM = Size(7, 5)
"""Ten symbols need this much room."""
_SMALLEST_MOSAIC = Size(9, 5)
"""A pip that is made of its suit's symbols cannot be recognised if it is any smaller."""


def picture(card: Card, room: Size, ink: str, blank: str, line_art: bool) -> Sprite:
    """The card's pips, as large as the room allows. It is empty if they do not fit."""
    rows = _rows(card, room, line_art)
    return [[cells(char, blank if char == " " else ink)[0] for char in row] for row in rows]


@lru_cache(maxsize=128)
def _rows(card: Card, room: Size, line_art: bool) -> list[str]:
    outer, middle = _LAYOUTS[card.rank]
    places = [(column, down) for column in (-1, 1) for down in outer] + [(0, down) for down in middle]
    pip = _drawing(card, room)
    if pip and not line_art:
        return _blocks(_spread(pip, places, room), _QUARTERS)
    if pip and card.rank == 1 and len(pip[0]) >= 2 * _SMALLEST_MOSAIC.w:
        symbols = "".join(card.suit.symbol if quarters.bit_count() > 2 else " " for quarters in range(16))
        return _blocks(_spread(pip, places, room), symbols)
    if room.w < _SMALLEST_ROOM.w or room.h < _SMALLEST_ROOM.h:
        return []
    return _symbols(card.suit.symbol, places, room)


def _drawing(card: Card, room: Size) -> list[str]:
    """The largest pip that fits: once on an ace, and otherwise in three columns of at least three rows."""
    rows = max(3, len(_LAYOUTS[card.rank][0]))
    for drawing in SPADE_HEART_DIAMOND_CLUB:
        pip = [half + half[::-1] for half in drawing.split()[_SUITS.index(card.suit) :: 4]]
        w, h = len(pip[0]) // 2, len(pip) / 2
        if card.rank > 1:
            w, h = 3 * w + 2, (rows + _GAPS) * h
        elif room.w > _SMALLEST_ROOM.w:
            w += 2
        if w <= room.w and h <= room.h:
            return pip
    return []


def _spread(pip: list[str], places: list[Place], room: Size) -> list[str]:
    """The room's pixels, with the pip at each place."""
    pixels = [["."] * (2 * room.w) for _ in range(2 * room.h)]
    width, free = len(pip[0]), 2 * room.h - len(pip)
    apart = 2 * max(width // 2 + 1, room.w // 3)
    for column, down in places:
        x = 2 * (room.w // 2) + 1 - width // 2 + column * apart
        for y, row in enumerate(pip, _along(down, free)):
            pixels[y][x : x + width] = row
    return ["".join(row) for row in pixels]


def _blocks(pixels: list[str], blocks: str) -> list[str]:
    def block(quarters: str) -> str:
        return blocks[sum(1 << n for n, pixel in enumerate(quarters) if pixel == "#")]

    pairs = zip(pixels[::2], pixels[1::2], strict=True)
    return ["".join(block(top[x : x + 2] + low[x : x + 2]) for x in range(0, len(top), 2)) for top, low in pairs]


def _symbols(symbol: str, places: list[Place], room: Size) -> list[str]:
    # With an odd number of rows there is a middle one.
    height = room.h - 1 + room.h % 2
    margin = 1 if height > 9 else 0
    rows = [[" "] * room.w for _ in range(height)]
    for column, down in places:
        rows[margin + _along(down, height - 1 - 2 * margin)][room.w // 2 + column * ((room.w + 2) // 4)] = symbol
    return ["".join(row) for row in rows]


def _along(share: float, length: int) -> int:
    """That share of the length, rounded so that the lower half of a card mirrors the upper."""
    return round(share * length) if share <= 0.5 else length - round((1 - share) * length)
