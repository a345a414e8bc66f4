"""What a build does to its suit, as clauses that name the cards.

The solver decides whether a move is good. These look for a cause that a player can check in the suit view.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from cardtui.engine import ACE, KING, Card, Pile, State, Suit
from cardtui.engine.cards import RANK_PLURALS
from cardtui.engine.words import listed
from cardtui.games.zodiac.backward_search import CELLS
from cardtui.games.zodiac.blockage import blockage
from cardtui.games.zodiac.rules import RING, second_phase
from cardtui.games.zodiac.solver import verdict
from cardtui.games.zodiac.suit_cards import SuitCards, plural
from cardtui.games.zodiac.turns import clash, shapes_of

_MOST_NAMED = 3


class Shortage(NamedTuple):
    """Loose cards of which at least `left_over` can find no pile, and the clause that says why."""

    cards: Pile
    left_over: int
    clause: str


def named(cards: Sequence[Card], most: int = _MOST_NAMED) -> str:
    """Cards of one suit, as in `both sevens and 8♠`. Any beyond about `most` ranks are only counted."""
    copies = list(Counter(cards).items())
    names = [f"both {RANK_PLURALS[card.rank]}" if number > 1 else str(card) for card, number in copies]
    if len(names) > most:
        names[most - 1 :] = [f"{sum(number for _, number in copies[most - 1 :])} more"]
    return listed(names)


def harm(before: State, after: State, verb: str) -> str:
    """Why a suit is worse off after one move. `verb` is "is" for a move in question, and "was" for one that is made."""
    had, has = verdict(before), verdict(after)
    part, plan = has.most_worsened(had)
    if len(part.suits) > 1:
        return "the piles of mixed suits then block each other"
    suit = part.suits[0]
    if plan.cells > CELLS and (blocked := blocked_cards(after, suit)):
        return blocked
    pile = next((name for name in RING if len(after[name]) > len(before[name])), "")
    kept, old, new = had.kept(suit), SuitCards.of(before, suit), SuitCards.of(after, suit)
    if pile and not second_phase(after):
        for cards, left_over, clause in shortages(old, new, pile, verb):
            # A shortage is no news if these cards had to have as many cells anyway.
            if sum(card in cards for card in kept) < left_over:
                return clause
        plan_was = {name: had.to_build_on(name) for name in old.piles}
        if spoilt := _turn_ruled_out(old, new, plan_was) or _wrong_use(new.piles[pile][-1], pile, plan_was, verb):
            return spoilt
    if left_out := sorted((Counter(has.kept(suit)) - Counter(kept)).elements()):
        return f"the best way to build the rest then leaves out {named(left_out)}"
    return f"more than {CELLS} {plural(suit)} then find no pile"


def blocked_cards(state: State, suit: Suit) -> str:
    """What keeps a suit from going home however many cells it has, or "" if nothing does."""
    if shapes := clash(SuitCards.of(state, suit).shapes):
        return shapes
    stuck = [f"{wanted} under {cover}" for wanted, cover in dict.fromkeys(blockage(state, suit))]
    return f"the {plural(suit)} get stuck with {listed(stuck)}" if stuck else ""


def _turn_ruled_out(before: SuitCards, after: SuitCards, plan: Mapping[str, Pile]) -> str:
    """A shape that the move has made may rule out one that the best plan was going to use."""
    planned = {name: (*pile, *plan[name]) for name, pile in before.piles.items()}
    made = [shape for shape in after.shapes if shape not in before.shapes]
    for new, needed in product(made, shapes_of(planned.values(), before.suit)):
        if not new.clashes_with(needed) or needed in before.shapes:
            continue
        for name, pile in planned.items():
            for end in range(len(before.piles[name]), len(pile)):
                if pile[: end + 1][-len(needed.cards) :] == needed.cards:
                    return f"{new} rules out {needed}, the way out for {named(pile[end:], most=2)}"
    return ""


def _wrong_use(card: Card, pile: str, plan: Mapping[str, Pile], verb: str) -> str:
    """The best plan had another use for the pile, or for the card."""
    if others := plan[pile]:
        return f"that pile {verb} needed to go {'up' if others[0] > card else 'down'}, for {named(others)}"
    following = max((cards[cards.index(card) + 1 :] for cards in plan.values() if card in cards), key=len, default=())
    return f"{card} {verb} needed elsewhere, as the way out for {named(following)}" if following else ""


def shortages(before: SuitCards, after: SuitCards, pile: str, verb: str) -> Iterator[Shortage]:
    """What a player could see to be short of piles after a build on `pile`, the plainest first."""
    was_stranded = before.stranded
    if cut_off := tuple(card for card in after.stranded if card not in was_stranded):
        if all(before.ways_out(card) == [pile] for card in cut_off):
            clause = f"that pile {verb} the only way out for {named(cut_off)}"
        else:
            clause = f"no pile can then reach {named(cut_off)}"
        yield Shortage(cut_off, len(cut_off), clause)
    yield from _too_few_places(after)
    yield from _rivals(after)


def _too_few_places(cards: SuitCards) -> Iterator[Shortage]:
    """Each card needs a neighbour of its own to lie on. Every second rank competes for those in between."""
    stranded = cards.stranded
    loose = [card for card in cards.loose if card not in stranded]
    places = sorted([*loose, *(pile[-1] for pile in cards.piles.values())])
    for length in range(1, _MOST_NAMED + 1):
        for first in range(ACE, KING + 1):
            ranks = range(first, first + 2 * length, 2)
            needy = tuple(card for card in loose if card.rank in ranks)
            near = [place for place in places if any(abs(place.rank - card.rank) == 1 for card in needy)]
            if len(needy) > len(near):
                yield Shortage(needy, len(needy) - len(near), f"{named(needy)} then have only {named(near)} to go on")


def _rivals(cards: SuitCards) -> Iterator[Shortage]:
    """A pile can go up or down, but not both, unless a loose twin of its top card lets it come back."""
    for name, pile in cards.piles.items():
        top = pile[-1]
        dependent = tuple(card for card in cards.loose if cards.ways_out(card) == [name])
        below, above = [card for card in dependent if card < top], [card for card in dependent if card > top]
        if below and above and top not in cards.loose:
            clause = f"{below[-1]} and {above[0]} then both need the {top} pile, which can go only one way"
            yield Shortage(dependent, min(len(below), len(above)), clause)
