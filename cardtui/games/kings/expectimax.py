"""Looking ahead without seeing the deck.

One fact keeps the search narrow. While a cell is free, it never hurts to draw and keep the card: every
move that was possible still is, and one more card is known. So there is a choice only when the reserve
is full: move one reserve card, or draw and trust that the card fits.
"""

from __future__ import annotations

import numpy as np

from cardtui.games.arrays import Array, best_of_each, members, size, undecided
from cardtui.games.kings.network import Network
from cardtui.games.kings.positions import BITS, Positions

_DECIDED = 0.002
"""A chance this near to 0 or 1 is not looked into further."""


def before_drawing(positions: Positions) -> tuple[Positions, Array]:
    """The positions from which the next card could be drawn, and the row that each came from."""
    spent = positions.deck == 0
    stay = np.flatnonzero(~spent | positions.won)
    moved = positions.placing(np.where(spent | (positions.free <= 0), positions.reserve, 0))
    return Positions.joined([positions.take(stay), moved.positions]), np.concatenate([stay, moved.parent])


def after_drawing(positions: Positions, drawn: Array) -> tuple[Positions, Array]:
    """Like `before_drawing`, once each row has drawn the card in `drawn`, or 0 for none. Lost rows are left out."""
    roomy = (positions.free > 0) | (drawn == 0)
    kept = np.flatnonzero(roomy)
    placed = positions.placing(np.where(roomy, 0, drawn))
    result, parent = before_drawing(Positions.joined([positions.keeping(drawn).take(kept), placed.positions]))
    return result, np.concatenate([kept, placed.parent])[parent]


def expected_chances(network: Network, positions: Positions, draws: int) -> Array:
    """The chance of winning if the next move is a draw, averaged over every card that could come, `draws` deep."""
    if not positions.rows:
        return np.zeros(0)
    # The same cards, drawn or placed in another order, often lead to the same position.
    distinct, which = positions.distinct()
    positions = positions.take(distinct)
    chances = _averaged_over_next_card(network, positions, draws) if draws else network.chances(positions)
    return np.asarray(chances[which])


def _averaged_over_next_card(network: Network, positions: Positions, draws: int) -> Array:
    row, card = members(positions.deck)
    spent = np.flatnonzero(positions.deck == 0)
    row, drawn = np.concatenate([row, spent]), np.concatenate([BITS[card], np.zeros_like(spent)])
    replies, parent = after_drawing(positions.take(row), drawn)
    chances = expected_chances(network, replies, 0)
    best = best_of_each(parent, chances)
    chances = chances[best]
    if draws > 1:
        is_open = undecided(chances, _DECIDED)
        chances[is_open] = expected_chances(network, replies.take(best[is_open]), draws - 1)
    total = np.bincount(row[parent[best]], chances, positions.rows)
    return np.where(positions.won, 1, total / np.maximum(size(positions.deck), 1))
