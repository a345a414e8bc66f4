"""Cards as bare numbers, for trial games: many times quicker than going through the rules.

A rank is its place in `by_worth`. A hand or the pile is packed into one integer: six bits for how many cards
it holds, then three bits for each rank. So packed cards add and subtract, one mask picks out the cards that fit,
and the lowest bit left is the card that `normal` would play.
"""

from collections.abc import Iterable

from cardtui.engine import Card, Move
from cardtui.engine.cards import strength
from cardtui.games.shithead.opponents import by_worth
from cardtui.games.shithead.rules import EIGHT, THREE, ShitheadRules
from cardtui.games.shithead.state import ShitheadState

NO_RANK = 13
SIZE = 63
SHIFT = tuple(6 + 3 * rank for rank in range(NO_RANK + 1))
ONE = tuple((1 << shift) + 1 for shift in SHIFT)
RANK_OF_BIT = tuple((length - 7) // 3 for length in range(SHIFT[NO_RANK] + 1))

Play = tuple[int, int]
"""A rank and a number of cards. With no cards, it is `TAKING`, `GAMBLING` or `TURNING_UP`."""
TAKING, GAMBLING, TURNING_UP = (-1, 0), (-2, 0), (-3, 0)


class Packer:
    """Converts cards to packed numbers under one choice of house rules."""

    def __init__(self, rules: ShitheadRules) -> None:
        self.rules = rules
        order = by_worth(rules)
        self.ranks = {value: rank for rank, value in enumerate(order)}
        """The packed rank of each strength."""
        self.first_wild = len(order) - len(rules.wild)
        self.skipping = self.ranks[EIGHT] if rules.eights_skip else NO_RANK
        self.invisible = self.ranks[THREE] if rules.threes_invisible else NO_RANK
        self.fit = [self.mask(value for value in order if not top or rules.goes_on(value, top)) for top in (*order, 0)]
        """A mask of the ranks that go on each rank. The last mask is for an empty pile."""

    def mask(self, strengths: Iterable[int]) -> int:
        return sum(7 << SHIFT[self.ranks[value]] for value in strengths)

    def rank(self, card: Card | None) -> int:
        return self.ranks[strength(card)] if card else NO_RANK

    def packed(self, cards: Iterable[Card]) -> int:
        return sum(ONE[self.rank(card)] for card in cards)

    def pile(self, state: ShitheadState) -> tuple[int, int, int, int, int]:
        """The pile's cards, the rank in force, the top rank, and the runs of the top rank and the rank in force."""
        in_force, top = self.rank(self.rules.in_force(state)), self.rank(state.top("pile"))
        return self.packed(state["pile"]), in_force, top, self.rules.on_top(state), self.rules.in_force_run(state)

    def play_of(self, move: Move) -> Play:
        if move.cards:
            return self.rank(move.cards[0]), len(move.cards)
        return TAKING if move.action else GAMBLING if move.source == "deck" else TURNING_UP


def best_face_up(hand: int, up: int) -> tuple[int, int]:
    """The hand and the face-up cards after `normal` has swapped."""
    rest, best = hand + up, 0
    for _ in range(up & SIZE):
        card = ONE[RANK_OF_BIT[rest.bit_length()]]
        rest, best = rest - card, best + card
    return rest, best
