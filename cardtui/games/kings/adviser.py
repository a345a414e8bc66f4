"""Choosing a move from what the player can see."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cardtui.engine import Move, State
from cardtui.games.arrays import Array, leading
from cardtui.games.kings.expectimax import before_drawing, expected_chances
from cardtui.games.kings.network import trained
from cardtui.games.kings.positions import Positions
from cardtui.games.kings.rules import DRAW, KINGS, KingsRules, dead_kings, free_cells, reserve_cards
from cardtui.games.kings.solver import solve


class Stage(NamedTuple):
    """What is looked at one more draw ahead."""

    margin: float
    """How far behind the best a move may be."""
    most_moves: int
    largest_deck: int
    """With more cards than this to come, the stage takes too long for what it gains."""


STAGES = (Stage(0.07, 6, 48), Stage(0.02, 3, 40), Stage(0.008, 2, 22))
CERTAIN_WIDTH = 2000
"""How many positions are kept at each step of the search for a certain win."""


class Adviser:
    """Chooses and rates the moves of one view. It looks at most `draws` cards ahead to choose one."""

    def __init__(self, rules: KingsRules, view: State, draws: int = len(STAGES)) -> None:
        self.rules = rules
        self.view = view
        self.draws = draws
        self.unseen = rules.unseen(view)

    def certain_win(self) -> tuple[Move, ...]:
        """A shortest win that needs no luck. It uses the visible cards, and the deck's card if only one is left."""
        known = self.view.with_piles({"deck": self.unseen if len(self.unseen) == 1 else ()})
        alive = len(KINGS) - dead_kings(known)
        if len(reserve_cards(known) + known["drawn"] + known["deck"]) < alive:
            return ()
        return solve(self.rules, known, (CERTAIN_WIDTH,)).moves

    def best_move(self) -> Move:
        view, free = self.view, free_cells(self.view)
        if not free or not (view["drawn"] or view["deck"]):
            return self._best_of(self.rules.legal_moves(view))
        if not view["drawn"]:
            return DRAW
        # Keeping the card is never worse, but if it would leave the reserve at once it may as well go straight there.
        keep = Move(source="drawn", target=free[0])
        kept = self.rules.apply(view, keep)[0]
        if kept.outcome:
            return keep
        then = Adviser(self.rules, kept, self.draws).best_move()
        return then._replace(source="drawn") if then.source == keep.target else keep

    def chances(self, moves: Sequence[Move]) -> list[float]:
        """The estimated chance of winning after each move."""
        positions, parent = self._before_drawing(moves)
        result = np.zeros(len(moves))
        np.maximum.at(result, parent, expected_chances(trained(), positions, 1))
        return [float(chance) for chance in result]

    def _best_of(self, moves: Sequence[Move]) -> Move:
        positions, parent = self._before_drawing(moves)
        if not positions.rows:
            return moves[0]
        chances = trained().chances(positions)
        for draws, stage in enumerate(STAGES[: self.draws], 1):
            rows = leading(chances, stage.margin, stage.most_moves)
            if len(set(parent[rows])) == 1 or len(self.unseen) > stage.largest_deck:
                break
            positions, parent = positions.take(rows), parent[rows]
            chances = expected_chances(trained(), positions, draws)
        return moves[int(parent[chances.argmax()])]

    def _before_drawing(self, moves: Sequence[Move]) -> tuple[Positions, Array]:
        """The positions after these moves in which the next card could be drawn, and the move that leads to each."""
        parts = []
        for move in moves:
            after = self.view if move == DRAW else self.rules.perform(self.view, move)[0]
            positions = Positions.of(after, self.unseen)
            parts.append(positions if move == DRAW else before_drawing(positions)[0])
        return Positions.joined(parts), np.repeat(np.arange(len(moves)), [part.rows for part in parts])
