"""Finds where a suit gets stuck on its way home, even if every card that is on no pile could wait in a cell."""

from functools import cache

from cardtui.engine import Card, Pile, State, Suit
from cardtui.engine.cards import without
from cardtui.games.zodiac.rules import DOWN, FOUNDATIONS, UP
from cardtui.games.zodiac.suit_cards import SuitCards

Stuck = tuple[tuple[Card, Card], ...]
"""For each foundation that is not complete, the card that it waits for and the card that lies on that."""


def blockage(state: State, suit: Suit) -> Stuck:
    """Where the attempt that sends the most cards home ends. It is empty if they all get there."""

    @cache
    def furthest(needs: tuple[Pile, ...], piles: tuple[Pile, ...]) -> tuple[int, Stuck]:
        """`needs` holds the cards that each foundation lacks. Returns how many cards stay behind, and why."""
        ends = []
        for n, need in enumerate(needs):
            for pile in dict.fromkeys(pile for pile in piles if pile[-1:] == need[:1]):
                rest = [*piles, pile[:-1]]
                rest.remove(pile)
                ends.append(furthest((*needs[:n], need[1:], *needs[n + 1 :]), tuple(sorted(filter(None, rest)))))
        if ends:
            return min(ends)
        return sum(map(len, needs)), tuple((need[0], _cover(need[0], piles)) for need in needs if need)

    cards = SuitCards.of(state, suit)
    needs = tuple(without(FOUNDATIONS[name], state[name]) for name in (UP[suit], DOWN[suit]))
    return furthest(needs, (*cards.piles.values(), *((card,) for card in cards.loose)))[1]


def _cover(card: Card, piles: tuple[Pile, ...]) -> Card:
    """The card that lies on a buried card."""
    return next(pile[pile.index(card) + 1] for pile in piles if card in pile)
