"""What the network is told about a position. Nearly every input counts the cards that two sets have in common.

No set favours a suit, so what is learned about one suit holds for all.
"""

from functools import lru_cache

import numpy as np

from cardtui.engine import KING
from cardtui.games.arrays import Array, size
from cardtui.games.klondike.batch import UNLIMITED, Batch, Positions
from cardtui.games.klondike.bits import ACES, PACK, RANK, one_down, one_up, safe_cards, twins, with_twins
from cardtui.games.klondike.model import DRAWN
from cardtui.games.klondike.prospects import prospects

_RANKS = np.array([ACES << RANK * rank for rank in range(KING)])[:, None]
_FEW_SLOTS = 7
"""Fewer cards than this count as the beginning of the talon, or as its end."""
_SHARES = 16
"""A share of the unseen cards is given in this many parts."""


def _higher_in_suit(cards: Array) -> Array:
    for ranks in (1, 2, 4, 8):
        cards = cards | cards << RANK * ranks
    return cards << RANK


def _neighbours(cards: Array) -> list[Array]:
    """The twins of the cards, those that may lie on them or under them, and those that follow them home."""
    return [twins(cards), with_twins(one_down(cards)), with_twins(one_up(cards)), cards << RANK]


@lru_cache(maxsize=1)
def _by_order(batch: Batch) -> Array:
    """Sets of each game's talon that say where a card lies, and where the cards lie that it waits for."""
    cards, up_to = batch.in_slot, batch.up_to_slot
    later = up_to[:, -1:] - up_to
    on_top = np.roll(cards, -1, axis=1) | np.roll(cards, -2, axis=1)
    sets = [
        *(with_twins(one_down(others)) for others in (up_to, on_top)),
        *(others << RANK for others in (up_to, on_top)),
        _higher_in_suit(later),
        PACK * (_higher_in_suit(cards) & on_top != 0),
        PACK * (size(up_to) < _FEW_SLOTS),
        PACK * (size(later) < _FEW_SLOTS),
    ]
    return np.array([(cards & each).sum(axis=1) for each in sets])


def _steps(counts: Array, limits: range) -> Array:
    return counts > np.array(limits)[:, None]


def features(batch: Batch, positions: Positions) -> Array:
    """The network's inputs as small whole numbers, with a column for each position."""
    game, runs, home, cards = positions.game, positions.runs, positions.home, positions.talon
    unseen, unseen_in_stock = batch.games.unseen[game], batch.games.unseen_in_stock[game]
    bare, talon, places, movable = prospects(batch, positions)
    in_reach = talon.this_pass | talon.next_pass
    out_of_reach = cards & ~in_reach
    heads, deeper = positions.heads & PACK, positions.heads & batch.deeper_than[:, game]
    built, unwanted, waste = runs & ~heads, safe_cards(home), batch.waste(positions)

    kinds = [
        *(unseen, heads & deeper[0], heads & deeper[2], heads & ~deeper[0], built & bare, built & ~bare),
        *(talon.this_pass, talon.next_pass, talon.after_a_play, out_of_reach & ~talon.after_a_play, talon.left_behind),
    ]
    traits = np.array(
        [
            *places,
            movable[-1],
            *(near for kind in (unseen, heads, built, in_reach, out_of_reach) for near in _neighbours(kind)),
            *(with_twins(one_down(kind & twins(kind))) for kind in (unseen, cards, unseen | out_of_reach | home)),
            *(_higher_in_suit(kind) for kind in (unseen, out_of_reach, built & ~bare)),
            *(twins(home), with_twins(one_down(home)), with_twins(one_up(home)), unwanted),
            *(talon.behind_a_play, positions.seconds, waste),
            *_by_order(batch)[:, game],
            np.full_like(game, PACK),
        ]
    )
    by_rank = (unseen, heads & deeper[0], heads & ~deeper[0], built, in_reach, out_of_reach, home & ~unwanted)
    by_rank_too = (unseen & movable[1], cards & twins(cards), unseen & twins(unseen))
    turning_up = positions.heads & ~PACK
    shares = size(unseen & np.array(places + movable)).astype(int) * _SHARES // np.maximum(size(unseen), 1)
    face_down = size(deeper).sum(axis=0) + (turning_up != 0)
    inputs = [
        *(size(kind & traits) for kind in kinds),
        *(size(kind & _RANKS) for kind in (*by_rank, *by_rank_too)),
        *(size(deeper & kind) for kind in (PACK, ~PACK, movable[0], movable[1], movable[2], ~movable[3])),
        shares,
        _steps(face_down, range(0, 20, 2)),
        _steps(size(positions.heads), range(7)),
        _steps(size(cards), range(0, 24, 3)),
        _steps(size(cards & movable[0] & in_reach), range(4)),
        _steps(size(heads & deeper[0] & movable[1]), range(3)),
        _steps(unseen_in_stock, range(0, 24, DRAWN)),
        _steps(size(cards & ~waste), range(0, 21, DRAWN)) & (positions.redeals_left != UNLIMITED),
        _steps(positions.redeals_left, range(UNLIMITED)),
        _steps(size(waste) % DRAWN, range(2)),
        _steps((size(cards) + unseen_in_stock) % DRAWN, range(2)),
        np.array([turning_up != 0, positions.drawing, size(home)]),
    ]
    return np.concatenate(inputs, dtype=np.uint8, casting="unsafe")
