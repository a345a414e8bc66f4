"""The lists of the stock and waste cards that the player has seen, in their order."""

from collections.abc import Iterator

from cardtui.engine import UNSEEN, Pile
from cardtui.engine.words import count
from cardtui.games.card_list import CardList
from cardtui.games.patience.state import PatienceState, Piles


def seen_stock_lists(piles: Piles, view: PatienceState) -> Iterator[CardList]:
    """The waste, the draws that are left in this pass, and the draws of the next pass."""
    stock, waste = piles.patience.stock, view["waste"]
    if not stock:
        return
    coming = view.as_remembered()["stock"][::-1]
    if waste:
        yield CardList("Waste", f"{count(len(waste), 'card')}, ending with the top one", waste)
    if coming and UNSEEN not in coming:
        yield CardList("Stock", f"{count(len(coming), 'card')}, as they will come", coming, per_draw=stock.draw)
    # When one card is drawn at a time, the next pass is only the two lists above, joined.
    if waste and stock.draw > 1 and piles.may_redeal(view):
        cards = _while_known(waste + coming, stock.draw)
        yield CardList("Next pass", "if you play none of these", cards, per_draw=stock.draw)


def _while_known(cards: Pile, per_draw: int) -> Pile:
    """Leave out the draws of which no card has been seen."""
    known = len(cards) - cards.count(UNSEEN)
    return cards[: known + -known % per_draw]
