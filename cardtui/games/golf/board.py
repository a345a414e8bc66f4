"""A position of Golf for the searches, in ranks alone: suits do not matter."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from cardtui.engine import ACE, KING, Move
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.state import DRAW, PatienceState

Chain = list[int]
"""The columns whose cards are played, one after another, between two draws."""
Taken = tuple[int, ...]
"""How many cards each column has lost."""

MOST_CHAINS = 2_000
"""The most chains that are listed for one position. Only a typed position comes near this limit."""


class BudgetSpent(Exception):
    """A search has spent its budget."""


class Board(NamedTuple):
    columns: tuple[tuple[int, ...], ...]
    """The ranks in each column, from its top card down."""
    waste: int
    """The rank of the waste's top card, or 0 if the waste is empty."""
    wraps: bool

    @property
    def follows(self) -> tuple[tuple[int, ...], ...]:
        return ranks_following(self.wraps)

    @property
    def untouched(self) -> Taken:
        return (0,) * len(self.columns)

    @property
    def cleared(self) -> Taken:
        return tuple(map(len, self.columns))

    def chains(self, taken: Taken, waste: int) -> dict[Taken, Chain]:
        """One chain for each position that can be reached without a draw, the empty chain first."""
        follows = self.follows
        chains: dict[Taken, Chain] = {}
        met: set[tuple[Taken, int]] = set()
        ways: list[tuple[Taken, int, Chain]] = [(taken, waste, [])]
        while ways and len(met) < MOST_CHAINS:
            taken, top, chain = ways.pop()
            chains.setdefault(taken, chain)
            for place, column in enumerate(self.columns):
                gone = taken[place]
                if gone < len(column) and column[gone] in follows[top]:
                    way = (*taken[:place], gone + 1, *taken[place + 1 :]), column[gone]
                    if way not in met:
                        met.add(way)
                        ways.append((*way, [*chain, place]))
        return chains


@cache
def ranks_following(wraps: bool) -> tuple[tuple[int, ...], ...]:
    """For each rank on the waste, those that may be played on it."""
    between = [(rank - 1, rank + 1) for rank in range(ACE + 1, KING)]
    if wraps:
        return ((), (KING, ACE + 1), *between, (KING - 1, ACE))
    return ((), (ACE + 1,), *between, ())


def board_of(rules: PatienceRules, state: PatienceState) -> Board:
    columns = tuple(tuple(card.rank for card in reversed(state[name])) for name in rules.piles.columns)
    top = state.top("waste")
    return Board(columns, top.rank if top else 0, rules.patience.wraps)


def moves_of(rules: PatienceRules, state: PatienceState, chains: Iterable[Chain]) -> tuple[Move, ...]:
    """The moves that play the chains, with a draw between each chain and the next."""
    names = rules.piles.columns
    left = [list(state[name]) for name in names]
    moves: list[Move] = []
    for chain in chains:
        moves += [Move("", names[column], (left[column].pop(),), "waste") for column in chain]
        moves.append(DRAW)
    return tuple(moves[:-1])
