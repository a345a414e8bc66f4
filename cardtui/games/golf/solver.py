"""Deciding Golf exactly, with the stock known.

A position between draws is only how many cards each column has lost. Those counts, read as the digits of one number,
name a bit, so a set of positions is one integer, and playing a column's card in all of them at once is one shift.
"""

from collections import defaultdict

from cardtui.games.golf.board import Board, BudgetSpent, Chain, Taken

MOST_WORK = 7_000_000_000
"""The most bits that the solver shifts, which takes under a second. Only a typed board of tall columns needs more."""
WORK_OF_A_POSITION = 40_000
"""Looking at one position by itself takes as long as shifting this many bits."""
MOST_DEPTH_FIRST_WORK = 40_000


def solve(board: Board, stock: list[int]) -> tuple[bool | None, list[Chain]]:
    """The verdict and, for a win, a chain for the waste's card and for each card drawn."""
    starters = [board.waste, *stock]
    try:
        chains = Solver(board).solve(starters)
    except BudgetSpent:
        chains = _depth_first(board, starters)
        return (True, chains) if chains else (None, [])
    return (True, chains) if chains else (False, [])


def _depth_first(board: Board, starters: list[int]) -> list[Chain]:
    """Search depth first, trying long chains first. A board too large for `Solver` is usually easy to clear."""
    ways: list[tuple[Taken, list[Chain]]] = [(board.untouched, [])]
    met, work = set(), 0
    while ways and work < MOST_DEPTH_FIRST_WORK:
        taken, chains = ways.pop()
        if taken == board.cleared:
            return chains
        if len(chains) < len(starters) and (taken, len(chains)) not in met:
            met.add((taken, len(chains)))
            ends = board.chains(taken, starters[len(chains)])
            work += len(ends)
            ways += [(end, [*chains, ends[end]]) for end in sorted(ends, key=sum)]
    return []


class Solver:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.strides = [1]
        """What a card from each column adds to a position's number."""
        for column in board.columns:
            self.strides.append(self.strides[-1] * (len(column) + 1))
        self.positions = self.strides.pop()
        self._work = 0
        self._showing = self._positions_showing()

    def solve(self, starters: list[int]) -> list[Chain]:
        """A chain for each rank in `starters`, using the fewest draws. There are none if no win exists."""
        reached = [1]
        for rank in starters:
            reached.append(self._after_chains(reached[-1], rank))
            if reached[-1] >> (self.positions - 1):
                break
        else:
            return []
        chains, position = [], self.positions - 1
        for turn in reversed(range(len(reached) - 1)):
            chain = self._chain_to(position, reached[turn], starters[turn])
            position -= sum(self.strides[column] for column in chain)
            chains.append(chain)
        return chains[::-1]

    def _spend(self, work: int) -> None:
        self._work += work
        if self._work > MOST_WORK:
            raise BudgetSpent

    def _positions_showing(self) -> dict[int, list[tuple[int, int]]]:
        """For each rank, and each column that holds it: the stride, and the positions in which it is on top there."""
        showing = defaultdict(list)
        for column, stride in zip(self.board.columns, self.strides, strict=True):
            untouched, period = (1 << stride) - 1, stride * (len(column) + 1)
            while period < self.positions:
                untouched |= untouched << period
                period *= 2
            untouched &= (1 << self.positions) - 1
            on_top: dict[int, int] = defaultdict(int)
            for taken, rank in enumerate(column):
                on_top[rank] |= untouched << (taken * stride)
            for rank, positions in on_top.items():
                showing[rank].append((stride, positions))
        return showing

    def _after_chains(self, positions: int, starter: int) -> int:
        """Every position to which a chain on this rank leads, the empty chain included."""
        met: dict[int, int] = defaultdict(int)
        playable = dict.fromkeys(self.board.follows[starter], positions)
        while playable:
            following: dict[int, int] = defaultdict(int)
            for rank, before in playable.items():
                self._spend(before.bit_length() * (len(self._showing[rank]) + 1))
                after = 0
                for stride, on_top in self._showing[rank]:
                    after |= (before & on_top) << stride
                known = met[rank]
                met[rank] |= after
                if new := met[rank] ^ known:
                    for neighbour in self.board.follows[rank]:
                        following[neighbour] |= new
            playable = following
        for after in met.values():
            positions |= after
        return positions

    def _chain_to(self, goal: int, origins: int, starter: int) -> Chain:
        """A chain from one of the origins. It is found backwards, and is the shortest, so cards are played early."""
        follows = self.board.follows
        bits = origins.to_bytes(self.positions // 8 + 1, "little")
        ways: dict[tuple[int, int], Chain] = {(goal, 0): []}
        while ways:
            self._spend(len(ways) * WORK_OF_A_POSITION)
            earlier = {}
            for (position, first), chain in ways.items():
                if (not chain or first in follows[starter]) and bits[position // 8] >> (position % 8) & 1:
                    return chain
                for place, (column, stride) in enumerate(zip(self.board.columns, self.strides, strict=True)):
                    taken = position // stride % (len(column) + 1)
                    if taken and (not chain or first in follows[column[taken - 1]]):
                        earlier[position - stride, column[taken - 1]] = [place, *chain]
            ways = earlier
        raise AssertionError("the goal was reached from one of the origins")
