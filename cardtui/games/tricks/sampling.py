"""Dealing the hidden cards to the other three seats, in every way that suits what is known."""

from collections.abc import Sequence

import numpy as np

from cardtui.games.arrays import Array


def sample_hands(
    hidden: int, sizes: Sequence[int], possible: Sequence[int], number: int, generator: np.random.Generator
) -> Array | None:
    """A row of hands for each of three seats, given each hand's size and the set of cards that it may hold.

    Every deal that fits is equally likely. If none fits, the result is None.
    """
    cards = [1 << bit for bit in range(hidden.bit_length()) if hidden >> bit & 1]
    allowed = np.array([[bool(card & each) for each in possible] for card in cards])
    ways = _ways_to_deal(allowed, sizes)
    first, second = np.full(number, sizes[0] + 1), np.full(number, sizes[1] + 1)
    if not ways[-1][first[0], second[0]]:
        return None
    hands = np.zeros((3, number), np.int64)
    for n in reversed(range(len(cards))):
        lot = generator.random(number) * ways[n + 1][first, second]
        to_first = ways[n][first - 1, second] * allowed[n, 0]
        to_second = ways[n][first, second - 1] * allowed[n, 1]
        seat = (lot >= to_first).astype(np.int64) + (lot >= to_first + to_second)
        hands[seat, np.arange(number)] |= cards[n]
        first, second = first - (seat == 0), second - (seat == 1)
    return hands


def _ways_to_deal(allowed: Array, sizes: Sequence[int]) -> list[Array]:
    """`ways[n][a + 1, b + 1]` counts the deals of the first n cards that give a to one seat and b to the next."""
    ways = [np.zeros((sizes[0] + 2, sizes[1] + 2))]
    ways[0][1, 1] = 1
    for to_first, to_second, to_third in allowed:
        before = ways[-1]
        after = before * to_third
        after[1:] += before[:-1] * to_first
        after[:, 1:] += before[:, :-1] * to_second
        ways.append(after)
    return ways
