"""What the card network is told about each card that has yet to move: the seen cards of the talon, and the heads."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from cardtui.games.arrays import Array, members, size
from cardtui.games.klondike.batch import Batch, Positions
from cardtui.games.klondike.bits import ACES, PACK, RANK, one_down, one_up, safe_cards, twins
from cardtui.games.klondike.model import DRAWN
from cardtui.games.klondike.prospects import Prospects, prospects

_BYTE, _WORD = 8, 64
_SHIFTS = np.arange(_BYTE, dtype=np.uint8)[:, None]
_NO_CARD = _WORD - 1
"""No set has this bit, so it can stand for a relative that does not exist."""
_CARDS = 1 << np.arange(PACK.bit_length())
_LOWER_IN_SUIT = (PACK // ACES << np.arange(len(_CARDS)) % RANK) & (_CARDS - 1)
_LATER, _JUST_LATER, _JUST_EARLIER = (np.uint16(1 << bit) for bit in (13, 14, 15))
"""The bits of a relative's state that say where it lies in the talon, as seen from the card."""


def _relative(relation: Callable[[Array], Array]) -> Array:
    relatives = relation(_CARDS) & PACK
    return np.where(relatives, size(relatives - 1), _NO_CARD).astype(np.int64)


_RELATIVES = np.array(
    [
        _relative(one_up),
        _relative(lambda cards: twins(one_up(cards))),
        _relative(one_down),
        _relative(lambda cards: twins(one_down(cards))),
        _relative(twins),
        _relative(lambda cards: cards >> RANK),
        _relative(lambda cards: cards << RANK),
    ]
)
"""For each card, the two that it may lie on, the two that may lie on it, its twin, and its neighbours in its suit."""


class CardInputs(NamedTuple):
    packed: Array
    """Eight inputs to a byte, with a column for each card."""
    rows: Array
    """The position that each card is in, in rising order."""

    def of_rows(self, start: int, stop: int) -> CardInputs:
        first, last = np.searchsorted(self.rows, (start, stop))
        return CardInputs(self.packed[:, first:last], self.rows[first:last] - start)

    def unpacked(self) -> Array:
        bits = self.packed[:, None] >> _SHIFTS & 1
        return np.asarray(bits.reshape(len(self.packed) * _BYTE, len(self.rows)))


class _Cards(NamedTuple):
    """The cards that get inputs, and where each lies in the talon. A head has no cards earlier or later."""

    rows: Array
    bits: Array
    in_talon: Array
    earlier: Array
    later: Array


def card_features(batch: Batch, positions: Positions) -> CardInputs:
    cards, ahead = _cards(batch, positions), prospects(batch, positions)
    states = _neighbourhood(cards, _states(batch, positions, ahead))
    traits = _packed(_traits(batch, positions, ahead, cards).view(np.uint8))
    return CardInputs(np.concatenate([states, states >> _BYTE, traits], dtype=np.uint8, casting="unsafe"), cards.rows)


def _packed(flags: Array) -> Array:
    """Every eight rows of zeros and ones as one row. This is far faster than `np.packbits` across rows."""
    groups = flags.reshape(len(flags) // _BYTE, _BYTE, flags.shape[1])
    return np.asarray((groups * (1 << _SHIFTS)).sum(axis=1, dtype=flags.dtype))


def _cards(batch: Batch, positions: Positions) -> _Cards:
    rows, bits = members(positions.talon | positions.heads & PACK)
    game, talon, card = positions.game[rows], positions.talon[rows], 1 << bits
    in_talon = talon & card != 0
    others = (talon & ~card) * in_talon
    up_to = batch.up_to_slot[game, batch.slot_of[game, bits + 1]]
    return _Cards(rows, bits, in_talon, others & up_to, others & ~up_to)


def _states(batch: Batch, positions: Positions, ahead: Prospects) -> Array:
    """For each bit of each position, a number whose bits say which sets that card is in."""
    heads, talon = positions.heads & PACK, ahead.talon
    sets = np.zeros((2 * _BYTE, len(heads)), "<i8")
    known = [
        *(batch.games.unseen[positions.game], heads, heads & batch.deeper_than[0, positions.game]),
        *(ahead.bare, positions.runs, positions.talon, talon.this_pass, talon.next_pass, talon.after_a_play),
        *(ahead.movable[0], ahead.movable[2], ahead.movable[3], batch.waste(positions)),
    ]
    sets[: len(known)] = known
    low, high = _packed(np.unpackbits(sets.view(np.uint8), axis=1, bitorder="little"))
    return np.asarray(low | high.astype(np.uint16) << _BYTE)


def _neighbourhood(cards: _Cards, states: Array) -> Array:
    """The states of each card, of its relatives, and of the cards next to it in the talon."""
    first = cards.rows * _WORD
    index = size(cards.earlier).astype(np.int8)
    in_talon = np.flatnonzero(cards.in_talon)
    index_of, card_at = np.full(len(states), -1, np.int8), np.full(len(states), _NO_CARD, np.int8)
    index_of[(first + cards.bits)[in_talon]] = index[in_talon]
    card_at[(first + index)[in_talon]] = cards.bits[in_talon]

    relatives = first + _RELATIVES.take(cards.bits, axis=1)
    their_index = index_of[relatives]
    distance = (their_index - index) * ((their_index >= 0) & cards.in_talon)
    is_near = abs(distance) < DRAWN
    related = states[relatives] | (distance > 0) * (_LATER | is_near * _JUST_LATER)
    related |= ((distance < 0) & is_near) * _JUST_EARLIER
    # Twins are put in order of their states, so that no suit is favoured.
    ones, others = related[0:4:2], related[1:4:2]
    in_order = np.maximum(ones, others), np.minimum(ones, others)
    # Each position's part of `card_at` ends in `_NO_CARD`, which is found past either end of a talon.
    beside = np.where(cards.in_talon, card_at[first + index + np.array([[1], [2], [-1]])], _NO_CARD)
    return np.concatenate([states[None, first + cards.bits], *in_order, related[4:], states[first + beside]])


def _traits(batch: Batch, positions: Positions, ahead: Prospects, cards: _Cards) -> Array:
    """Whether each of some counts exceeds each of its limits, and whether the card is in each of some sets."""
    rows, bits, in_talon, earlier, later = cards
    game, talon, movable = positions.game, ahead.talon, ahead.movable
    unseen, unseen_in_stock, waste = batch.games.unseen[game], batch.games.unseen_in_stock[game], batch.waste(positions)
    card, lower, index = 1 << bits, _LOWER_IN_SUIT[bits], size(earlier).astype(np.int8)
    past_waste = (index - size(waste).astype(np.int8)[rows]) * in_talon
    counts = [
        (bits // RANK, (0, 1, 3, 5, 7, 9, 10, 11)),
        (size(lower & ~positions.home[rows]), (0, 1, 2, 4)),
        (size(lower & unseen[rows]), (0, 1, 2)),
        (size(lower & later), (0, 1)),
        (size(lower & earlier), (0,)),
        (size(lower & (positions.runs & ~ahead.bare)[rows]), (0,)),
        (index % DRAWN, (0, 1)),
        (np.maximum(past_waste, 0) % DRAWN, (0, 1)),
        (index, (2, 5, 8, 14)),
        (size(later), (0, 2, 5)),
        (abs(past_waste), (2, 6)),
        (size(earlier & (talon.this_pass & movable[0])[rows]), (0, 1)),
        (size(earlier & (talon.next_pass & movable[1])[rows]), (0, 1)),
        (size(earlier & movable[3][rows]), (0, 1, 3)),
        (size(earlier & (movable[2] & ~waste)[rows]), (0, 1)),
        (size(later & ((talon.this_pass | talon.next_pass) & movable[1])[rows]), (0,)),
        (size(later & (waste & ~movable[3])[rows]), (0, 2)),
        (batch.games.depth[game[rows], bits + 1] * ~in_talon, (0, 1, 2, 4)),
        (positions.redeals_left[rows], (0, 1)),
        (unseen_in_stock[rows], (0, 6, 15)),
        ((size(unseen) - unseen_in_stock)[rows], (4, 9, 14)),
        (positions.drawing[rows], (0,)),
    ]
    sets = (ahead.places[0], *ahead.places[4:], safe_cards(positions.home), talon.behind_a_play)
    exceeded = [count > limit for count, limits in counts for limit in limits]
    return np.array(exceeded + [each[rows] & card != 0 for each in sets])
