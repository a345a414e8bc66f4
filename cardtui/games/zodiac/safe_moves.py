"""Rules of thumb for moves that are plainly safe. A player can check each by eye: none needs the solver."""

from itertools import pairwise

from cardtui.engine import Card, Move, Pile, State
from cardtui.games.zodiac.rules import DOWN, EQUATOR, FOUNDATIONS, RING, UP, homes_for, second_phase


def is_safe_build(state: State, loose: Pile, card: Card, pile: str) -> bool:
    """Whether building is safe: the card's twin is still loose, and no other loose card wants the pile."""
    top = state[pile][-1]
    rival = Card(2 * top.rank - card.rank, card.suit)
    return loose.count(card) > 1 and rival not in loose


def safe_home(state: State) -> Move | None:
    if second_phase(state):
        for source in (*RING, *EQUATOR):
            for home in homes_for(state, state[source][-1]) if state[source] else ():
                if is_safe_home(state, source, home):
                    return Move(source=source, target=home)
    return None


def is_safe_home(state: State, source: str, home: str) -> bool:
    """Whether the card can safely go home. The only risk is that this foundation needed the card's twin instead."""
    card = state[source][-1]
    other = DOWN[card.suit] if home in UP else UP[card.suit]
    twin = _twin(state, source)
    if twin is None:
        return True
    under, over = twin
    if not over:
        return not under or under == state[source][:-1] or other in homes_for(state, card)
    # Until this foundation has its card, only the other can take those that cover the twin.
    to_come = FOUNDATIONS[other][len(state[other]) :]
    if any(each not in to_come for each in over):
        return True
    turns = [to_come.index(each) for each in reversed(over)]
    if any(earlier >= later for earlier, later in pairwise(turns)):
        return True
    # A twin at the bottom can wait for the other foundation, if it is bare by the time that asks for it.
    return not under and card in to_come and turns[-1] < to_come.index(card)


def _twin(state: State, source: str) -> tuple[Pile, Pile] | None:
    """The cards under and over the twin of a pile's top card, or None if the twin is home."""
    card = state[source][-1]
    for name in (*RING, *EQUATOR):
        pile = state[name]
        if card in (pile[:-1] if name == source else pile):
            at = pile.index(card)
            return pile[:at], pile[at + 1 :]
    return None
