"""Which cards could help to kill each king, worked out on the bit masks of `positions`.

A rank takes four bits of a mask, one for each suit, so a shift by four bits is a step of one rank.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np

from cardtui.engine import KING, Card, Suit
from cardtui.games.arrays import Array
from cardtui.games.kings.positions import CARDS, FITTING, STAGES, mask
from cardtui.games.kings.rules import Kill, link


def cards_of(ranks: Iterable[int], suits: Iterable[Suit] = Suit) -> int:
    """The mask of these ranks in these suits. Ranks that no card in the deck has are left out."""
    return mask(Card(rank, suit) for rank in ranks if 0 < rank < KING for suit in suits)


def by_column(values: Callable[[Card], object]) -> Array:
    """A table of something that depends on a column's last card, with zeros for a dead column."""
    living = np.repeat(np.array([values(last) for last in CARDS]), len(STAGES), axis=0)
    return np.concatenate([living, np.zeros_like(living[:1])])


def _run_lengths(kill: Kill) -> Array:
    lengths = [length if plan is kill else 1 for plan, length in STAGES] * len(CARDS)
    return np.asarray(np.array([*lengths, 0]) * by_column(lambda last: last.rank != KING))


def _carrying_on(kill: Kill) -> Array:
    linked = by_column(lambda last: mask(card for card in CARDS if card.rank != KING and link(last, card) is kill))
    return np.array([np.where(_run_lengths(kill) >= length, linked, 0) for length in range(1, kill.needs)])


_ONE_OF_EACH_RANK = cards_of(range(KING), [Suit.SPADES])
_RANK_STEPS = (4, 8, 16, 32)
_CARRYING_ON = {kill: _carrying_on(kill) for kill in Kill}
"""For runs of at least one card, two cards and so on: the cards that would carry on a column's run."""
_RANK_RUN = by_column(lambda last: cards_of([last.rank], [Suit.SPADES])) * _run_lengths(Kill.RANK)
PLANNED = np.bitwise_or.reduce([_CARRYING_ON[kill][1] for kill in Kill])
"""For each column, the cards that would carry on a run of two or more."""
NOT_HIGHER = by_column(lambda last: cards_of(range(last.rank + 1)))


class Prospects(NamedTuple):
    """The cards that lie in a run which a column's last cards and the reserve could make, by what the run lacks.

    A card of the deck counts as if it had been drawn. So those in `complete` would make a kill possible.
    """

    complete: Array
    one_short: Array
    two_short: Array


def rank_prospects(columns: Array, reserve: Array, deck: Array) -> Prospects:
    """The prospects of three of a rank."""
    at_hand = _count_by_rank(reserve) + _RANK_RUN[columns]
    possible = _ranks_with(at_hand + _count_by_rank(deck), Kill.RANK.needs) & NOT_HIGHER[columns]
    three, two, one = (_ranks_with(at_hand, cards) & possible for cards in (3, 2, 1))
    return Prospects(three | (two & deck), two | (one & deck), one | (possible & deck))


def falling_prospects(kill: Kill, columns: Array, reserve: Array) -> Prospects:
    """The prospects of four of a suit, or of five of alternating colour."""
    # `after[n]` holds the cards that n cards could come before, and `before[n]` those that n cards could follow.
    after, before = [FITTING[columns]], [np.full_like(reserve, -1)]
    for carrying_on in _CARRYING_ON[kill]:
        lower, higher = _lower(after[-1] & reserve), _higher(before[-1] & reserve)
        if kill is Kill.COLOUR:
            lower, higher = _other_colour(lower), _other_colour(higher)
        after.append(lower | carrying_on[columns])
        before.append(higher)

    def in_run_of(length: int) -> Array:
        cards = after[length - 1].copy()
        for place in range(length - 1):
            cards |= after[place] & before[length - 1 - place]
        return np.asarray(cards)

    return Prospects(in_run_of(kill.needs), in_run_of(kill.needs - 1), in_run_of(kill.needs - 2))


def _lower(cards: Array) -> Array:
    """Every card that is lower than one of these, and of its suit."""
    result = cards >> _RANK_STEPS[0]
    for step in _RANK_STEPS:
        result |= result >> step
    return result


def _higher(cards: Array) -> Array:
    """Every card that is higher than one of these, and of its suit."""
    result = cards << _RANK_STEPS[0]
    for step in _RANK_STEPS:
        result |= result << step
    return result


def _other_colour(cards: Array) -> Array:
    """Every card that has the rank of one of these, and the other colour."""
    black = (cards | cards >> 3) & _ONE_OF_EACH_RANK
    red = (cards >> 1 | cards >> 2) & _ONE_OF_EACH_RANK
    return np.asarray(black * 0b0110 | red * 0b1001)


def _count_by_rank(cards: Array) -> Array:
    """Each rank's four bits, turned into the number of its cards."""
    return np.asarray(sum(cards >> int(suit) & _ONE_OF_EACH_RANK for suit in Suit))


def _ranks_with(counts: Array, least: int) -> Array:
    """All cards of the ranks whose count is at least `least`. Such a count is the one to carry into the fourth bit."""
    carried = counts + (8 - least) * _ONE_OF_EACH_RANK
    return np.asarray((carried >> 3 & _ONE_OF_EACH_RANK) * 0b1111)
