"""What the network is told about a position, and about each card that it may choose. It is told no hidden card."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cardtui.engine import Suit
from cardtui.games.arrays import Array, members, size
from cardtui.games.hearts.batch import HEARTS, JACK, PENALTY_CARDS, QUEEN, HeartsBatch, penalties
from cardtui.games.tricks.card_sets import PACK, SUIT_BITS, SUITS

_OVER_THE_QUEEN = SUITS[Suit.SPADES] & -2 * QUEEN
_OVER_THE_JACK = SUITS[Suit.DIAMONDS] & -2 * JACK
_COUNT_SCALE = np.float32(1 / 4)
"""Counts of cards are scaled by this, so that they weigh about as much as a yes or a no."""
_ONE = np.uint16(1)


class Features(NamedTuple):
    """Each of the two tables has a row for each feature."""

    of_deals: Array
    of_cards: Array
    deal: Array
    """The deal that each card belongs to, in rising order."""
    cards: Array


def features(batch: HeartsBatch, choices: Array) -> Features:
    """Describe each deal for the seat to play, and each of the cards in `choices`."""
    out = PACK & ~(batch.played | batch.hand)
    deal, bits = members(choices)
    of_deals = np.vstack([_of_table(batch, out), of_hand(batch, batch.hand, out)])
    cards = 1 << bits
    return Features(of_deals, _of_cards(batch, out, deal, bits, cards), deal, cards)


def _table(flags: Sequence[Array | bool], counts: Sequence[Array], length: int) -> Array:
    table = np.empty((len(flags) + len(counts), length), np.float32)
    for row, values in zip(table, (*flags, *counts), strict=True):
        row[:] = values
    table[len(flags) :] *= _COUNT_SCALE
    return table


def _by_suit(sets: Array) -> Array:
    """Split the sets into four each, so that entry `4 * deal + suit` has that suit's ranks."""
    return sets.astype("<i8", copy=False).view("<u2")


def _of_table(batch: HeartsBatch, out: Array) -> Array:
    place = batch.place
    has_points = batch.taken & PENALTY_CARDS != 0
    scorers = has_points.sum(axis=0)
    another_may_shoot = (scorers == 1) & ~has_points[place]
    flags = [
        *(place == each for each in range(4)),
        batch.trick & QUEEN != 0,
        batch.trick & batch.jack != 0,
        out & QUEEN != 0,
        out & batch.jack != 0,
        scorers == 0,
        (scorers == 1) & has_points[place],
        another_may_shoot,
        another_may_shoot & (has_points.argmax(axis=0) == batch.taker) & (place > 0),
        another_may_shoot & has_points[place:].any(axis=0),
        batch.played == batch.trick,
    ]
    counts = [
        size(batch.hand),
        size(batch.trick & HEARTS),
        size(out & _OVER_THE_QUEEN),
        penalties(batch.played ^ batch.trick) * (scorers == 1) / 2,
        size(batch.played & HEARTS) * (scorers == 1),
        *np.bitwise_count(_by_suit(out)).reshape(-1, 4).T,
    ]
    return _table(flags, counts, len(out))


def of_hand(batch: HeartsBatch, hand: Array, out: Array) -> Array:
    """A hand's length in each suit, and how its lowest and highest cards stand among the cards that are `out`."""
    own, others = _by_suit(hand), _by_suit(out)
    without_lowest = own & (own - _ONE)
    over_own, over_others = _over(own), _over(others)
    of_suits = (own, others & ~own & (own - _ONE), others & ~without_lowest & (without_lowest - _ONE))
    length, under_lowest, under_second = map(np.bitwise_count, of_suits)
    by_suit = [
        length,
        under_lowest * (own != 0),
        under_second * (without_lowest != 0),
        np.bitwise_count(others & over_own) * (own != 0),
        np.bitwise_count(own & over_others),
    ]
    flags = [
        hand & QUEEN != 0,
        hand & batch.jack != 0,
        hand & _OVER_THE_QUEEN != 0,
        hand & batch.suit_led != 0,
        hand & batch.suit_led & (batch.highest - 1) != 0,
        *(own == 0).reshape(-1, 4).T,
    ]
    counts = [size(hand & (QUEEN - 1)), *(row for values in by_suit for row in values.reshape(-1, 4).T)]
    return _table(flags, counts, len(hand))


def _over(ranks: Array) -> Array:
    """The ranks over the highest of each set."""
    for shift in (1, 2, 4, 8):
        ranks = ranks | ranks >> shift
    return ~ranks


def _of_cards(batch: HeartsBatch, out: Array, deal: Array, bits: Array, cards: Array) -> Array:
    suit = bits // SUIT_BITS
    entry = 4 * deal + suit
    own, others = _by_suit(batch.hand)[entry], _by_suit(out)[entry]
    lower = (_ONE << (bits % SUIT_BITS).astype(np.uint16)) - _ONE
    out_in_suit, own_in_suit = np.bitwise_count(others), np.bitwise_count(own)
    out_under, own_under = np.bitwise_count(others & lower), np.bitwise_count(own & lower)
    follows = cards & batch.suit_led[deal] != 0
    is_highest = follows & (cards > batch.highest[deal]) if batch.place else True
    is_void = _by_suit(batch.voids).reshape(4, -1) != 0
    flags = [
        suit == Suit.SPADES,
        suit == Suit.HEARTS,
        suit == Suit.CLUBS,
        cards == QUEEN,
        cards & _OVER_THE_QUEEN != 0,
        cards == batch.jack,
        cards & _OVER_THE_JACK != 0 if batch.jack else False,
        is_highest,
        follows,
        out_under == 0,
        out_under == out_in_suit,
        own_under == 0,
        own_under == own_in_suit - 1,
        out_under / np.maximum(out_in_suit, 1, dtype=np.float32),
        is_void[batch.place + 1 :].sum(axis=0, dtype=np.uint8)[entry],
        is_void.sum(axis=0, dtype=np.uint8)[entry],
    ]
    out_under_lowest = np.bitwise_count(others & ~own & (own - _ONE))
    counts = [out_under, out_in_suit, own_under, own_in_suit, out_under_lowest, np.bitwise_count(lower)]
    return _table(flags, counts, len(cards))
