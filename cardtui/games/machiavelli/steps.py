"""From the solver's finished table to a short list of moves that a person can follow."""

from collections import Counter
from typing import NamedTuple

from cardtui.engine import Card, Move, Pile
from cardtui.engine.cards import without
from cardtui.games.machiavelli.draft import Draft
from cardtui.games.machiavelli.melds import is_meld
from cardtui.games.machiavelli.solver import Arrangement, regrouped
from cardtui.games.machiavelli.state import NEW, MachiavelliState

CardsByPile = dict[str, Counter[Card]]


class _Transfer(NamedTuple):
    source: str
    cards: Pile
    target: str
    """A pile's name. A meld that has no name yet is called `new` and a number."""


def moves_to(view: MachiavelliState, goal: Arrangement) -> tuple[Move, ...]:
    """The moves that reach the goal, followed by `end`."""
    draft = Draft(view)
    loose = {name: Counter(pile) for name, pile in view.melds.items() if name not in goal.kept}
    wants = {name: Counter(gain) for name, gain in goal.kept.items() if gain}
    there = Counter(card for name in loose for card in view[name])
    needed = Counter(card for pile in (*goal.made, *goal.kept.values()) for card in pile)
    wants[draft.own] = there - needed
    offers = {draft.own: needed - there}
    sources = [set(cards) for cards in (*loose.values(), *offers.values())]
    made = regrouped(goal.made, lambda meld: _sources_needed(meld, sources))
    _play(draft, _transfers(made, loose, offers, wants))
    return draft.turn()


def _sources_needed(meld: Pile, sources: list[set[Card]]) -> int:
    """How many of the sources are needed to gather the meld's cards."""
    wanted, number = set(meld), 0
    while wanted:
        wanted -= max((wanted & source for source in sources), key=len)
        number += 1
    return number


def _transfers(made: list[Pile], loose: CardsByPile, offers: CardsByPile, wants: CardsByPile) -> list[_Transfer]:
    """Build each meld where most of it lies already, then bring the rest in the largest groups."""
    unplaced = {f"{NEW}{number}": Counter(meld) for number, meld in enumerate(made)}
    offers, wants = {**loose, **offers}, dict(wants)
    housed = set()
    for home, cards, meld in _overlaps(loose, unplaced):
        if home not in housed and meld in unplaced:
            housed.add(home)
            offers[home] = offers[home] - Counter(cards)
            wants[home] = unplaced.pop(meld) - Counter(cards)
    wants.update(unplaced)
    transfers = []
    pending = _overlaps(offers, wants)
    while pending:
        source, cards, target = transfer = pending.pop(0)
        left = tuple((offers[source] & wants[target]).elements())
        if len(left) == len(cards):
            transfers.append(transfer)
            offers[source], wants[target] = offers[source] - Counter(cards), wants[target] - Counter(cards)
        elif left:
            pending = sorted([*pending, _Transfer(source, left, target)], key=lambda other: -len(other.cards))
    return transfers


def _overlaps(offers: CardsByPile, wants: CardsByPile) -> list[_Transfer]:
    """What each source could give each target, the largest first."""
    found = [
        _Transfer(source, tuple((offer & want).elements()), target)
        for source, offer in offers.items()
        for target, want in wants.items()
        if not offer.keys().isdisjoint(want)
    ]
    return sorted(found, key=lambda transfer: -len(transfer.cards))


def _play(draft: Draft, transfers: list[_Transfer]) -> None:
    """Play the transfers. Finish one meld before starting the next, and leave as few piles broken as possible."""
    names: dict[str, str] = {}
    last = ""

    def awkwardness(transfer: _Transfer) -> tuple[bool, bool, int, int]:
        source, cards, target = transfer
        gives, gets = draft.melds.get(source, ()), draft.melds.get(names.get(target, target), ())
        damage = _is_broken(without(gives, cards)) - _is_broken(gives) if gives else 0
        if target != draft.own:
            damage += _is_broken(gets + cards) - _is_broken(gets)
        uncleared = target != draft.own and any(other.source == target for other in transfers)
        return uncleared, target != last, damage, -len(cards)

    while transfers:
        source, cards, last = transfer = min(transfers, key=awkwardness)
        transfers.remove(transfer)
        names[last] = draft.move(source, cards, names.get(last, NEW if last.startswith(NEW) else last))


def _is_broken(pile: Pile) -> bool:
    return bool(pile) and not is_meld(pile)
