"""The numbered deals that the solver is known to win, so that a new game need not wait for it.

Each game keeps them in its `winnable.txt`, which `python -m benchmarks.winnable` writes. A line has the house rules,
a colon, and a hexadecimal number in which bit N stands for deal N.
"""

from functools import cache
from typing import Any

from cardtui.engine import Options
from cardtui.engine.options import show
from cardtui.games.game import Game

FILE_NAME = "winnable.txt"


def variant(options: Options) -> str:
    """The house rules that decide whether a deal can be won."""
    return " ".join(f"{name}={show(value)}" for name, value in options.items() if name != "scoring") or "any"


@cache
def winnable_deals(game: Game[Any], wanted: str) -> tuple[int, ...]:
    """From low to high. There are none for a game or a variant without a list."""
    for line in game.read_file(FILE_NAME).splitlines():
        name, _, digits = line.partition(": ")
        if name == wanted:
            bits = reversed(f"{int(digits, 16):b}")
            return tuple(deal for deal, bit in enumerate(bits) if bit == "1")
    return ()
