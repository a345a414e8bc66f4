"""Packed cards in numpy arrays, with which the network looks at many plays or many games at once."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from cardtui.games.arrays import Array
from cardtui.games.shithead import packed
from cardtui.games.shithead.packed import NO_RANK, SIZE, Packer
from cardtui.games.shithead.rules import TEN, ShitheadRules

SHIFT, ONE = np.array(packed.SHIFT), np.array(packed.ONE)
TAKING, GAMBLING, TURNING_UP = packed.TAKING[0], packed.GAMBLING[0], packed.TURNING_UP[0]
"""What stands for the rank in a play of no cards."""
EACH_RANK = sum(1 << shift for shift in packed.SHIFT[:NO_RANK])
"""The lowest bit of every rank."""


class Piles(NamedTuple):
    """A pile in each row."""

    cards: Array
    in_force: Array
    top: Array
    run: Array
    in_force_run: Array

    def take(self, rows: Array) -> Piles:
        return Piles(*(field[rows] for field in self))

    def cleared(self, where: Array) -> Piles:
        in_force, top = (np.where(where, NO_RANK, rank) for rank in (self.in_force, self.top))
        return Piles(self.cards * ~where, in_force, top, self.run * ~where, self.in_force_run * ~where)


class ArrayRules(Packer):
    """The rules of the pile in a game of two."""

    def __init__(self, rules: ShitheadRules) -> None:
        super().__init__(rules)
        self.fits = np.array(self.fit)
        self.wild = self.mask(rules.wild)

    def laid(self, piles: Piles, rank: Array, number: Array) -> tuple[Piles, Array]:
        """The piles with these cards on top, and which of them burned. A pile that gets no cards stays as it is."""
        lays = number > 0
        run = np.where(rank == piles.top, piles.run, 0)
        if self.rules.burn_through:
            run = np.where(rank == piles.in_force, piles.in_force_run, run)
        run += number
        burns = lays & ((rank == self.ranks[TEN]) | (run == 4))
        visible = lays & (rank != self.invisible)
        after = Piles(
            piles.cards + ONE[rank] * number,
            np.where(visible, rank, piles.in_force),
            np.where(lays, rank, piles.top),
            np.where(lays, run, piles.run),
            np.where(visible, run, piles.in_force_run),
        )
        return after.cleared(burns), burns

    def keeps_turn(self, rank: Array, number: Array, burns: Array) -> Array:
        return np.asarray(burns | (rank == self.skipping) & (number % 2 == 1))


def number_of(cards: Array, rank: Array) -> Array:
    return np.asarray(cards >> SHIFT[rank] & 7)


def numbers(cards: Array) -> Array:
    """How many cards there are of each rank, along a new last axis."""
    return np.asarray(cards[..., None] >> SHIFT[:NO_RANK] & 7)


def size(cards: Array) -> Array:
    """How many cards there are. Unlike `SIZE`, this also works after a mask."""
    ones, twos, fours = (np.bitwise_count(cards & EACH_RANK << bit) for bit in range(3))
    return np.asarray(ones + 2 * twos + 4 * fours)


def ranks_held(cards: Array) -> Array:
    """One bit for each rank of which there is a card."""
    return np.asarray((cards | cards >> 1 | cards >> 2) & EACH_RANK)


def lowest(cards: Array) -> Array:
    """The lowest rank, or `NO_RANK` if there is no card."""
    bits = cards & ~SIZE | 1 << SHIFT[NO_RANK]
    zeros_below = np.bitwise_count((bits & -bits) - 1)
    return np.asarray((zeros_below - SHIFT[0]) // 3)
