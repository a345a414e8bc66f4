"""Which cards are free to take, and which of them go together."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from cardtui.engine import PLAYER, Card, Pile
from cardtui.engine.cards import without
from cardtui.games.machiavelli.melds import could_grow, in_order, is_meld, is_run, places, thirds_for
from cardtui.games.machiavelli.state import MachiavelliState, hand_of, on_table


def is_spare(view: MachiavelliState, pile: str, card: Card) -> bool:
    """Whether the card is in the hand, in a pile that is not a meld, or in a meld that stays one without it."""
    if not on_table(pile):
        return pile == hand_of(PLAYER)
    return not is_meld(view[pile]) or is_meld(without(view[pile], (card,)))


@lru_cache(maxsize=4096)
def go_together(cards: Pile, card: Card) -> bool:
    """Whether the cards and this card are a meld together, or lack only one more card."""
    pile = in_order((*cards, card))
    if is_meld(pile):
        return True
    if not could_grow(pile):
        return False
    if not is_run(pile):
        return True
    ranks = places(pile)
    return ranks[-1] - ranks[0] <= len(pile)


def completing(pile: Pile) -> list[Card]:
    """The cards that would make a meld of a pair."""
    return thirds_for(pile) if len(pile) == 2 else []


def trios_with(card: Card, hand: Pile) -> Iterator[Pile]:
    """The melds of three that the card makes with others of the hand."""
    akin = (other for other in sorted(set(hand)) if other.rank == card.rank or other.suit == card.suit)
    near = [other for other in akin if go_together((card,), other)]
    return filter(is_meld, ((card, *pair) for pair in combinations(near, 2)))
