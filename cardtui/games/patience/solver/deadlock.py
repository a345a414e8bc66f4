"""Proving a loss without a search, where whole runs must be built and a card can only move onto another.

A card can leave its place only once a card that it fits is uncovered. If cards wait for each other in a circle, none of
them ever moves. The check supposes that nothing else is in the way, so a loss that it finds is a real one.
"""

from itertools import pairwise

from cardtui.engine import KING
from cardtui.games.patience.parts import Empty
from cardtui.games.patience.solver.model import Model
from cardtui.games.patience.solver.positions import DOWN, SUITS, Position


def is_deadlocked(model: Model, position: Position) -> bool:
    """Every card must be known."""
    columns, _, supply, _ = position
    if not model.builds_runs or model.patience.cells or model.patience.columns.empty is Empty.ANYTHING:
        return False
    uncovered = [*supply.reserve, *supply.talon, *(column[-1] for column in columns if column)]
    # A king leaves with his finished run, if not before.
    free_to_go = set(range(KING * SUITS, (KING + 1) * SUITS))
    lying = [pair for column in columns for pair in pairwise(column)]
    while uncovered:
        free_to_go.update(card for top in uncovered for card in model.fitting[top % DOWN])
        uncovered = [beneath for beneath, card in lying if card % DOWN in free_to_go]
        lying = [(beneath, card) for beneath, card in lying if card % DOWN not in free_to_go]
    return any(beneath != card + SUITS or beneath >= DOWN for beneath, card in lying)
