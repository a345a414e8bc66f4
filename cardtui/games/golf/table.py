"""A position of Golf for the searches, in ranks alone: suits do not matter."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from cardtui.engine import ACE, KING, Move
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.state import DRAW, PatienceState

Chain = list[int]
"""The columns whose cards are played, one after another, between two draws."""


class Table(NamedTuple):
    columns: tuple[tuple[int, ...], ...]
    """Each from its top card down."""
    waste: int
    """The top card, or 0 if there is none."""
    wraps: bool

    @property
    def follows(self) -> tuple[tuple[int, ...], ...]:
        return ranks_following(self.wraps)


@cache
def ranks_following(wraps: bool) -> tuple[tuple[int, ...], ...]:
    """For each rank on the waste, those that may be played on it."""
    between = [(rank - 1, rank + 1) for rank in range(ACE + 1, KING)]
    if wraps:
        return ((), (KING, ACE + 1), *between, (KING - 1, ACE))
    return ((), (ACE + 1,), *between, ())


def table_of(rules: PatienceRules, state: PatienceState) -> Table:
    columns = tuple(tuple(card.rank for card in reversed(state[name])) for name in rules.piles.columns)
    top = state.top("waste")
    return Table(columns, top.rank if top else 0, rules.patience.wraps)


def moves_of(rules: PatienceRules, state: PatienceState, chains: Iterable[Chain]) -> tuple[Move, ...]:
    """With a draw between each chain and the next."""
    names = rules.piles.columns
    left = [list(state[name]) for name in names]
    moves: list[Move] = []
    for chain in chains:
        moves += [Move("", names[column], (left[column].pop(),), "waste") for column in chain]
        moves.append(DRAW)
    return tuple(moves[:-1])
