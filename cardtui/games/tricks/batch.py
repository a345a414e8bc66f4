"""Many deals of a game of tricks, played side by side in arrays. All of them have had equally many cards played."""

from __future__ import annotations

from copy import copy
from typing import Self

import numpy as np

from cardtui.games.arrays import Array, size
from cardtui.games.tricks.card_sets import SUIT_BITS, SUITS

PLACES = np.arange(4)[:, None]
_SUITS = np.array(SUITS)


class Batch:
    """Each array has a column for each deal, and holds sets of cards.

    The rows of `hands`, `taken` and `voids` are the places in the present trick, so row 0 is the leader's.
    """

    def __init__(self, hands: Array, taken: Array, voids: Array, leader: Array) -> None:
        """The rows are given by seat. Here seats are counted from 0."""
        self.hands, self.taken, self.voids = hands, taken, voids
        self.leader = np.zeros_like(leader)
        self.played = np.bitwise_or.reduce(taken)
        self._begin_trick(leader)

    def _begin_trick(self, leading_place: Array) -> None:
        order = (PLACES + leading_place) % 4 * len(leading_place) + np.arange(len(leading_place))
        self.hands, self.taken, self.voids = (rows.ravel()[order] for rows in (self.hands, self.taken, self.voids))
        self.leader = (self.leader + leading_place) % 4
        self.place = 0
        """How many cards the trick has, which is also the row of the seat to play."""
        nothing = np.zeros_like(self.played)
        self.trick, self.suit_led, self.highest, self.taker = nothing, nothing, nothing, nothing

    @property
    def hand(self) -> Array:
        return np.asarray(self.hands[self.place])

    @property
    def turn(self) -> Array:
        return np.asarray((self.leader + self.place) % 4)

    @property
    def is_over(self) -> bool:
        return not self.hand[0]

    def by_seat(self, rows: Array) -> Array:
        """Put rows that are in the order of this trick into the order of the seats."""
        return np.take_along_axis(rows, (PLACES - self.leader) % 4, axis=0)

    def following_suit(self) -> Array:
        """The cards of the suit led, or the whole hand if it has none."""
        return any_of(self.hand, self.suit_led)

    def play(self, cards: Array) -> None:
        """Play one card in each deal."""
        place = self.place
        if not place:
            self.suit_led = _SUITS[size(cards - 1) // SUIT_BITS]
        follows = cards & self.suit_led != 0
        is_highest = follows & (cards > self.highest)
        self.highest = np.where(is_highest, cards, self.highest)
        self.taker = np.where(is_highest, place, self.taker)
        self.hands[place] ^= cards
        self.voids[place] |= self.suit_led * ~follows
        self.trick, self.played = self.trick | cards, self.played | cards
        self.place += 1
        if self.place == 4:
            self.taken |= self.trick * (self.taker == PLACES)
            self._begin_trick(self.taker)

    def take(self, deals: Array) -> Self:
        """A batch of these deals, which may be repeated."""
        chosen = copy(self)
        for name, value in vars(self).items():
            if isinstance(value, np.ndarray):
                setattr(chosen, name, value.take(deals, axis=-1))
        return chosen


def any_of(hands: Array, wanted: Array | int) -> Array:
    """The wanted cards of each hand, or the whole hand if it has none of them."""
    some = hands & wanted
    return np.where(some != 0, some, hands)
