"""Steps and turns in a player's words."""

from collections import Counter
from collections.abc import Iterable

from cardtui.engine import Card, Move, Pile
from cardtui.engine.cards import spell
from cardtui.engine.words import count
from cardtui.games.machiavelli.melds import is_meld, named
from cardtui.games.machiavelli.state import NEW, MachiavelliState, hand_of, on_table


def some(cards: Pile, most: int = 8) -> str:
    """The cards by name, or by number when they would fill the line."""
    return spell(cards) if len(cards) <= most else count(len(cards), "card")


def by_suit(cards: Iterable[Card]) -> Pile:
    return tuple(sorted(cards, key=lambda card: (card.suit, card.rank)))


def rebuilt(before: Iterable[Pile], after: Iterable[Pile]) -> int:
    """How many melds were taken apart. A meld that has only grown, or been joined to another, does not count."""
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


def has_twins(view: MachiavelliState, cards: Pile, source: str) -> bool:
    """Whether a copy of one of these cards lies in another pile that the player could take it from."""
    piles = {**view.melds, hand_of(view.turn): view.hand}
    return any(card in pile for name, pile in piles.items() if name != source for card in cards)


def step(state: MachiavelliState, move: Move, name_the_source: bool = False) -> tuple[str, str]:
    """One step of a turn, as a verb and the words that follow it: `move` and `7♥ from 4♥-8♥ onto 7♠ 7♦`."""
    cards, from_table = named(move.cards), on_table(move.source)
    takes_back = move.target != NEW and not on_table(move.target)
    splits = from_table and len(state[move.source]) > len(move.cards)
    origin = f" from {source_of(state, move)}" if name_the_source or (splits and not takes_back) else ""
    if takes_back:
        return "take", f"{cards} back{origin}"
    verb = "move" if from_table else "lay"
    if target := state[move.target]:
        return verb, f"{cards}{origin} onto {named(target)}"
    return verb, f"{cards}{origin} {'to' if from_table else 'as'} a new {'meld' if is_meld(move.cards) else 'pile'}"


def source_of(state: MachiavelliState, move: Move) -> str:
    if not on_table(move.source):
        return "your hand"
    if len(state[move.source]) > len(move.cards):
        return named(state[move.source])
    return "its own pile" if len(move.cards) == 1 else "their own pile"
