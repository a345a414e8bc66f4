"""The shuffle behind Microsoft's FreeCell deals, as FreeCell Pro extends it. Never change it."""

from cardtui.engine import ACE, KING, Card, Pile, Suit

WELL_KNOWN = range(1, 2**33)
"""The deal numbers that it serves."""


def well_known_shuffle(number: int) -> Pile:
    """The cards in the order in which they are dealt."""
    suits = (Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES)
    left = [Card(rank, suit) for rank in range(ACE, KING + 1) for suit in suits]
    dealt, seed = [], number % 2**32
    while left:
        seed = (214013 * seed + 2531011) % 2**32
        place = _chance(seed, number) % len(left)
        dealt.append(left[place])
        left[place] = left[-1]
        left.pop()
    return tuple(dealt)


def _chance(seed: int, number: int) -> int:
    high_bits = seed >> 16
    if number >= 2**32:
        return high_bits + 1
    if number >= 2**31:
        return high_bits % 2**15 + 2**15
    return high_bits % 2**15
