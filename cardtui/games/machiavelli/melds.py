"""What a meld is, the order in which it lies, and what a pile lacks to be one."""

from collections.abc import Iterable
from functools import lru_cache

from cardtui.engine import ACE, KING, Card, Pile, Suit
from cardtui.engine.cards import HIGH_ACE, spell
from cardtui.engine.words import listed

SHORTEST = 3


def in_order(cards: Iterable[Card]) -> Pile:
    """Sort the cards as they lie on the table: rising, with each ace at the end where it fits best."""
    pile = sorted(cards)
    aces = sum(card.rank == ACE for card in pile)
    if not 0 < aces < len(pile):
        return tuple(pile)
    if aces == 2 and pile[0] == pile[1]:
        return (*pile[1:], pile[0])
    nearer_the_top = HIGH_ACE - pile[-1].rank < pile[aces].rank - ACE
    return tuple(pile[aces:] + pile[:aces] if nearer_the_top else pile)


def is_meld(cards: Iterable[Card]) -> bool:
    """Whether the cards are three or four of a rank in different suits, or three or more of a suit in sequence."""
    return _is_meld(tuple(cards))


def is_run(meld: Pile) -> bool:
    """Whether a meld is a run rather than a set."""
    return meld[0].suit == meld[1].suit


def could_grow(cards: Iterable[Card]) -> bool:
    """Whether the cards are not yet a meld, but more cards could make them one."""
    pile = in_order(cards)
    return not is_meld(pile) and (_of_a_set(pile) or _of_a_run(pile))


def split_for(meld: Pile, card: Card) -> Pile | None:
    """The tail that must leave a run so that a twin of one of its middle cards can join it."""
    run = in_order(meld)
    if card not in run or not is_meld(run) or not is_run(run):
        return None
    cut = run.index(card) + 1
    return run[cut:] if cut >= SHORTEST and len(run) - cut >= SHORTEST - 1 else None


def beyond_the_gap(cards: Iterable[Card]) -> Pile | None:
    """The upper part of a pile that is two runs with a gap between them."""
    pile = in_order(cards)
    if is_meld(pile) or len({card.suit for card in pile}) != 1:
        return None
    cuts = (cut for cut in range(len(pile)) if is_meld(pile[:cut]) and is_meld(pile[cut:]))
    return next((pile[cut:] for cut in cuts), None)


def named(cards: Iterable[Card]) -> str:
    """A pile by its cards, kept short: `7♥ 8♥ 9♥`, `3♠-9♠`."""
    pile = in_order(cards)
    if len(pile) <= 4:
        return spell(pile)
    return f"{pile[0]}-{pile[-1]}" if is_meld(pile) else f"{spell(pile[:2])} ... {spell(pile[-2:])}"


def lacks(cards: Iterable[Card]) -> str:
    """Why a pile is no meld, as a clause: `7♥ 8♥ needs a third card, 6♥ or 9♥`. Empty for a meld."""
    pile = in_order(cards)
    if not pile or is_meld(pile):
        return ""
    name = named(pile)
    if len(pile) == 1:
        return f"{name} needs two more cards"
    if len(pile) == 2 and (thirds := thirds_for(pile)):
        return f"{name} needs a third card, {listed(thirds, 'or')}"
    if _of_a_run(pile):
        return f"{name} {_gap(pile)}"
    if twin := next((card for card in pile if pile.count(card) > 1), None):
        return f"{name} holds more than one {twin}"
    for place, card in enumerate(pile):
        if is_meld(rest := pile[:place] + pile[place + 1 :]):
            return f"{card} does not belong with {named(rest)}"
    return f"{name} is neither of one rank nor of one suit"


def places(run: Pile) -> list[int]:
    """The ranks of cards that lie in order, an ace at the top counting 14."""
    return [HIGH_ACE if place and card.rank == ACE else card.rank for place, card in enumerate(run)]


def card_at(place: int, suit: Suit) -> Card:
    return Card(ACE if place == HIGH_ACE else place, suit)


@lru_cache(maxsize=4096)
def _is_meld(cards: Pile) -> bool:
    pile = in_order(cards)
    return len(pile) >= SHORTEST and (_of_a_set(pile) or (_of_a_run(pile) and not _missing(pile)))


def _of_a_set(pile: Pile) -> bool:
    return len({card.rank for card in pile}) <= 1 and len(set(pile)) == len(pile)


def _of_a_run(pile: Pile) -> bool:
    return len({card.suit for card in pile}) == 1 and len(set(places(pile))) == len(pile)


def _missing(run: Pile) -> list[Card]:
    held = places(run)
    return [card_at(place, run[0].suit) for place in range(held[0], held[-1]) if place not in held]


def thirds_for(pair: Pile) -> list[Card]:
    """The cards that would make a meld of two that lie in order."""
    first = pair[0]
    if _of_a_set(pair):
        near = [Card(first.rank, suit) for suit in Suit]
    else:
        low = places(pair)[0]
        near = [card_at(place, first.suit) for place in (low - 1, low + 1, low + 2) if ACE <= place <= HIGH_ACE]
    return [card for card in near if is_meld((*pair, card))]


def _gap(run: Pile) -> str:
    missing = _missing(run)
    if len(missing) <= 3:
        return f"needs {listed(missing)}"
    if {KING, ACE, 2} <= {card.rank for card in run}:
        return "is no run: a run never passes through the ace"
    return f"has {len(missing)} cards missing, from {missing[0]} to {missing[-1]}"
