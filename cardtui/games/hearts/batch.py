"""The rules of Hearts for many deals at once, which is how the search plays its trial hands."""

import numpy as np

from cardtui.engine import Suit
from cardtui.games.arrays import Array, size
from cardtui.games.hearts import scoring
from cardtui.games.hearts.scoring import ALL_POINTS, JACK_POINTS, QUEEN_POINTS
from cardtui.games.tricks.batch import Batch, any_of
from cardtui.games.tricks.card_sets import SUITS, bit_of

HEARTS = SUITS[Suit.HEARTS]
QUEEN, JACK, FIRST_LEAD = map(bit_of, (scoring.QUEEN_OF_SPADES, scoring.JACK_OF_DIAMONDS, scoring.TWO_OF_CLUBS))
PENALTY_CARDS = HEARTS | QUEEN
_OTHERS_WEIGHT = 0.6
"""With 1, only the difference from the others would count. With 0, only a seat's own points would."""


class HeartsBatch(Batch):
    def __init__(self, hands: Array, taken: Array, voids: Array, leader: Array, counts_jack: bool) -> None:
        super().__init__(hands, taken, voids, leader)
        self.jack = JACK if counts_jack else 0
        """The set that holds J♦ if it scores, and is otherwise empty."""

    @classmethod
    def dealt(cls, hands: Array, counts_jack: bool) -> "HeartsBatch":
        """The deals before their first trick."""
        nothing = np.zeros_like(hands)
        return cls(hands, nothing, nothing, (hands & FIRST_LEAD).argmax(axis=0), counts_jack)

    def legal(self) -> Array:
        is_first_trick = self.played[0] == self.trick[0]
        if self.place:
            return any_of(self.following_suit(), ~PENALTY_CARDS) if is_first_trick else self.following_suit()
        if is_first_trick:
            return self.hand & FIRST_LEAD
        return any_of(self.hand, np.where(self.played & PENALTY_CARDS, -1, ~HEARTS))

    def points(self) -> Array:
        """Each seat's points so far."""
        taken = self.by_seat(self.taken)
        points = penalties(taken)
        points = np.where(points.max(axis=0) == ALL_POINTS, ALL_POINTS - points, points)
        return np.asarray(points + JACK_POINTS * (taken & self.jack != 0))


def penalties(cards: Array) -> Array:
    return np.asarray(size(cards & HEARTS) + QUEEN_POINTS * (cards & QUEEN != 0))


def after_passing(hands: Array, passed: Array, seats_along: int) -> Array:
    return np.asarray(hands & ~passed | np.roll(passed, seats_along, axis=0))


def against_the_others(points: Array) -> Array:
    """Each seat's points, less a share of the table's mean. So a moon is a gain, and not only a hand without loss."""
    return np.asarray(points - _OTHERS_WEIGHT * points.mean(axis=0))
