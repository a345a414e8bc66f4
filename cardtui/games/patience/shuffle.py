"""The well-known shuffle, which every patience with one deck uses."""

from cardtui.engine import ACE, KING, Card, Pile, Suit

MICROSOFT_DEALS = range(1, 2**33)
"""The deal numbers that `microsoft_shuffle` deals."""


def microsoft_shuffle(number: int) -> Pile:
    """The cards in the order of Microsoft's FreeCell deals, as FreeCell Pro extends them. Never change this."""
    suits = (Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES)
    left = [Card(rank, suit) for rank in range(ACE, KING + 1) for suit in suits]
    dealt, seed = [], number % 2**32
    while left:
        seed = (214013 * seed + 2531011) % 2**32
        place = _random_number(seed, number) % len(left)
        dealt.append(left[place])
        left[place] = left[-1]
        left.pop()
    return tuple(dealt)


def _random_number(seed: int, number: int) -> int:
    high_bits = seed >> 16
    if number >= 2**32:
        return high_bits + 1
    if number >= 2**31:
        return high_bits % 2**15 + 2**15
    return high_bits % 2**15
