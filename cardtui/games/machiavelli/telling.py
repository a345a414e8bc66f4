"""Steps and turns in a player's words."""

from collections import Counter
from collections.abc import Iterable

from cardtui.engine import Card, Pile
from cardtui.engine.cards import spell
from cardtui.engine.words import count
from cardtui.games.machiavelli.melds import is_meld, named


def some(cards: Pile, most: int = 8) -> str:
    """The cards by name, or by number when they would fill the line."""
    return spell(cards) if len(cards) <= most else count(len(cards), "card")


def by_suit(cards: Iterable[Card]) -> Pile:
    return tuple(sorted(cards, key=lambda card: (card.suit, card.rank)))


def rebuilt(before: Iterable[Pile], after: Iterable[Pile]) -> int:
    """How many melds no longer lie together: one that has only grown, or been joined to another, is whole."""
    old, new = Counter(filter(is_meld, before)), Counter(after)
    room = [Counter(pile) for pile in (new - old).elements()]
    broken = 0
    for meld in sorted((old - new).elements(), key=len, reverse=True):
        cards = Counter(meld)
        homes = [home for home in room if cards <= home]
        if homes:
            min(homes, key=Counter.total).subtract(cards)
        else:
            broken += 1
    return broken


def step(cards: Pile, source: Pile | None, target: Pile | None) -> str:
    """What follows the verb: `7♥ from 4♥-8♥ onto 7♠ 7♦`. None stands for the hand, no cards for a new meld."""
    origin = f" from {named(source)}" if source and len(source) > len(cards) else ""
    if target is None:
        return f"{named(cards)} back"
    if target:
        return f"{named(cards)}{origin} onto {named(target)}"
    return f"{named(cards)}{origin} {'to' if source else 'as'} a new {'meld' if is_meld(cards) else 'pile'}"
