"""TriPeaks' coach. It plays the chain that leaves the best table, and solves once every card is known."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from cardtui.engine import KING, UNSEEN, Move
from cardtui.engine.words import listed
from cardtui.games.coach import Solution
from cardtui.games.patience.coach import PatienceCoach
from cardtui.games.patience.state import DRAW, PatienceState
from cardtui.games.searches import BestFirst, Found, breadth_first, moves_along
from cardtui.games.spread.board import Board
from cardtui.games.spread.rules import SpreadRules

BUDGET = 250_000
_DRAW_COST, _REPEAT, _BAND = 0.8, 1.0, 2.0
"""The weights of the search: a draw against a card that is left, and the two that `BestFirst` explains."""
_TURNED_UP, _LIKELY_DRAW = 0.7, 1.5
"""What a hint gains by each card that it turns up, and by the chance that the next card drawn is of use."""

Position = tuple[int, int, int]
"""The places that hold cards, the rank on the waste, and how many cards have been drawn."""
_DRAWN = -1
"""The move that draws. Every other move is the index of a place."""


class _Search:
    def __init__(self, rules: SpreadRules, state: PatienceState) -> None:
        self.board = Board(rules.piles.places, state)
        self._stock = [card.rank for card in reversed(state["stock"]) if card != UNSEEN]
        self.start: Position = self.board.start, (state.top("waste") or UNSEEN).rank, 0

    def successors(self, position: Position) -> Iterator[tuple[Position, int, int]]:
        left, top, drawn = position
        for index in self.board.free(left):
            if _are_neighbours(rank := self.board.ranks[index], top):
                yield (left ^ 1 << index, rank, drawn), index, 1
        if drawn < len(self._stock):
            yield (left, self._stock[drawn], drawn + 1), _DRAWN, 1

    def decide(self) -> Found[Position]:
        def guess(position: Position) -> float:
            return position[0].bit_count() + _DRAW_COST * position[2]

        return BestFirst(self.successors, lambda position: not position[0], guess, _REPEAT, _BAND).search(
            self.start, BUDGET
        )

    def moves(self, state: PatienceState, path: Sequence[Position]) -> tuple[Move, ...]:
        names = self.board.names
        indexes = (index for index, _ in moves_along(path, self.successors))
        return tuple(DRAW if at == _DRAWN else Move("", names[at], state[names[at]], "waste") for at in indexes)


class TriPeaksCoach(PatienceCoach):
    rules: SpreadRules

    def solve(self, state: PatienceState) -> Solution:
        search = _Search(self.rules, state)
        found = search.decide()
        return Solution(found.winnable, search.moves(state, found.path))

    def plan(self, view: PatienceState, rng: Random) -> tuple[Move, ...]:
        """Plan a chain as far as the first card that it turns up, or else a draw."""
        search, unseen = _Search(self.rules, view), [card.rank for card in self.rules.unseen(view)]
        board = search.board

        def merit(position: Position) -> float:
            ranks = [board.ranks[index] for index in board.free(position[0])]
            of_use = sum(any(_are_neighbours(rank, other) for other in ranks) for rank in unseen) / (len(unseen) or 1)
            return _TURNED_UP * ranks.count(UNSEEN.rank) + _LIKELY_DRAW * of_use * bool(ranks) - position[0].bit_count()

        def steps(position: Position) -> Iterator[tuple[Position, Position]]:
            return ((child, child) for child, _, _ in search.successors(position))

        reached = islice(breadth_first(search.start, steps), BUDGET)
        _, way = max(reached, key=lambda each: (not each[0][0], merit(each[0])))
        path = (search.start, *way)
        turns_up = [at for at, (left, _, _) in enumerate(path) if any(not board.ranks[n] for n in board.free(left))]
        moves = search.moves(view, path[: turns_up[0] + 1] if turns_up else path)
        return moves or ((DRAW,) if view["stock"] else ())

    def reason(self, view: PatienceState, plan: Sequence[Move]) -> str:
        if len(plan) > 1 or plan[0] == DRAW:
            return super().reason(view, plan)
        places, after = self.rules.piles.places, self.rules.perform(view, plan[0])[0]
        freed = len(places.free(after)) - len(places.free(view)) + 1
        following = [move.cards[0] for move in self.rules.candidates(after) if move.cards]
        why = f", to turn up {'a card' if freed == 1 else 'two cards'}" if freed else ": no longer chain is in sight"
        if following:
            why = f": {listed(following, 'or')} can follow it"
        return f"Put {self.rules.placing(view, plan[0])}{why}."


def _are_neighbours(rank: int, other: int) -> bool:
    """An unseen card, whose rank is 0, is nobody's neighbour."""
    return bool(rank and other) and (rank - other) % KING in (1, KING - 1)


COACH = TriPeaksCoach
