"""Which cards can be reached and moved, now or after a few plays from the talon. The networks' inputs build on this."""

from typing import NamedTuple

import numpy as np

from cardtui.games.arrays import Array
from cardtui.games.klondike.batch import Batch, Positions, bit_length, lowest
from cardtui.games.klondike.bits import RANK, due, one_down, with_twins

_CHAIN = 3
"""How many cards in a row are followed, up a foundation or down a column."""
_PLAYS = 4
"""How many playable cards of the talon are looked at for what they would bring into reach."""


class Talon(NamedTuple):
    """The seen cards of the talon, by how they can be reached."""

    this_pass: Array
    next_pass: Array
    after_a_play: Array
    """The others that come into reach once cards which fit now are played."""
    behind_a_play: Array
    """The cards whose place in their draw one of those plays would change."""
    left_behind: Array
    """The cards under the top of the waste in the last pass."""


class Prospects(NamedTuple):
    bare: Array
    talon: Talon
    places: list[Array]
    """The cards with a place in a column, and those with one at home: now, then with ever more help from the talon."""
    movable: list[Array]
    """The cards with either place, for each degree of help."""


def _talon(batch: Batch, positions: Positions, fits: Array) -> Talon:
    this_pass, next_pass = batch.in_reach(positions)
    playable = (this_pass | next_pass) & fits
    shifting = this_pass * (positions.redeals_left > 0) | next_pass * (positions.redeals_left > 1)
    uncovered, shifted, shifted_twice = np.zeros((3, len(fits)), np.int64)
    for _ in range(_PLAYS):
        card = lowest(playable)
        playable ^= card
        slot = batch.slot_of[positions.game, bit_length(card)]
        uncovered |= batch.last_up_to(positions, slot - 1) * (card != 0)
        later = ~batch.up_to_slot[positions.game, slot] * (card & shifting != 0)
        shifted_twice |= shifted & later
        shifted |= later
    after_a_play = uncovered | shifted & positions.firsts | shifted_twice & positions.seconds
    left_behind = batch.waste(positions) & ~this_pass * (positions.redeals_left == 0)
    return Talon(this_pass, next_pass, after_a_play & ~(this_pass | next_pass), shifted, left_behind)


def _with_help(positions: Positions, bare: Array, for_columns: Array, helpers: Array) -> list[Array]:
    """The cards that would have a place in a column, and at home, if these cards of the talon were played first."""
    for_home = due(positions.home)
    for _ in range(_CHAIN):
        for_columns = for_columns | with_twins(one_down(for_columns & helpers))
        for_home = for_home | (for_home & (bare | helpers)) << RANK
    return [for_columns, for_home]


def prospects(batch: Batch, positions: Positions) -> Prospects:
    bare, for_home, for_columns = positions.room()
    talon = _talon(batch, positions, for_home | for_columns)
    in_reach = talon.this_pass | talon.next_pass
    places = [for_columns, for_home]
    for helpers in (in_reach, in_reach | talon.after_a_play, positions.talon & ~talon.left_behind):
        places += _with_help(positions, bare, for_columns, helpers)
    movable = [column | foundation for column, foundation in zip(places[::2], places[1::2], strict=True)]
    return Prospects(bare, talon, places, movable)
