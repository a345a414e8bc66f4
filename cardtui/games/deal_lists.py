"""The lists of deals that lie beside a game's source, so that a new game need not wait for a search.

A line has a name, a colon and a value. The value of a list is a hexadecimal number in which bit N stands for deal N.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING, Any

from cardtui.engine import Options
from cardtui.engine.options import show

if TYPE_CHECKING:
    from cardtui.games.game import Game

WINNABLE_FILE, DIFFICULTY_FILE = "winnable.txt", "difficulty.txt"


def list_name(options: Options) -> str:
    """The house rules that decide how a deal plays, as the files write them."""
    return " ".join(f"{name}={show(value)}" for name, value in options.items() if name != "scoring") or "any"


def read_value(game: Game[Any], file: str, name: str) -> str:
    """The value on the line with this name, or "" if there is none."""
    lines = (line.partition(": ") for line in game.read_file(file).splitlines())
    return next((value for its_name, _, value in lines if its_name == name), "")


@cache
def read_deals(game: Game[Any], file: str, name: str) -> tuple[int, ...]:
    """The deals of a list, from low to high. A missing list has none."""
    bits = reversed(f"{int(read_value(game, file, name) or '0', 16):b}")
    return tuple(deal for deal, bit in enumerate(bits) if bit == "1")


def deals_as_line(name: str, deals: Iterable[int]) -> str:
    return f"{name}: {sum(1 << deal for deal in deals):x}\n"
