"""The searches with every card known: for a verdict, and for a short win."""

from cardtui.games.patience.solver.deadlock import is_deadlocked
from cardtui.games.patience.solver.estimate import Estimate
from cardtui.games.patience.solver.model import Model
from cardtui.games.patience.solver.positions import Path, Position
from cardtui.games.patience.solver.weights import Weights, family_of, weights_for
from cardtui.games.searches import Beam, BestFirst, Found, moves_along
from cardtui.games.shortening import without_detours

BUDGET = 230_000
"""The most moves that a search tries. Proving that FreeCell's deal 11982 is lost takes 224,000."""
_SHARE_WITH_A_STOCK = 0.6
"""With a stock, moves are slower to try, so that fewer fit in the same time."""
_CARDS_TO_A_STAGE = 4
_SHORTENING_BUDGET = 200_000
_USUAL_WIDTH, _WIDTHS = 45, {"cells": 240, "any-card": 0, "any-card-runs": 0}
"""The width of the search for a shorter win, by family. Where any card can be lifted, wins are short already."""


def decide(model: Model, start: Position, budget: int = BUDGET, weights: Weights | None = None) -> Found[Position]:
    if is_deadlocked(model, start):
        return Found(False, (), {}, 0)
    weights = weights or weights_for(model.patience, "win")
    stage = _stage if start[2].talon and model.stock.passes else None
    guess = Estimate(model, weights).of
    search = BestFirst(model.successors, model.is_won, guess, weights.repeat, weights.band, weights.move, stage)
    return search.search(start, int(budget * _SHARE_WITH_A_STOCK) if start[2].talon else budget)


def _stage(position: Position) -> int:
    """How far it is to the end of a stock that does not last for ever."""
    _, talon, drawn, redeals = position[2]
    return -(-(len(talon) - drawn) // _CARDS_TO_A_STAGE) + redeals * 100


def shortened(model: Model, path: Path, is_hasty: bool = False) -> Path:
    """A win from the same start, in no more single moves. A hint `is_hasty`, and so searches less."""
    width = _WIDTHS.get(family_of(model.patience), _USUAL_WIDTH) // (3 if is_hasty else 1)
    budget = _SHORTENING_BUDGET // (5 if is_hasty else 1)
    path = short_win(model, path[0], width, length(model, path), budget) or path
    shorter = without_detours(path, model.successors, budget // 4)
    return min(shorter, path, key=lambda each: length(model, each))


def short_win(
    model: Model, start: Position, width: int, most: int, budget: int, weights: Weights | None = None
) -> Path:
    guess = Estimate(model, weights or weights_for(model.patience, "shorten")).of
    return Beam(model.successors, model.is_won, guess, width).search(start, most, budget)


def length(model: Model, path: Path) -> int:
    """The length of a path in single moves, not counting moves to the foundations."""
    return sum(cost for _, cost in moves_along(path, model.successors))
