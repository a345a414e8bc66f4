"""A card's rank in block letters, for a card of which too little shows for its pips."""

from functools import cache

from cardtui.engine import ACE
from cardtui.games.scene import Size

_ROWS = (
    "█▀█ ▀▀█ ▀▀█ █.█ █▀▀ █▀▀ ▀▀█ █▀█ █▀█ █.█▀█ ..█ █▀▀█. █.▄▀",
    "█▀█ █▀▀ .▀█ ▀▀█ ▀▀█ █▀█ ..█ █▀█ ▀▀█ █.█.█ ▄.█ █.▄█. █▀▄.",
    "▀.▀ ▀▀▀ ▀▀▀ ..▀ ▀▀▀ ▀▀▀ ..▀ ▀▀▀ ▀▀▀ ▀.▀▀▀ ▀▀▀ ▀▀▀▀▄ ▀..▀",
)
SIZE = Size(5, len(_ROWS))
"""The room that the widest rank needs."""


@cache
def large_rank(rank: int) -> list[str]:
    return [row.split()[rank - ACE].replace(".", " ") for row in _ROWS]
