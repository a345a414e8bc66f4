"""Turns that a person would find at a glance, without the solver. Every pile on the table must be a meld at first."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from cardtui.engine import ACE, Card, Move, Pile, Suit
from cardtui.engine.cards import HIGH_ACE, without
from cardtui.games.machiavelli.draft import Draft
from cardtui.games.machiavelli.melds import SHORTEST, card_at, is_meld, is_run, split_for
from cardtui.games.machiavelli.state import MachiavelliState

Tactic = Callable[[Draft], bool]
"""A tactic lays cards, leaves only melds on the table and returns True, or does nothing and returns False."""


def casual_turn(view: MachiavelliState, tactics: Sequence[Tactic], times: int | None = None) -> tuple[Move, ...]:
    """Keep using the first tactic that works, until none does or `times` have been used."""
    draft = Draft(view)
    for _ in range(len(view.hand) if times is None else times):
        if not any(tactic(draft) for tactic in tactics):
            break
    return draft.turn()


def lay_meld(draft: Draft) -> bool:
    """Lay the longest meld in the hand."""
    meld = max(_melds_in(draft.hand), key=len, default=None)
    if meld:
        draft.lay(meld)
    return bool(meld)


def extend(draft: Draft) -> bool:
    """Add one card to a meld."""
    for card in draft.hand:
        for name, meld in draft.melds.items():
            if (card.suit == meld[0].suit if is_run(meld) else card.rank == meld[0].rank) and is_meld((*meld, card)):
                draft.lay((card,), name)
                return True
    return False


def split(draft: Draft) -> bool:
    """Split a run, so that a twin of one of its middle cards starts the second half."""
    for name, meld in draft.melds.items():
        for card in meld[2:-2]:
            if card in draft.hand and (tail := split_for(meld, card)):
                draft.split(name, tail, draft.own, (card,))
                return True
    return False


def borrow(draft: Draft) -> bool:
    """Make a meld of three from the hand and a card or two that other melds can spare."""
    lenders: dict[Card, list[str]] = {}
    for name, meld in draft.melds.items():
        if len(meld) > SHORTEST:
            for card in (meld[0], meld[-1]) if is_run(meld) else meld:
                lenders.setdefault(card, []).append(name)
    for borrowed in (1, 2):
        for trio in (trio for card in draft.hand for trio in _trios_with(card)):
            wanted = [card for card in trio if card not in draft.hand]
            if len(wanted) == borrowed and (loans := _loans(wanted, lenders)):
                target = draft.lay(without(trio, wanted))
                for name, card in loans.items():
                    draft.move(name, (card,), target)
                return True
    return False


BEGINNER = (lay_meld, extend)
CASUAL = (lay_meld, extend, split, borrow)


def _loans(wanted: list[Card], lenders: dict[Card, list[str]]) -> dict[str, Card] | None:
    """Find a different meld to spare each wanted card, or return None."""
    loans: dict[str, Card] = {}
    for card in wanted:
        name = next((name for name in lenders.get(card, ()) if name not in loans), None)
        if name is None:
            return None
        loans[name] = card
    return loans


def _melds_in(hand: Pile) -> Iterator[Pile]:
    held = set(hand)
    for suit in Suit:
        ladder = (card_at(place, suit) for place in range(ACE, HIGH_ACE + 1))
        for present, cards in groupby(ladder, held.__contains__):
            # A run has thirteen cards at most here, as the one ace cannot stand at both ends.
            if present and len(run := tuple(cards)[:13]) >= SHORTEST:
                yield run
    for _, cards in groupby(sorted(held), lambda card: card.rank):
        if len(alike := tuple(cards)) >= SHORTEST:
            yield alike


def _trios_with(card: Card) -> Iterator[Pile]:
    for absent in Suit:
        if absent != card.suit:
            yield tuple(Card(card.rank, suit) for suit in Suit if suit != absent)
    for low in (ACE, HIGH_ACE - 2) if card.rank == ACE else range(card.rank - 2, card.rank + 1):
        if ACE <= low <= HIGH_ACE - 2:
            yield tuple(card_at(place, card.suit) for place in range(low, low + 3))
