"""Trial deals that suit all that the seat to move has seen: the cards played, the suits shown out of, and the pass."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from cardtui.engine import Suit
from cardtui.games.arrays import Array
from cardtui.games.hearts.batch import HEARTS, PENALTY_CARDS, HeartsBatch
from cardtui.games.hearts.rules import HeartsRules
from cardtui.games.hearts.scoring import penalty
from cardtui.games.hearts.state import HeartsState
from cardtui.games.tricks.card_sets import PACK, SUITS, bit_of, set_of
from cardtui.games.tricks.sampling import sample_hands
from cardtui.games.tricks.state import SEATS, seat_after


def _suits_shown_out_of(view: HeartsState, seat: int) -> int:
    return sum(SUITS[suit] for suit in view.voids(seat))


def possible_cards(rules: HeartsRules, view: HeartsState, seat: int) -> int:
    """The cards that another seat may hold."""
    cards = PACK & ~_suits_shown_out_of(view, seat)
    for giver, passed in zip(SEATS, view.passes, strict=True):
        if rules.receiver(giver) != seat:
            cards &= ~set_of(passed)
    tricks = (*view.tricks, view.trick)
    before = set(view.played).difference(*(trick.cards for trick in tricks))
    for trick in tricks:
        card = dict(trick.plays()).get(seat)
        if card and penalty(card) and not before:
            cards &= PENALTY_CARDS
        elif card and card.suit == Suit.HEARTS and trick.leader == seat and not any(map(penalty, before)):
            cards &= HEARTS
        before.update(trick.cards)
    return cards


def hands_now(rules: HeartsRules, view: HeartsState, number: int, generator: np.random.Generator) -> Array:
    """A row of hands for each seat. Any cards that wait to be passed count as in their hands."""
    others = [seat_after(view.turn, steps) for steps in (1, 2, 3)]
    hidden = set_of(rules.out_cards(view, view.turn))
    sizes = [len(view.hand(seat)) + len(view[f"passed{seat}"]) for seat in others]
    theirs = sample_hands(hidden, sizes, [possible_cards(rules, view, seat) for seat in others], number, generator)
    if theirs is None:
        # Only a typed position can have tricks that no deal explains.
        theirs = sample_hands(hidden, sizes, [PACK] * len(others), number, generator)
    assert theirs is not None
    return np.roll(np.vstack([np.full(number, set_of(view.hand(view.turn))), theirs]), view.turn - 1, axis=0)


def trial_deals(rules: HeartsRules, view: HeartsState, number: int, generator: np.random.Generator) -> HeartsBatch:
    """The position in so many random deals. It is set up from before the trick, whose cards are then played again."""

    def by_seat(cards_of: Callable[[int], int]) -> Array:
        return np.array([[cards_of(seat)] for seat in SEATS]).repeat(number, axis=1)

    trick = view.trick
    in_trick = by_seat(lambda seat: set_of(card for by, card in trick.plays() if by == seat))
    taken = by_seat(lambda seat: set_of(view.taken(seat)))
    voids = by_seat(lambda seat: _suits_shown_out_of(view, seat))
    hands, leader = hands_now(rules, view, number, generator) | in_trick, np.full(number, trick.leader - 1)
    batch = HeartsBatch(hands, taken, voids, leader, rules.counts_jack)
    for card in trick.cards:
        batch.play(np.full(number, bit_of(card)))
    return batch
