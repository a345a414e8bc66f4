"""Many positions of the draw-three game at once, as arrays with a row for each. The steps are those of `model`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cardtui.games.arrays import Array, members, size
from cardtui.games.klondike.bits import KINGS, PACK, RANK, due, one_down, one_up, safe_cards, uneven
from cardtui.games.klondike.model import COLUMNS, DRAWN, Model

UNLIMITED = 3
"""The number of redeals left that stands for no limit."""
BY_NUMBER = np.array([0, *(1 << place for place in range(PACK.bit_length() + COLUMNS))])
"""Each card, and each column's placeholder for an unseen card, by its `bit_length`."""
DEEPEST = COLUMNS - 1


def bit_length(sets: Array) -> Array:
    return np.frexp(sets)[1]


def lowest(sets: Array) -> Array:
    return sets & -sets


class Games(NamedTuple):
    """Games as their players have seen them. A search starts from each."""

    runs: Array
    heads: Array
    home: Array
    order: Array
    """The seen cards of the talon from the bottom of the waste on, and then zeros."""
    turned: Array
    redeals_left: Array
    unseen: Array
    unseen_in_stock: Array
    depth: Array
    """How many cards lie under each head, by its `bit_length`."""
    run_under: Array
    head_under: Array

    @staticmethod
    def of(model: Model, unseen: int, unseen_in_stock: int, redeals_left: int) -> Games:
        runs, heads, home, _, turned, _ = model.start
        depth, run_under, head_under = np.zeros((3, len(BY_NUMBER)), np.int64)
        for head, (run, next_head) in model.under.items():
            number = head.bit_length()
            depth[number], run_under[number], head_under[number] = model.depth[head], run, next_head
            depth[next_head.bit_length()] = model.depth[head] - max(run.bit_count(), 1)
        order = model.order + [0] * (unseen_in_stock + 1)
        row = runs, heads, home, order, turned, redeals_left, unseen, unseen_in_stock, depth, run_under, head_under
        return Games(*(np.array([field], np.int64) for field in row))

    @staticmethod
    def joined(parts: Sequence[Games]) -> Games:
        return Games(*map(np.concatenate, zip(*parts, strict=True)))

    def take(self, rows: Array) -> Games:
        return Games(*(field[rows] for field in self))


class Positions(NamedTuple):
    """Positions that the searches have reached. A *slot* is a place in the game's `order`, counted from 1."""

    game: Array
    runs: Array
    heads: Array
    home: Array
    slots: Array
    """A bit for each slot whose card is still in the talon."""
    last_turned: Array
    """The cards up to this slot are in the waste."""
    firsts: Array
    """The cards of the talon that a fresh pass turns first in their draw."""
    seconds: Array
    thirds: Array
    redeals_left: Array
    drawing: Array
    """Whether the player has chosen to draw unseen cards."""

    @staticmethod
    def joined(parts: Sequence[Positions]) -> Positions:
        return Positions(*map(np.concatenate, zip(*parts, strict=True)))

    def take(self, rows: Array | slice) -> Positions:
        return Positions(*(field[rows] for field in self))

    @property
    def talon(self) -> Array:
        return self.firsts | self.seconds | self.thirds

    def room(self) -> tuple[Array, Array, Array]:
        """The cards of the runs that are bare or can be bared, and then the two sets of `model.room`."""
        built = self.runs & ~self.heads
        bare = uneven(self.runs, one_up(built))
        for_kings = KINGS * (size(self.heads | built & KINGS) < COLUMNS)
        return bare & self.runs, due(self.home) & (bare | ~self.runs), one_down(bare) | for_kings


class Batch:
    """The steps that can be made in some games, without seeing another card."""

    def __init__(self, games: Games) -> None:
        self.games = games
        rows, slots = games.order.shape
        self.in_slot = np.hstack([np.zeros((rows, 1), np.int64), games.order])
        self.up_to_slot = self.in_slot.cumsum(axis=1)
        self.slot_of = np.zeros((rows, len(BY_NUMBER)), np.int64)
        np.put_along_axis(self.slot_of, bit_length(games.order), np.arange(1, slots + 1), axis=1)
        self.slot_of[:, 0] = slots
        self.deeper_than = np.array([(games.depth > depth) @ BY_NUMBER for depth in range(DEEPEST)])
        """For each depth and game, the heads that have more cards than that under them."""

    def start(self) -> Positions:
        games, rows = self.games, np.arange(len(self.games.runs))
        slots = (1 << np.count_nonzero(games.order, axis=1)) - 1
        firsts, seconds, thirds = (games.order[:, place::DRAWN].sum(axis=1) for place in range(DRAWN))
        table = games.runs, games.heads, games.home
        return Positions(rows, *table, slots, games.turned, firsts, seconds, thirds, games.redeals_left, 0 * rows)

    def last_up_to(self, positions: Positions, slot: Array) -> Array:
        """The talon's last card in this slot or an earlier one."""
        return np.asarray(self.in_slot[positions.game, bit_length(positions.slots & (1 << slot) - 1)])

    def waste(self, positions: Positions) -> Array:
        return np.asarray(positions.talon & self.up_to_slot[positions.game, positions.last_turned])

    def in_reach(self, positions: Positions) -> tuple[Array, Array]:
        """The seen cards that come to the top of the waste in this pass, and those that do in the next."""
        waste = self.waste(positions)
        last = self.in_slot[positions.game, bit_length(positions.slots)]
        last *= self.games.unseen_in_stock[positions.game] == 0
        coming = np.choose(size(waste) % DRAWN, (positions.thirds, positions.firsts, positions.seconds)) & ~waste
        this_pass = (self.last_up_to(positions, positions.last_turned) | coming | last) * (1 - positions.drawing)
        return this_pass, (positions.thirds | last) * (positions.redeals_left > 0)

    def children(self, positions: Positions) -> tuple[Positions, Array, Array]:
        """The positions one step on, with the row that each came from and the card that moved, or 0 for a draw.

        As in `search.useful_steps`, a safe card in a run goes home before all else.
        """
        runs, heads, home = positions.runs, positions.heads, positions.home
        stock_is_unseen = self.games.unseen_in_stock[positions.game] > 0
        this_pass, next_pass = self.in_reach(positions)
        in_reach = this_pass | next_pass * ~stock_is_unseen
        _, for_home, for_columns = positions.room()
        unwanted = safe_cards(home)
        forced = for_home & unwanted & runs
        for_columns &= (heads | in_reach | home & ~(home >> RANK)) & ~(unwanted & (home | for_home))
        for_home = np.where(forced, lowest(forced), for_home & (runs | in_reach))
        rows, bits = members(np.concatenate([for_home, for_columns * (forced == 0)]))
        cards = 1 << bits
        to_column, rows = np.divmod(rows, len(runs))
        moved = self._after(
            positions.take(rows), cards, to_column == 0, (cards & in_reach[rows] & ~this_pass[rows]) != 0
        )
        draws = np.flatnonzero(stock_is_unseen & (forced == 0))
        drawing = positions.take(draws)._replace(drawing=np.ones_like(draws))
        return Positions.joined([moved, drawing]), np.concatenate([rows, draws]), np.concatenate([cards, 0 * draws])

    def _after(self, positions: Positions, cards: Array, go_home: Array, redeal: Array) -> Positions:
        game, runs, heads, home, slots, last_turned, firsts, seconds, thirds, redeals_left, drawing = positions
        head = bit_length(cards & heads)
        slot = self.slot_of[game, bit_length(cards & positions.talon)]
        # Each card after the one that is played moves up one place in its draw.
        earlier, later = self.up_to_slot[game, slot] & ~cards, ~self.up_to_slot[game, slot]
        return Positions(
            game,
            runs & ~cards | self.games.run_under[game, head] | cards * ~go_home,
            heads & ~cards | self.games.head_under[game, head],
            home & ~cards | cards * go_home,
            slots & ~(1 << slot - 1),
            np.where(cards & positions.talon, slot, last_turned),
            firsts & earlier | seconds & later,
            seconds & earlier | thirds & later,
            thirds & earlier | firsts & later,
            redeals_left - (redeal & (redeals_left != UNLIMITED)),
            drawing,
        )

    def is_won(self, positions: Positions) -> Array:
        """Whether every card is at home or in a column's only run. The rest is then a formality."""
        return np.asarray((positions.runs | positions.home) == PACK)

    def keys(self, positions: Positions) -> Array:
        """A hash that is the same for positions which offer the same steps in the same game."""
        turned = size(self.waste(positions)).astype(np.int64)
        turned *= (positions.redeals_left != UNLIMITED) | (turned % DRAWN != 0)
        rest = ((positions.game * 64 + turned) * 4 + positions.redeals_left) * 2 + positions.drawing
        key = np.zeros(len(rest), np.uint64)
        for part in (positions.runs, positions.heads, positions.home, rest):
            key = (key ^ part.view(np.uint64)) * np.uint64(0x9E3779B97F4A7C15)
            key ^= key >> 32
        return key

    def after_seeing(self, positions: Positions, orders: Array) -> Games:
        """The games once the card that each position turns up, or the cards that it draws, are known.

        Each row of `orders` has a number for each card. The unseen cards come in the order of their numbers.
        """
        games = self.games.take(positions.game)
        rows = np.arange(len(orders))
        coming = BY_NUMBER[np.where(games.unseen[:, None] & BY_NUMBER, orders, np.inf).argsort(axis=1)[:, :DRAWN]]

        order = games.order & positions.talon[:, None]
        order = np.take_along_axis(order, (order == 0).argsort(axis=1, kind="stable"), axis=1)
        turned = size(self.waste(positions)).astype(np.int64)
        drawn = np.minimum(games.unseen_in_stock, DRAWN) * positions.drawing
        for place in range(DRAWN):
            some = np.flatnonzero(drawn > place)
            order[some, turned[some] + place] = coming[some, place]

        placeholder = positions.heads & ~PACK
        card = coming[:, 0] * (placeholder != 0)
        depth = games.depth[rows, bit_length(placeholder)] * (placeholder != 0)
        games.depth[rows, bit_length(card)] = depth
        games.depth[rows, bit_length(placeholder)] = depth - 1
        games.head_under[rows, bit_length(card)] = placeholder * (depth > 0)
        return games._replace(
            runs=positions.runs | card,
            heads=positions.heads ^ placeholder | card & ~(KINGS * (depth == 0)),
            home=positions.home,
            order=order,
            turned=turned + drawn,
            redeals_left=positions.redeals_left,
            unseen=games.unseen & ~(card | order.sum(axis=1)),
            unseen_in_stock=games.unseen_in_stock - drawn,
        )
