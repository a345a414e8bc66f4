"""The lists of the stock and waste cards that the player has seen, in their order."""

from collections.abc import Iterator

from cardtui.engine import UNSEEN, Card
from cardtui.engine.words import count
from cardtui.games.card_list import CardList
from cardtui.games.patience.piles import Piles
from cardtui.games.patience.state import PatienceState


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
    if waste and stock.draw > 1 and piles.stock.may_redeal(view):
        yield _next_pass(view, stock.draw)


def tops_of_the_next_pass(piles: Piles, state: PatienceState) -> set[Card]:
    """The cards that the next pass would bring to the top of the waste, if none were played before."""
    assert piles.patience.stock
    return {draw[-1] for draw in _next_pass(state, piles.patience.stock.draw).draws}


def _next_pass(view: PatienceState, per_draw: int) -> CardList:
    """The draws of which no card has been seen are left out."""
    cards = view["waste"] + view.as_remembered()["stock"][::-1]
    known = len(cards) - cards.count(UNSEEN)
    return CardList("Next pass", "if you play none of these", cards[: known + -known % per_draw], per_draw=per_draw)
