"""What the network is told about a position: mostly how many cards of some set are in the deck or the reserve.

The last axis of every array is the position. In what describes a column, the axis before that is the column.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from cardtui.engine import KING, Card, Suit
from cardtui.games.arrays import Array, size
from cardtui.games.kings.positions import CARDS, DEAD, FITTING, STAGES, Positions
from cardtui.games.kings.prospects import (
    NOT_HIGHER,
    PLANNED,
    Prospects,
    by_column,
    cards_of,
    falling_prospects,
    rank_prospects,
)
from cardtui.games.kings.rules import Kill


def _neighbours(last: Card) -> list[int]:
    """Sets of cards that are relative to a column's last card, so that all suits and ranks share weights."""
    own, other, another, twin = (Suit(last.suit ^ flip) for flip in range(len(Suit)))
    return [
        *(cards_of([last.rank - gap], suits) for suits in ([own], [other, another]) for gap in range(1, 6)),
        *(cards_of([last.rank - gap], [twin]) for gap in range(1, 4)),
        *(cards_of(range(last.rank), [suit]) for suit in (own, other, another, twin)),
        cards_of([last.rank]),
        cards_of(range(last.rank + 1, KING)),
    ]


_NEIGHBOURS = by_column(_neighbours).T.copy()
_NEAR = by_column(lambda last: cards_of(range(last.rank - 3, last.rank + 1)))
_HEIGHT = by_column(lambda last: last.rank > np.arange(KING)).T
_STAGE = np.pad(np.tile(np.eye(len(STAGES), dtype=bool), len(CARDS)), ((0, 0), (0, 1)))
_SHAPE = np.vstack([_HEIGHT, _STAGE]).astype(np.uint8, order="C")
_RANKS = np.array([[cards_of([rank])] for rank in range(1, KING)])


class Features(NamedTuple):
    """The inputs for each column, or for the table as a whole, and the sets whose cards in the deck they count."""

    inputs: Array
    deck_sets: list[Array]


def features(positions: Positions) -> tuple[Features, Features]:
    """The features of the columns, highest first and dead last, and those of the table."""
    living_first = np.sort(np.where(positions.columns == DEAD, -1, positions.columns), axis=1)[:, ::-1]
    columns = living_first.T.copy()
    kills = [
        rank_prospects(columns, positions.reserve, positions.deck),
        falling_prospects(Kill.SUIT, columns, positions.reserve),
        falling_prospects(Kill.COLOUR, columns, positions.reserve),
    ]
    any_kill = Prospects(*(rank | suit | colour for rank, suit, colour in zip(*kills, strict=True)))
    return _of_columns(positions, columns, kills, any_kill), _of_table(positions, columns, any_kill)


def _of_columns(positions: Positions, columns: Array, kills: list[Prospects], any_kill: Prospects) -> Features:
    complete, one_short, two_short = any_kill
    fitting, planned, near = FITTING[columns], PLANNED[columns], _NEAR[columns]
    # Two columns may count on the same card, so what only one of them wants is counted too.
    no_other_kill, no_other_use = ~_of_other_columns(complete), ~_of_other_columns(one_short)
    spare = fitting & ~one_short & no_other_use
    decisive = [cards for kill in (*kills, any_kill) for cards in (kill.complete, kill.one_short)]
    sets = [
        *decisive,
        *(kill.two_short for kill in kills),
        *_NEIGHBOURS.take(columns, axis=1),
        *(cards & also for cards in (complete, one_short) for also in (no_other_kill, no_other_use, near)),
        fitting & ~_of_other_columns(fitting),
        planned,
        planned & ~_of_other_columns(planned),
    ]
    of_reserve = [*sets, two_short & no_other_use, planned & no_other_use, spare, spare & near]
    held = _counts(of_reserve, positions.reserve)
    exact = [held, held[: len(decisive)] > 0, _SHAPE.take(columns, axis=1)]
    return Features(_inputs(_counts(sets, positions.deck), exact), sets)


def _of_table(positions: Positions, columns: Array, any_kill: Prospects) -> Features:
    sets = [
        *_RANKS,
        *~np.bitwise_or.accumulate(FITTING[columns]),
        *(np.bitwise_or.reduce(cards) for cards in any_kill),
        NOT_HIGHER[columns[0]],
        positions.deck | positions.reserve,
    ]
    coming, held = _counts(sets, positions.deck), _counts(sets, positions.reserve)
    ranks = slice(len(_RANKS))
    exact = [
        held,
        held[ranks] >= 2,
        held[ranks] + coming[ranks] >= Kill.RANK.needs,
        positions.free > np.arange(4)[:, None],
        size(positions.deck) > np.arange(0, 12, 2)[:, None],
        columns[1:] < 0,
    ]
    return Features(_inputs(coming, exact), sets)


def _of_other_columns(cards: Array) -> Array:
    """For each of the four columns, the cards that are in the set of any other."""
    partner = cards[[1, 0, 3, 2]]
    return np.asarray(partner | (cards | partner)[::-1])


def _counts(sets: list[Array], cards: Array) -> Array:
    """How many of the cards are in each set."""
    return np.array([np.bitwise_count(members & cards) for members in sets])


def _inputs(of_deck: Array, exact: list[Array]) -> Array:
    inputs = np.concatenate([of_deck, *exact], dtype=np.float32)
    # Square roots keep a full deck's counts small, and give most weight to the last few cards of a kind.
    roots = inputs[: len(of_deck)]
    np.sqrt(roots, out=roots)
    return inputs
