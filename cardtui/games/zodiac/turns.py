"""The two shapes of pile that rule each other out. A player can spot them in the suit view, with no search.

A suit's foundations pass each other once. Below that point the rising one takes its card of each rank first, and above
it the falling one does. A pile that turns down, like 7 8 7, needs the rising foundation to take the first seven, and a
pile that turns up needs the opposite. A step that is built twice in the same direction needs them to pass just there.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from cardtui.engine import ACE, KING, Card, Pile, Suit
from cardtui.engine.cards import spell
from cardtui.engine.words import listed
from cardtui.games.zodiac.rules import neighbours

_BELOW_ALL, _ABOVE_ALL = ACE - 1, KING + 1


class Shape(NamedTuple):
    """A turn of three cards, or a step of two that is built twice. The foundations must pass between two ranks."""

    cards: Pile
    above: int
    below: int

    @property
    def is_turn(self) -> bool:
        return len(self.cards) == 3

    def clashes_with(self, other: "Shape") -> bool:
        return self.above >= other.below or other.above >= self.below

    def __str__(self) -> str:
        if self.is_turn:
            return f"the turn {spell(self.cards)}"
        return f"a second {self.cards[1]} on {self.cards[0]}"


def shapes_of(piles: Iterable[Pile], suit: Suit) -> list[Shape]:
    shapes, steps = [], Counter[tuple[Card, Card]]()
    for pile in piles:
        for n, (lower, upper) in enumerate(pairwise(pile)):
            if lower.suit is not suit or not neighbours(lower, upper):
                continue
            steps[lower, upper] += 1
            if pile[n + 2 : n + 3] == (lower,):
                between = (lower.rank, _ABOVE_ALL) if upper > lower else (_BELOW_ALL, lower.rank)
                shapes.append(Shape(pile[n : n + 3], *between))
    return shapes + [Shape(step, min(step).rank, max(step).rank) for step, times in steps.items() if times > 1]


def clash(shapes: Sequence[Shape], briefly: bool = False) -> str:
    """A clause that names two shapes which cannot both unwind, or "" if there are none."""
    pair = next(((one, other) for one, other in combinations(shapes, 2) if one.clashes_with(other)), None)
    if pair is None:
        return ""
    one, other = pair
    if briefly:
        return f"{one} blocks {other}"
    if not (one.is_turn and other.is_turn):
        return f"{one} and {other} block each other"
    low, high = sorted((one.cards, other.cards))
    return f"{spell(low)} and {spell(high)} cannot both unwind, as a low turn up blocks a high turn down"


def warning(shapes: Sequence[Shape], suit: Suit) -> str:
    """A sentence on the turns that would clash with these shapes, or "" if none would."""
    above = max((shape.above for shape in shapes), default=_BELOW_ALL)
    below = min((shape.below for shape in shapes), default=_ABOVE_ALL)
    turns = [f"up below {Card(above, suit)}"] if above > ACE else []
    if below < KING:
        turns.append(f"down above {Card(below, suit)}")
    return f"Do not turn {listed(turns, 'or')}." if turns else ""
