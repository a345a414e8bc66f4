"""Many two-player games of Shithead at once, as arrays with a row for each game, for training the network."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from cardtui.games.arrays import Array
from cardtui.games.shithead.batch import (
    GAMBLING,
    ONE,
    TAKING,
    TURNING_UP,
    ArrayRules,
    Piles,
    lowest,
    number_of,
    numbers,
)
from cardtui.games.shithead.features import Views
from cardtui.games.shithead.packed import NO_RANK, SIZE
from cardtui.games.shithead.rules import HAND, IDLE_LIMIT

SEATS = 2
KEPT_IN_HAND = 0.4
"""The chance for each of three cards that seat 0 keeps it in hand however good it is, to learn from any swap."""


@dataclass
class Games:
    """Positions in which every card is known. The first five fields have a column for each seat, counted from 0."""

    hands: Array
    seen: Array
    """The part of each hand that the other seat knows."""
    ups: Array
    downs: Array
    """How many face-down cards are left."""
    next_down: Array
    """Where in `order` the next face-down card is."""
    order: Array
    """The ranks of the deck from the bottom up, and then those of the face-down cards."""
    deck: Array
    """How many cards are left to draw."""
    covered: Array
    """The deck and the face-down cards together, packed."""
    turn: Array
    idle: Array
    piles: Piles

    def take(self, rows: Array) -> Games:
        """A copy of these rows."""
        arrays = {name: field.take(rows, axis=0) for name, field in vars(self).items() if name != "piles"}
        return Games(**arrays, piles=self.piles.take(rows))

    @property
    def mover(self) -> Array:
        """Where the seat to move is in the flattened arrays of seats."""
        return np.arange(0, self.hands.size, SEATS) + self.turn

    def results(self) -> tuple[Array, Array]:
        """Which games are over, and which of them seat 0 has won."""
        is_out = (self.hands | self.ups | self.downs) == 0
        return is_out[:, 0] | is_out[:, 1] | (self.idle >= IDLE_LIMIT), is_out[:, 0]

    def views(self) -> Views:
        mover = self.mover
        rival = mover ^ 1
        hidden = self.hands.take(rival) - self.seen.take(rival)
        return Views(
            hand=self.hands.take(mover),
            up=self.ups.take(mover),
            down=self.downs.take(mover),
            rival_seen=self.seen.take(rival),
            rival_unseen=hidden & SIZE,
            rival_up=self.ups.take(rival),
            rival_down=self.downs.take(rival),
            unseen=self.covered + hidden,
            deck=self.deck,
            idle=self.idle,
        )


def dealt(number: int, generator: np.random.Generator) -> Games:
    """New games, after the swap."""
    order = generator.permuted(np.tile(np.arange(NO_RANK, dtype=np.int8).repeat(4), (number, 1)), axis=1)
    deck = order.shape[1] - 3 * HAND * SEATS
    covered = deck + HAND * SEATS
    own = ONE[order[:, covered:]].reshape(number, SEATS, 2 * HAND)
    cards, first_ups = own.sum(axis=2), own[:, :, HAND:].sum(axis=2)
    own[:, 0, ::2] *= generator.random((number, HAND)) >= KEPT_IN_HAND
    ups = np.sort(own)[:, :, HAND:].sum(axis=2)
    zeros = np.zeros(number, np.int64)
    return Games(
        hands=cards - ups,
        seen=np.maximum(numbers(first_ups) - numbers(ups), 0) @ ONE[:NO_RANK],
        ups=ups,
        downs=np.full((number, SEATS), HAND),
        next_down=np.tile(deck + HAND * np.arange(SEATS), (number, 1)),
        order=order,
        deck=zeros + deck,
        covered=ONE[order[:, :covered]].sum(axis=1),
        turn=np.arange(number) % SEATS,
        idle=zeros,
        piles=Piles(zeros, zeros + NO_RANK, zeros + NO_RANK, zeros, zeros),
    )


def normal_plays(packer: ArrayRules, games: Games) -> tuple[Array, Array]:
    """The rank and the number of cards that `normal` plays in each game."""
    mover = games.mover
    hand = games.hands.take(mover)
    held = np.where(hand, hand, games.ups.take(mover))
    fitting = held & packer.fits[games.piles.in_force]
    rank = lowest(fitting)
    number = np.where(ONE[rank] & packer.wild, 1, number_of(fitting, rank))
    return np.where(fitting, rank, np.where(held, TAKING, TURNING_UP)), number


def play(packer: ArrayRules, games: Games, rank: Array, number: Array) -> None:
    """Make one move in every game."""
    mover = games.mover
    hand, seen = games.hands.take(mover), games.seen.take(mover)
    from_hand, from_table = number * (hand != 0), number * (hand == 0)
    hand -= ONE[rank] * from_hand
    seen -= ONE[rank] * np.minimum(from_hand, number_of(seen, rank))
    games.ups.reshape(-1)[mover] -= ONE[rank] * from_table

    blind = rank < TAKING
    rank, number = _reveal(games, mover, rank), number + blind
    cards = ONE[rank] * number
    takes = cards & packer.fits[games.piles.in_force] == 0
    taken = (games.piles.cards + cards) * takes
    number = number * ~takes
    games.piles, burns = packer.laid(games.piles.cleared(takes), rank, number)
    hand += taken
    drew = _draw(games, hand, ~takes)
    games.hands.put(mover, hand)
    games.seen.put(mover, seen + taken)
    games.idle = np.where(burns | drew | blind | (from_table > 0), 0, games.idle + 1)
    games.turn = games.turn ^ ~packer.keeps_turn(rank, number, burns)


def _reveal(games: Games, mover: Array, rank: Array) -> Array:
    """Take the card of each gamble and each face-down play. Returns the ranks with these filled in."""
    rows = np.flatnonzero(rank < TAKING)
    gambles, seats = rank[rows] == GAMBLING, mover[rows]
    games.deck[rows] -= gambles
    rank = rank.copy()
    rank[rows] = games.order[rows, np.where(gambles, games.deck[rows], games.next_down.take(seats))]
    games.covered[rows] -= ONE[rank[rows]]
    games.next_down.reshape(-1)[seats] += ~gambles
    games.downs.reshape(-1)[seats] -= ~gambles
    return rank


def _draw(games: Games, hand: Array, played: Array) -> Array:
    """Fill up the hands of those who played. Returns who drew."""
    drew = played & (hand & SIZE < HAND) & (games.deck > 0)
    rows = np.flatnonzero(drew)
    while len(rows):
        games.deck[rows] -= 1
        card = ONE[games.order[rows, games.deck[rows]]]
        hand[rows] += card
        games.covered[rows] -= card
        rows = rows[(hand[rows] & SIZE < HAND) & (games.deck[rows] > 0)]
    return drew
