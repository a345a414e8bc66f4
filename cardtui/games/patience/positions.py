"""Making a typed position fit for play, or saying why it is not."""

from cardtui.engine import ACE, KING, Card, Pile, Suit, Unreadable
from cardtui.games.patience.state import WHOLE_RUN, Piles


def checked(piles: Piles, typed: dict[str, Pile]) -> dict[str, Pile]:
    for cell in piles.cells:
        if len(typed[cell]) > 1:
            raise Unreadable(f"start.piles.{cell}: a cell holds one card, not {len(typed[cell])}")
    if piles.foundations and not piles.stock:
        typed = _with_the_rest_home(piles, typed)
    for name, suit in zip(piles.foundations, Suit, strict=False):
        if typed[name] != _rising(suit)[: len(typed[name])]:
            raise Unreadable(f"start.piles.{name}: must run in order from A{suit.letter} towards K{suit.letter}")
    runs = typed.get("home", ())
    for start in range(0, len(runs), WHOLE_RUN):
        if runs[start : start + WHOLE_RUN] != _rising(runs[start].suit)[::-1]:
            raise Unreadable("start.piles.home: must hold whole runs, each from king to ace in one suit")
    return typed


def _rising(suit: Suit) -> Pile:
    return tuple(Card(rank, suit) for rank in range(ACE, KING + 1))


def _with_the_rest_home(piles: Piles, typed: dict[str, Pile]) -> dict[str, Pile]:
    """Sort the cards that the position left out, which arrive on the first foundation, onto their own foundations."""
    first = piles.foundations[0]
    rest, sorted_out = typed[first], typed | {first: ()}
    for name, suit in zip(piles.foundations, Suit, strict=True):
        unnamed = [card for card in rest if card.suit is suit]
        if unnamed:
            sorted_out[name] = tuple(sorted((*unnamed, *sorted_out[name])))
        for card, due in zip(sorted_out[name], _rising(suit), strict=False):
            if card != due and card in unnamed:
                raise Unreadable(
                    f"start.piles: {card.code} is not on the table, and it cannot be home while {due.code} is not"
                )
    return sorted_out
