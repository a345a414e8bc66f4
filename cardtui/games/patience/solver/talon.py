"""The stock and the waste as one row of cards, the *talon*, along which the draws move a mark."""

from functools import lru_cache

from cardtui.games.patience.parts import Stock
from cardtui.games.patience.solver.positions import Supply


@lru_cache(maxsize=10_000)
def after_draws(stock: Stock, size: int, drawn: int, redeals: int) -> tuple[tuple[int, int], ...]:
    """How many cards are in the waste and how many redeals are left: now, and after each draw that shows a new top."""
    found = {drawn: redeals} if drawn else {}
    for left in (redeals, max(0, redeals - 1)):
        while drawn < size:
            drawn = min(size, drawn + stock.draw)
            found.setdefault(drawn, left)
        # A second pass shows every card that more passes would.
        drawn = 0 if redeals or stock.passes is None else size
    return tuple(found.items())


def without_top_of_waste(stock: Stock, supply: Supply) -> Supply:
    reserve, talon, drawn, redeals = supply
    return normalised(stock, Supply(reserve, talon[: drawn - 1] + talon[drawn:], drawn - 1, redeals))


def normalised(stock: Stock, supply: Supply) -> Supply:
    """One form for the supplies between which the player can go by draws alone, and back."""
    reserve, talon, drawn, _ = supply
    if not talon or (stock.passes is None and (drawn % stock.draw == 0 or drawn == len(talon))):
        return Supply(reserve, talon)
    return supply
