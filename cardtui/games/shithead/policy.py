"""The quick policy of `hard`. It plays the trial games, and gives the first choice if the network does not.

Unlike `normal`, it collects good cards while the deck lasts, and parts with them slowly.
"""

from collections.abc import Mapping

from cardtui.engine import JACK, KING
from cardtui.games.shithead.packed import GAMBLING, NO_RANK, ONE, RANK_OF_BIT, SHIFT, SIZE, TAKING, Packer, Play
from cardtui.games.shithead.rules import FIVE, HAND, THREE, TWO, ShitheadRules

WEIGHTS: Mapping[str, int] = {
    # What each card in the pile adds to the score for taking it, by strength.
    "2": -10, "3": -7, "4": -5, "5": -5, "6": -6, "7": -5, "8": -1, "9": -1,
    "10": 10, "11": 2, "12": 3, "13": 6, "14": 10, "wild three or five": 8,
    # What the position adds. The pile is taken if the sum is above zero.
    "always": -12, "four cards of deck": 3, "deck nearly gone": -15, "saves a wild card": 13, "big hand": -3,
}  # fmt: skip
"""The policy's weights. `python -m benchmarks.shithead_tune` searches for better ones."""


class Policy:
    def __init__(self, rules: ShitheadRules, packer: Packer, weights: Mapping[str, int] = WEIGHTS) -> None:
        self.worth = [
            weights["wild three or five" if value in (THREE, FIVE) and value in rules.wild else str(value)]
            for value in packer.ranks
        ]
        self._take_bias = [
            weights["always"] + weights["four cards of deck"] * deck // 4 + weights["deck nearly gone"] * (deck < 5)
            for deck in range(len(rules.pack))
        ]
        self._saves_wild, self._big_hand = weights["saves a wild card"], weights["big hand"]
        self._gamble, self._first_wild = rules.gamble, packer.first_wild
        self._two, self._jack, self._king = (packer.ranks[value] for value in (TWO, JACK, KING))
        self._twos = packer.mask([TWO])
        fives_reverse = rules.reverse == FIVE
        self._five = packer.ranks[FIVE] if fives_reverse else NO_RANK
        self._middling = packer.mask([6, 7, 8]) if fives_reverse else 0

    def choose(self, held: int, fitting: int, pile: int, worth: int, deck: int) -> Play:
        """Choose a play when some held cards fit, given the pile, the worth of its cards and the size of the deck."""
        # Threes and fours can be played on a five, so once the deck is empty, slightly higher cards go first.
        lowest = (not deck and fitting & self._middling) or fitting
        rank = RANK_OF_BIT[(lowest & -lowest).bit_length()]
        if rank == self._five and fitting & self._twos:
            rank = self._two
        number = held >> SHIFT[rank] & 7
        wild, big = rank >= self._first_wild, held & SIZE > HAND
        if not deck:
            spare = (wild or (big and rank >= self._king)) and held != ONE[rank] * number
            return rank, 1 if spare else number
        if pile and worth + self._take_bias[deck] + wild * self._saves_wild + big * self._big_hand > 0:
            return TAKING
        if rank < self._jack:
            return rank, number
        # Any card starts a pile, so the deck's will do, and the good one stays in hand.
        return GAMBLING if self._gamble and not pile else (rank, 1)
