"""The key of each pile. They never change during a game, so that the fingers can learn them."""

from cardtui.games.patience.state import Piles

WASTE, FREE_CELL, HOME = "8", "9", "0"
WASTE_LETTER = "w"
"""Shown on the card, where a digit would read as a rank."""
_COLUMNS, _CELLS = "1234567890", "wert"


def keys_of(piles: Piles) -> dict[str, str]:
    """By pile. The foundations share one, and any free cell has one besides its own."""
    keys = dict(zip(piles.columns, _COLUMNS, strict=False)) | dict(zip(piles.cells, _CELLS, strict=False))
    spare = dict.fromkeys(piles.foundations, HOME) | ({"waste": WASTE} if "waste" in piles.sources else {})
    return keys | {pile: key for pile, key in spare.items() if key not in keys.values()}


def keys_in_words(piles: Piles) -> str:
    """`1-7 columns, w or 8 waste, 0 home`."""
    keys = keys_of(piles)
    words = [
        f"1-{len(piles.columns)} columns" if len(piles.columns) < len(_COLUMNS) else "the numbers above the columns"
    ]
    if piles.cells:
        words.append(f"{' '.join(_CELLS[: len(piles.cells)])} cells, {FREE_CELL} a free one")
    if "waste" in keys:
        words.append(f"{WASTE_LETTER} or {WASTE} waste")
    if keys.keys() & piles.foundations:
        words.append(f"{HOME} home")
    return ", ".join(words)
