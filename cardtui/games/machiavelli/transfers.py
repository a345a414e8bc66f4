"""Which cards must go where to reach the solver's finished table, in few gestures."""

from collections import Counter
from itertools import permutations
from typing import NamedTuple

from cardtui.engine import Card, Pile
from cardtui.games.machiavelli.melds import is_meld, is_run, split_for
from cardtui.games.machiavelli.solver import Arrangement, regrouped
from cardtui.games.machiavelli.state import NEW, MachiavelliState, hand_of

CardsByPile = dict[str, Counter[Card]]


class Transfer(NamedTuple):
    source: str
    cards: Pile
    target: str
    """A pile's name. A meld that is not on the table yet has one that begins with `new`."""
    tail: Pile = ()
    """If the card is a twin that splits the target: the cards that leave the target to make a run with it."""


class _Meld(NamedTuple):
    """A meld to build."""

    cards: Pile
    twins: Pile = ()
    """The cards to drop into it afterwards, each of which splits it. They are in the order of the run."""


def transfers_to(view: MachiavelliState, goal: Arrangement) -> list[Transfer]:
    """What must move, in no particular order, except that the twins for one run are in the order of play."""
    hand = hand_of(view.turn)
    loose = {name: Counter(pile) for name, pile in view.melds.items() if name not in goal.kept}
    wants = {name: Counter(gain) for name, gain in goal.kept.items() if gain}
    there = Counter(card for name in loose for card in view[name])
    needed = Counter(card for pile in (*goal.made, *goal.kept.values()) for card in pile)
    wants[hand] = there - needed
    offers = {hand: needed - there}
    sources = [set(cards) for cards in (*loose.values(), *offers.values())]
    melds = [_Meld(cards) for cards in regrouped(goal.made, lambda meld: _sources_needed(meld, sources))]
    transfers = _transfers(melds, loose, offers, wants)

    # Two runs that meet in a pair of twins can be built as one, and then split with one drop.
    runs = [view[name] for name in loose if is_meld(view[name]) and is_run(view[name])]
    for twin in [card for run in runs for card in run[1:-1]]:
        if joined := _joined_at(twin, melds):
            other = _transfers(joined, loose, offers, wants)
            if len(other) <= len(transfers):
                melds, transfers = joined, other
    return _with_twins_swapped(view, transfers)


def _sources_needed(meld: Pile, sources: list[set[Card]]) -> int:
    """How many of the sources are needed to gather the meld's cards."""
    wanted, number = set(meld), 0
    while wanted:
        wanted -= max((wanted & source for source in sources), key=len)
        number += 1
    return number


def _joined_at(twin: Card, melds: list[_Meld]) -> list[_Meld] | None:
    """The melds, with one run in place of two that end and begin with this card. None if there are no such two."""
    for lower, upper in permutations(melds, 2):
        if lower.cards[-1] == twin == upper.cards[0]:
            run = lower.cards + upper.cards[1:]
            if split_for(run, twin) == upper.cards[1:]:
                others = list(melds)
                others.remove(lower)
                others.remove(upper)
                return [*others, _Meld(run, (*lower.twins, twin, *upper.twins))]
    return None


def _transfers(melds: list[_Meld], loose: CardsByPile, offers: CardsByPile, wants: CardsByPile) -> list[Transfer]:
    """Build each meld where most of it lies already, bring the rest in the largest groups, and add the twins."""
    homes = _homes(melds, loose)
    offers, wants = {**loose, **offers}, dict(wants)
    for home, meld in homes.items():
        there = loose.get(home, Counter())
        wants[home] = Counter(meld.cards) - there
        if there:
            offers[home] = there - Counter(meld.cards)
    transfers = []
    pending = _overlaps(offers, wants)
    while pending:
        source, cards, target, _ = transfer = pending.pop(0)
        left = tuple((offers[source] & wants[target]).elements())
        if len(left) == len(cards):
            transfers.append(transfer)
            offers[source], wants[target] = offers[source] - Counter(cards), wants[target] - Counter(cards)
        elif left:
            pending = sorted([*pending, Transfer(source, left, target)], key=lambda other: -len(other.cards))
    for home, (run, twins) in homes.items():
        # The highest twin goes first, so that the rest of the run stays in its pile.
        for twin in reversed(twins):
            source = next(name for name, offer in offers.items() if offer[twin])
            offers[source] = offers[source] - Counter((twin,))
            cut = run.index(twin) + 1
            transfers.append(Transfer(source, (twin,), home, tail=run[cut:]))
            run = run[:cut]
    return transfers


def _homes(melds: list[_Meld], loose: CardsByPile) -> dict[str, _Meld]:
    """The pile in which each meld is built. One card is too few, as the rest of its pile would be in the way."""
    unplaced = {f"{NEW}{number}": meld for number, meld in enumerate(melds)}
    homes: dict[str, _Meld] = {}
    for home, cards, name, _ in _overlaps(loose, {name: Counter(meld.cards) for name, meld in unplaced.items()}):
        if len(cards) > 1 and home not in homes and name in unplaced:
            homes[home] = unplaced.pop(name)
    return homes | unplaced


def _overlaps(offers: CardsByPile, wants: CardsByPile) -> list[Transfer]:
    """What each source could give each target, the largest first."""
    found = [
        Transfer(source, tuple((offer & want).elements()), target)
        for source, offer in offers.items()
        for target, want in wants.items()
        if not offer.keys().isdisjoint(want)
    ]
    return sorted(found, key=lambda transfer: -len(transfer.cards))


def _with_twins_swapped(view: MachiavelliState, transfers: list[Transfer]) -> list[Transfer]:
    """Save a move where a meld that gives and takes cards holds the twin of a card that makes a trip of its own.

    The meld's copy leaves with the cards that it gives, and the other copy comes with those that it takes.
    """
    splits = [transfer for transfer in transfers if transfer.tail]
    routes = {(source, target): cards for source, cards, target, tail in transfers if not tail}
    for source, target in list(routes):
        for name, meld in view.melds.items():
            if not {(source, target), (source, name), (name, target)} <= routes.keys():
                continue
            given = [card for (giver, _), cards in routes.items() if giver == name for card in cards]
            twins = routes[source, target]
            if is_meld(meld) and Counter(given) + Counter(twins) < Counter(meld):
                routes[name, target] += twins
                routes[source, name] += routes.pop((source, target))
    return [*(Transfer(source, cards, target) for (source, target), cards in routes.items()), *splits]
