"""Looking ahead without seeing the deck.

One fact keeps the search narrow. While a cell is free, it never hurts to draw and keep the card: every
move that was possible still is, and one more card is known. So there is a choice only when the reserve
is full: move one reserve card, or draw and trust that the card fits.
"""

from __future__ import annotations

import numpy as np

from cardtui.games.kings.network import Network
from cardtui.games.kings.tables import BITS, Array, Tables, members, size


def options(tables: Tables) -> tuple[Tables, Array]:
    """The positions from which the next card could be drawn, and the row that each came from."""
    spent = tables.deck == 0
    stay = np.flatnonzero(~spent | tables.won)
    moved = tables.placing(np.where(spent | (tables.free <= 0), tables.reserve, 0))
    return Tables.joined([tables.take(stay), moved.tables]), np.concatenate([stay, moved.parent])


def answers(tables: Tables, drawn: Array) -> tuple[Tables, Array]:
    """The same once each row has drawn a card: a mask, empty if the deck is spent. A lost row has none."""
    roomy = (tables.free > 0) | (drawn == 0)
    kept = np.flatnonzero(roomy)
    placed = tables.placing(np.where(roomy, 0, drawn))
    result, parent = options(Tables.joined([tables.keeping(drawn).take(kept), placed.tables]))
    return result, np.concatenate([kept, placed.parent])[parent]


def best_of_each(parent: Array, scores: Array) -> Array:
    """For each parent that has any, in rising order, the index of its child with the highest score."""
    order = np.lexsort((-scores, parent))
    return order[np.flatnonzero(np.diff(parent[order], prepend=-1))]


def foresee(network: Network, tables: Tables, draws: int) -> Array:
    """The chance of winning if the next move is a draw: the mean over every card that could come, so many deep."""
    if not draws or not tables.rows:
        return network.chances(tables)
    row, card = members(tables.deck)
    spent = np.flatnonzero(tables.deck == 0)
    row, drawn = np.concatenate([row, spent]), np.concatenate([BITS[card], np.zeros_like(spent)])
    replies, parent = answers(tables.take(row), drawn)
    chances = network.chances(replies)
    best = best_of_each(parent, chances)
    chances = chances[best] if draws == 1 else foresee(network, replies.take(best), draws - 1)
    total = np.bincount(row[parent[best]], chances, tables.rows)
    return np.where(tables.won, 1, total / np.maximum(size(tables.deck), 1))
