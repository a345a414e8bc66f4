"""Pyramid's positions and moves for the searches. A free king has always gone, and the stock has none."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, permutations

from cardtui.engine import KING
from cardtui.games.patience.state import PatienceState
from cardtui.games.searches import BestFirst, Found
from cardtui.games.spread.board import Board
from cardtui.games.spread.rules import SpreadRules

BUDGET = 150_000
_DRAW_COST, _REPEAT, _BAND = 0.25, 2.0, 2.0
"""The weights of the search: a draw against a card that is left, and the two that `BestFirst` explains."""

Position = tuple[int, bytes, int, int]
"""The places with cards; the ranks in the waste and then the stock; how many are in the waste; the redeals left."""
Step = tuple[int, int]
"""The indexes of two places whose cards make a pair. The second may be `WASTE`."""
WASTE = -1


class Search:
    def __init__(self, rules: SpreadRules, state: PatienceState) -> None:
        state, self.board = state.as_remembered(), Board(rules.piles.places, state)
        ranks = self.board.ranks
        self._of_rank = [sum(1 << at for at, rank in enumerate(ranks) if rank == each) for each in range(KING + 1)]
        self._before = [self.board.must_go_before(index) for index in range(len(ranks))]
        self._can_all_be_paired = cache(self._can_all_be_paired)  # type: ignore[method-assign]
        self._earliest: dict[tuple[int, bytes], tuple[int, int]] = {}
        waste, stock = (bytes(card.rank for card in state[name] if card.rank != KING) for name in ("waste", "stock"))
        redeals = (rules.passes or 1) - 1 - state.redeals
        self.start: Position = self._without_kings(self.board.start), waste + stock[::-1], len(waste), redeals

    def _without_kings(self, left: int) -> int:
        while kings := sum(1 << index for index in self.board.free(left)) & self._of_rank[KING]:
            left ^= kings
        return left

    def decide(self, budget: int = BUDGET) -> Found[Position]:
        """The stock must be known."""
        if any(self.is_stuck(self.start, rank) for rank in range(1, KING // 2 + 1)):
            return Found(False, (), {}, 0)
        search = BestFirst(self._useful_successors, lambda position: not position[0], _guess, _REPEAT, _BAND)
        return search.search(self.start, budget)

    def successors(self, position: Position) -> Iterator[tuple[Position, Step, int]]:
        """Draws change nothing in the pyramid, so each pair with a later card of the stock is one move."""
        left, talon, drawn, redeals = position
        ranks, free = self.board.ranks, self.board.free(left)
        for one, other in combinations(free, 2):
            if ranks[one] + ranks[other] == KING:
                yield (self._without_kings(left ^ 1 << one ^ 1 << other), talon, drawn, redeals), (one, other), 1
        for index in free:
            at = -1
            while (at := talon.find(KING - ranks[index], at + 1)) >= 0:
                has_passed = at < drawn - 1
                if redeals or not has_passed:
                    child = (
                        self._without_kings(left ^ 1 << index),
                        talon[:at] + talon[at + 1 :],
                        at,
                        redeals - has_passed,
                    )
                    yield child, (index, WASTE), 1

    def _useful_successors(self, position: Position) -> Iterator[tuple[Position, Step, int]]:
        """Leave out what is lost, and what has been reached with fewer draws, since more can always be made."""
        if self._earliest.get(position[:2], (-position[3], position[2])) < (-position[3], position[2]):
            return
        for child, step, cost in self.successors(position):
            cards, time = child[:2], (-child[3], child[2])
            if cards in self._earliest and self._earliest[cards] <= time:
                yield position, step, cost  # The search counts the work, and passes over a position that it has met.
            elif not self.is_stuck(child, self.board.ranks[step[0]]):
                self._earliest[cards] = time
                yield child, step, cost

    def is_stuck(self, position: Position, rank: int, unseen: bytes = b"") -> bool:
        """Whether too few partners are left for the cards of this rank, or for theirs. `unseen` are still to come."""
        left, talon, other = position[0], position[1] + unseen, KING - rank
        own, others = left & self._of_rank[rank], left & self._of_rank[other]
        # Pairs within the pyramid must make up for the partners that the stock lacks.
        needed = max(own.bit_count() - talon.count(other), others.bit_count() - talon.count(rank))
        return needed > 0 and not self._can_all_be_paired(own, others, needed)

    def _can_all_be_paired(self, own: int, others: int, pairs: int) -> bool:
        """Whether so many pairs can be made. Two cards make none if one of them must go before the other is free."""
        ones, twos = ([at for at in range(len(self._before)) if cards >> at & 1] for cards in (own, others))
        return any(
            not any(self._before[min(pair)] >> max(pair) & 1 for pair in zip(firsts, seconds, strict=True))
            for firsts in combinations(ones, pairs)
            for seconds in permutations(twos, pairs)
        )


def _guess(position: Position) -> float:
    left, talon, drawn, redeals = position
    return left.bit_count() + _DRAW_COST * (drawn - redeals * len(talon))
