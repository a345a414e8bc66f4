"""The network's inputs. They are made only from what the seat to move can see and remember."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from cardtui.games.arrays import Array
from cardtui.games.shithead.batch import (
    EACH_RANK,
    GAMBLING,
    ONE,
    SHIFT,
    TAKING,
    TURNING_UP,
    ArrayRules,
    Piles,
    lowest,
    number_of,
    ranks_held,
    size,
)
from cardtui.games.shithead.packed import NO_RANK, SIZE
from cardtui.games.shithead.rules import FIVE, HAND
from cardtui.games.shithead.state import ShitheadState

_DECK_SIZES = (1, 2, 3, 5, 8, 12, 18, 26)
_BYTES = 5
"""How many bytes hold the ranks of packed cards."""


class Views(NamedTuple):
    """What the seat to move knows about the two players' cards, with a row for each position."""

    hand: Array
    up: Array
    down: Array
    rival_seen: Array
    rival_unseen: Array
    """How many cards of the rival's hand are not known."""
    rival_up: Array
    rival_down: Array
    unseen: Array
    deck: Array
    idle: Array

    @staticmethod
    def of(packer: ArrayRules, view: ShitheadState) -> Views:
        """One position, as a single row."""
        seat, rival = view.turn, packer.rules.next_seat(view.turn, view.out)
        seen = view.seen_in(rival)
        known = {
            "hand": packer.packed(view[f"hand{seat}"]),
            "up": packer.packed(view[f"up{seat}"]),
            "down": len(view[f"down{seat}"]),
            "rival_seen": packer.packed(seen),
            "rival_unseen": len(view[f"hand{rival}"]) - len(seen),
            "rival_up": packer.packed(view[f"up{rival}"]),
            "rival_down": len(view[f"down{rival}"]),
            "unseen": packer.packed(packer.rules.unseen(view)),
            "deck": len(view["deck"]),
            "idle": view.idle,
        }
        return Views(**{name: np.array([value]) for name, value in known.items()})

    def take(self, rows: Array) -> Views:
        return Views(*(field[rows] for field in self))


def of_positions(packer: ArrayRules, views: Views) -> Array:
    """The inputs that are the same whichever play is chosen."""
    rules, rival_hand = packer.rules, (views.rival_seen & SIZE) + views.rival_unseen
    house_rules = [
        rules.reverse is None,
        rules.reverse not in (None, FIVE),
        rules.eights_skip,
        rules.threes_invisible,
        rules.burn_through,
        rules.tens_obey,
        not rules.gamble,
    ]
    figures = [
        views.deck / 16,
        *(views.deck >= cards for cards in _DECK_SIZES),
        *(count > cards for count in (views.down, views.rival_down, views.rival_unseen) for cards in range(HAND)),
        *(rival_hand > cards for cards in range(HAND + 1)),
        np.sqrt(rival_hand) / 2,
        *_shape(packer, views.rival_seen),
        *_shape(packer, views.rival_up),
        size(views.unseen & packer.wild) / np.maximum(views.unseen & SIZE, 1) * 3,
        np.sqrt(views.idle) / 5,
        *(np.full(len(rival_hand), rule) for rule in house_rules),
    ]
    return _joined(_by_number(np.array([views.up, views.rival_seen, views.rival_up, views.unseen])), figures)


def of_plays(packer: ArrayRules, views: Views, piles: Piles, rank: Array, number: Array) -> Array:
    """The inputs that describe the position after each play, before any unseen card is drawn or turned up."""
    takes, blind, cards = rank == TAKING, rank < TAKING, ONE[rank] * number
    hand = views.hand - cards * (views.hand != 0) + piles.cards * takes
    up = views.up - cards * (views.hand == 0)
    piles, burns = packer.laid(piles.cleared(takes), rank, number)
    again = packer.keeps_turn(rank, number, burns)
    held, fit = np.where(hand, hand, up), packer.fits[piles.in_force]

    rival_has_hand = (views.rival_seen | views.rival_unseen) != 0
    rival_held = np.where(rival_has_hand, views.rival_seen, views.rival_up)
    rival_unknown = np.where(rival_has_hand, views.rival_unseen, views.rival_up == 0).astype(np.float32)
    misses = 1 - size(views.unseen & fit) / np.maximum(views.unseen & SIZE, 1).astype(np.float32)
    rival_moves = ~(again | blind)
    rival_fitting = rival_held & fit
    rival_stuck = (rival_moves & (rival_fitting == 0)) * misses**rival_unknown
    # The rival's cheapest known answer shows what the seat may have to beat next.
    answer = lowest(rival_fitting * rival_moves)
    answers = answer != NO_RANK
    next_fitting = held & np.where(rival_moves, packer.fits[answer], fit)

    in_hand, pile_size = hand & SIZE, np.sqrt(piles.cards & SIZE, dtype=np.float32) / 2
    figures = [
        *(in_hand > cards for cards in range(HAND + 1)),
        np.sqrt(in_hand, dtype=np.float32) / 2,
        np.minimum(views.deck, np.maximum(HAND - in_hand, 0)),
        *_shape(packer, hand),
        np.bitwise_count(hand & EACH_RANK << 2),
        *_shape(packer, up),
        up == 0,
        np.bitwise_count(ranks_held(held)) == 1,
        pile_size,
        piles.run > 1,
        piles.run > 2,
        number_of(held, piles.top) + piles.run == 4,
        number_of(rival_held, piles.top) + piles.run == 4,
        number_of(views.unseen, piles.top) + piles.run == 4,
        again,
        (rank == packer.skipping) & ~burns,
        rank == GAMBLING,
        rank == TURNING_UP,
        misses,
        misses * blind,
        misses * blind * pile_size,
        rival_stuck,
        rival_stuck * pile_size,
        rival_moves & (rival_fitting & ~packer.wild == 0),
        answers,
        answers * answer / np.float32(NO_RANK),
        next_fitting == 0,
        next_fitting & ~packer.wild == 0,
    ]
    # A word has three bits for each rank. These mark the rank in force, the answer, and the ranks that fit next.
    marks = 1 << SHIFT[piles.in_force] | (2 << SHIFT[answer]) * answers | ranks_held(next_fitting) << 2
    return _joined(np.vstack([_by_number(np.array([held, piles.cards])), marks]), figures)


def _shape(packer: ArrayRules, cards: Array) -> list[Array]:
    """How many cards there are, how many are wild, and how many turns the others take to play."""
    ordinary_ranks = np.bitwise_count(ranks_held(cards & ~packer.wild))
    return [count / np.float32(4) for count in ((cards & SIZE) / 2, size(cards & packer.wild), ordinary_ranks)]


def _by_number(cards: Array) -> Array:
    """Three bits for each rank, which say whether there are at least one, two and three cards of it."""
    ones, twos, fours = (cards >> bit & EACH_RANK for bit in range(3))
    return ones | twos | fours | (twos | fours) << 1 | (ones & twos | fours) << 2


def _joined(words: Array, figures: list[Array]) -> Array:
    """One row of inputs for each column of the words: the bits of the ranks in each word, and then the figures."""
    rows = len(words[0])
    octets = np.ascontiguousarray(words.T >> SHIFT[0], "<i8").view(np.uint8)
    bits = np.unpackbits(octets.reshape(rows, len(words), -1)[:, :, :_BYTES].ravel()).reshape(rows, -1)
    return np.concatenate([bits, np.array(figures, np.float32).T], axis=1, dtype=np.float32)
