"""Choosing a chain without knowing the order of the stock."""

from contextlib import suppress

from cardtui.engine import KING
from cardtui.games.golf.board import Board, BudgetSpent, Chain, Taken
from cardtui.games.golf.estimate import RANKS, Estimate, Stock, learned_weights

MOST_WORK = 1_000
"""The most positions that are looked at for one hint."""
MOST_DRAWS = 6
"""The most draws that a hint looks ahead."""
CHOICES = 4
LATER_CHOICES = 2
"""How many chains are searched further: `CHOICES` in the present position, and `LATER_CHOICES` after a draw."""
CLOSE = 0.6
"""A chain is not followed if its estimate is less than this share of the best."""
DIGITS = 9
"""Chances that agree to this many digits count as equal, and the longer chain is chosen."""


def best_chain(board: Board, unseen: list[int]) -> Chain:
    """The chain with the best chance of a win, which may be empty. In a lost game it is the longest chain."""
    chains = board.chains(board.untouched, board.waste)
    stock = tuple(unseen.count(rank) for rank in range(KING + 1))
    search = Expectimax(board)

    def merit(taken: Taken) -> tuple[float, int]:
        return round(chances[taken], DIGITS), sum(taken)

    chances = {taken: search.chance(taken, stock, 0) for taken in chains}
    best = max(chances, key=merit)
    choices = _close_to_the_best(chances, CHOICES)
    if len(choices) > 1:
        with suppress(BudgetSpent):
            for draws in range(1, min(len(unseen), MOST_DRAWS) + 1):
                chances = {taken: search.chance(taken, stock, draws) for taken in choices}
                best = max(chances, key=merit)
    return chains[best] if chances[best] else max(chains.values(), key=len)


class Expectimax:
    """Averages over the cards that may be drawn, and takes the best chain for each."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.work_left = MOST_WORK
        self._cleared = board.cleared
        self._estimator = Estimate(board, learned_weights(board.wraps))
        self._known: dict[tuple[Taken, Stock, int], float] = {}

    def chance(self, taken: Taken, stock: Stock, draws: int) -> float:
        """The chance of a win just before a draw. It looks `draws` draws ahead, and estimates from there."""
        if taken == self._cleared:
            return 1.0
        key = taken, stock, draws
        if key not in self._known:
            self._known[key] = self._averaged(taken, stock, draws) if draws else self._estimate(taken, stock)
        return self._known[key]

    def _estimate(self, taken: Taken, stock: Stock) -> float:
        features = self._estimator.features(taken, stock)
        return self._estimator.chance(features) if features else 0.0

    def _averaged(self, taken: Taken, stock: Stock, draws: int) -> float:
        total = 0.0
        for rank in RANKS:
            if stock[rank]:
                rest = (*stock[:rank], stock[rank] - 1, *stock[rank + 1 :])
                ends = self.board.chains(taken, rank)
                self.work_left -= len(ends)
                if self.work_left < 0:
                    raise BudgetSpent
                chances = {end: self.chance(end, rest, 0) for end in ends}
                choices = _close_to_the_best(chances, LATER_CHOICES)
                total += stock[rank] * max((self.chance(end, rest, draws - 1) for end in choices), default=0.0)
        return total / sum(stock)


def _close_to_the_best(chances: dict[Taken, float], most: int) -> list[Taken]:
    ranked = sorted(chances, key=chances.__getitem__, reverse=True)[:most]
    return [taken for taken in ranked if chances[taken] > CLOSE * chances[ranked[0]]]
