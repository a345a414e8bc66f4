"""Finding a win when the order of the deck is known.

As in `expectimax`, nothing is lost by drawing while a cell is free. So every step of a game is: fill the
reserve, then put one reserve card, or the deck's next card, under a king. The search takes all positions
a step on together. When they are too many the network picks those to keep, and then a failure proves nothing.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from cardtui.engine import Card, Move, State
from cardtui.games.arrays import Array, size
from cardtui.games.coach import Solution
from cardtui.games.kings.network import trained
from cardtui.games.kings.positions import CARDS, Placements, Positions, mask
from cardtui.games.kings.rules import DRAW, FIRST_CELLS, KINGS, RESERVES, KingsRules, free_cells

WIDTHS = (8, 96, 1024)
"""How many positions each attempt keeps at a step. This is the solver's whole budget."""

Line = list[tuple[Card, str]]
"""Cards, in order, and the columns that they go to."""


def solve(rules: KingsRules, state: State, widths: Sequence[int] = WIDTHS) -> Solution:
    if state.outcome:
        return Solution(bool(state.outcome.winners))
    search = _Search(state)
    for width in widths:
        line, complete = search.run(width)
        if line:
            return Solution(True, tuple(_moves(rules, state, line)))
        if complete:
            return Solution(False)
    return Solution(None)


class _Search:
    def __init__(self, state: State) -> None:
        deck = state["deck"] + state["drawn"]
        self.start = Positions.of(state, deck)
        self.tops = np.array([0, *(mask([card]) for card in deck)])
        """The mask of the deck's next card, indexed by how many cards the deck holds."""
        self.forced = bool(state["drawn"]) and not free_cells(state)
        # A typed position may have cards in cells that are not open yet. Until then they take up no room.
        closed = (RESERVES[FIRST_CELLS + dead :] for dead in range(len(KINGS) + 1))
        self.aside = np.array([mask(card for cell in cells for card in state[cell]) for cells in closed])

    def run(self, width: int) -> tuple[Line, bool]:
        """Search, keeping `width` positions a step. Returns a shortest win among them, and whether all were kept."""
        positions, complete = self._filled(self.start), True
        steps: list[tuple[Placements, Array]] = []
        while positions.rows:
            movable = 0 if self.forced and not steps else positions.reserve
            step = positions.placing(movable | self.tops[size(positions.deck)])
            if len(won := np.flatnonzero(step.positions.won)):
                return _trace([*steps, (step, won)]), complete
            positions = self._filled(step.positions)
            kept = positions.distinct()[0]
            if len(kept) > width:
                complete = False
                kept = kept[np.argsort(-trained().chances(step.positions.take(kept)), kind="stable")[:width]]
            steps.append((step, kept))
            positions = positions.take(kept)
        return [], complete

    def _filled(self, positions: Positions) -> Positions:
        while True:
            roomy = positions.free + size(positions.reserve & self.aside[positions.dead]) > 0
            drawn = np.where(roomy, self.tops[size(positions.deck)], 0)
            if not drawn.any():
                return positions
            positions = positions.keeping(drawn)


def _trace(steps: Sequence[tuple[Placements, Array]]) -> Line:
    """Recover the line that leads to the first row of the last step."""
    line, row = [], 0
    for step, kept in reversed(steps):
        child = kept[row]
        line.append((CARDS[step.card[child]], KINGS[step.column[child]]))
        row = step.parent[child]
    return line[::-1]


def _moves(rules: KingsRules, state: State, line: Line) -> Iterator[Move]:
    """Play the line as a person would, drawing a card only when it is needed."""
    for card, column in line:
        while card not in state[column]:
            if state.top("drawn") == card:
                move = Move(source="drawn", target=column)
            elif state["drawn"]:
                move = Move(source="drawn", target=free_cells(state)[0])
            else:
                move = next((Move(source=cell, target=column) for cell in RESERVES if card in state[cell]), DRAW)
            yield move
            state = rules.perform(state, move)[0]
