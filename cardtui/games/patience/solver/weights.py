"""The weights of the estimate. They belong to families of rules, and no game has its own."""

from functools import cache
from importlib.resources import files
from typing import Literal, NamedTuple

from cardtui.games.patience.parts import Goal, Lift, Patience

Purpose = Literal["win", "shorten", "hint"]
"""A set of weights leads to any win, to a short one, or to a good position for a player who cannot see every card."""
FILE = "weights.toml"


class Weights(NamedTuple):
    """What each feature adds to the estimate. A *misfit* is a card that does not fit the one beneath."""

    card: float = 0
    """For each card that is not home."""
    column: float = 0
    """For each column that is not empty."""
    no_gap: float = 0
    """If no column is empty."""
    low_base: float = 0
    """For each rank by which a column's first card is below a king."""
    misfit: float = 0
    misfit_rank: float = 0
    """For each rank of a misfit."""
    off_suit: float = 0
    """For each card that fits, but in another suit."""
    over_lower: float = 0
    """For each misfit above a card of lower rank. The next is for a card that fits."""
    over_lower_in_run: float = 0
    over_own_suit: float = 0
    """For each misfit above a lower card of its suit. The next is for a card that fits."""
    over_own_suit_in_run: float = 0
    over_target: float = 0
    """For each card beneath a misfit that the misfit could lie on."""
    under_target: float = 0
    """For each card above a misfit that the misfit could lie on."""
    over_due: float = 0
    """For each card above one that a foundation needs next."""
    over_next: float = 0
    """For each card above the one that a foundation needs after that."""
    face_down: float = 0
    deep: float = 0
    """Times the square of a column's face-down cards."""
    load: float = 0
    """For each face-up card above face-down ones."""
    open_place: float = 0
    """For each unseen card that would fit a column's top card."""
    cell: float = 0
    crowded_cell: float = 0
    """Times the square of the cells that are in use, if there are four."""
    reserve: float = 0
    talon: float = 0
    """For each card in the stock or the waste."""
    waste: float = 0
    """For each card that has been drawn past, where the passes are limited."""
    low_in_waste: float = 0
    """For each rank by which such a card is below a king."""
    buries_in_waste: float = 0
    """For each such card above a lower one of its suit."""
    move: float = 0
    """For the last move in a search, and for each move of a hint's plan."""
    repeat: float = 0
    band: float = 1
    """`repeat` and `band` are passed on to `BestFirst`, which explains them."""


def family_of(patience: Patience) -> str:
    """Games of one family are won in much the same way."""
    if patience.columns.lift is Lift.ANY_FACE_UP:
        return "any-card-runs" if patience.goal is Goal.WHOLE_RUNS else "any-card"
    if patience.goal is Goal.WHOLE_RUNS:
        return "whole-runs"
    if patience.stock and patience.stock.onto_columns:
        return "dealt-rows"
    if patience.stock:
        return "waste" if patience.stock.passes else "endless-stock"
    return "cells" if patience.cells else "no-cells"


def weights_for(patience: Patience, purpose: Purpose) -> Weights:
    """A family without weights for the purpose uses those that lead to a win."""
    sets = read_weights()[family_of(patience)]
    return Weights(**sets.get(purpose, sets["win"]))


@cache
def read_weights() -> dict[str, dict[str, dict[str, float]]]:
    import tomllib

    return tomllib.loads(files(__package__).joinpath(FILE).read_text(encoding="ascii"))
