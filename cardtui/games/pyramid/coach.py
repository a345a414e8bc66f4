"""Pyramid's coach. In the first pass it weighs the pairs in sight. After that the stock is known, and it solves."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from random import Random

from cardtui.engine import KING, UNSEEN, Move
from cardtui.engine.words import capitalised, count, listed
from cardtui.games.coach import Solution
from cardtui.games.patience.coach import PatienceCoach
from cardtui.games.patience.state import DRAW, PatienceState
from cardtui.games.pyramid.search import BUDGET, WASTE, Position, Search
from cardtui.games.searches import moves_along
from cardtui.games.spread.rules import SpreadRules

HINT_BUDGET = BUDGET // 3


class PyramidCoach(PatienceCoach):
    rules: SpreadRules

    def can_win(self, state: PatienceState) -> bool | None:
        return Search(self.rules, state).decide().winnable

    def solve(self, state: PatienceState) -> Solution:
        search = Search(self.rules, state)
        found = search.decide()
        return Solution(found.winnable, tuple(self._moves(search, state, found.path)) if found.winnable else ())

    def why_lost(self, before: PatienceState, view: PatienceState) -> str:
        search, unseen = Search(self.rules, view), bytes(card.rank for card in self.rules.unseen(view))
        for rank in range(1, KING // 2 + 1):
            if search.is_stuck(search.start, rank, unseen):
                cards = [
                    card for name in self.rules.piles.places for card in view[name] if card.rank in (rank, KING - rank)
                ]
                return f"too few partners are left for {listed(cards)}"
        return ""

    def plan(self, view: PatienceState, rng: Random) -> tuple[Move, ...]:
        if king := self._king(view):
            return (king,)
        search = Search(self.rules, view)
        is_known = UNSEEN not in view.as_remembered()["stock"]
        if is_known and (path := search.decide(HINT_BUDGET).path):
            return tuple(self._moves(search, view, path))
        if following := self._best_pair(search, view, is_known):
            return tuple(self._moves(search, view, (search.start, following)))
        return () if is_known else (DRAW,)

    def _best_pair(self, search: Search, view: PatienceState, is_known: bool) -> Position | None:
        """The nearest pair that frees the most. In the first pass, none that leaves a card without a partner."""
        start, board, unseen = search.start, search.board, bytes(card.rank for card in self.rules.unseen(view))
        children = [
            child
            for child, (place, _), _ in search.successors(start)
            if is_known or (child[3] == start[3] and not search.is_stuck(child, board.ranks[place], unseen))
        ]
        return max(
            children, key=lambda child: (child[3], -child[0].bit_count(), len(board.free(child[0]))), default=None
        )

    def _king(self, state: PatienceState) -> Move | None:
        return next((move for move in self.rules.candidates(state) if move.target == "home"), None)

    def _moves(self, search: Search, state: PatienceState, path: Sequence[Position]) -> Iterator[Move]:
        """The path's pairs, with the kings and the draws between them."""
        state, names = state.as_remembered(), search.board.names
        steps = [step for step, _ in moves_along(path, search.successors)]
        left = list(zip(steps, pairwise(path), strict=True))
        while self.rules.cards_to_go(state) and ((king := self._king(state)) or left):
            move = king or DRAW
            if move == DRAW:
                (place, other), (_, (_, _, drawn, redeals)) = left[0]
                in_the_waste = sum(card.rank != KING for card in state["waste"])
                is_reached = (in_the_waste, (self.rules.passes or 1) - 1 - state.redeals) == (drawn + 1, redeals)
                if other != WASTE or is_reached:
                    move = Move("", names[place], state[names[place]], "waste" if other == WASTE else names[other])
                    del left[0]
            yield move
            state = self.rules.perform(state, move)[0]

    def reason(self, view: PatienceState, plan: Sequence[Move]) -> str:
        state, draws = view.as_remembered(), len(list(takewhile(DRAW.__eq__, plan)))
        if draws == len(plan):
            has_a_pair = any(move != DRAW for move in self.rules.candidates(view))
            why = "a pair now would leave a card without a partner" if has_a_pair else "no two free cards make 13"
            return f"Draw: {why}."
        state = self.rules.perform_all(state, plan[:draws])
        move, places = plan[draws], self.rules.piles.places
        what, after = self.rules.instruction(state, move), self.rules.perform(state, move)[0]
        if draws:
            return f"Draw{f' {draws} times' if draws > 1 else ''}, and you can {what}."
        if len(plan) > 1 and not self.rules.cards_to_go(self.rules.perform_all(state, plan)):
            return f"{capitalised(what)}: the first of {count(len(plan), 'move')} that clear the pyramid."
        if freed := [after.top(name) for name in places.free(after) if not places.is_free(state, name)]:
            return f"{capitalised(what)}, to free {listed(freed)}."
        return f"{capitalised(what)}{': it needs no partner' if move.target == 'home' else ', which make 13'}."


COACH = PyramidCoach
