"""The search for a win or, in a view, for any way to turn a card up."""

from typing import NamedTuple

from cardtui.games.patience.best_first import BestFirst, Found
from cardtui.games.patience.packing import FITTING, SUITS
from cardtui.games.yukon.packed import DOWN, KINGS, UNKNOWN, Position, is_end, successors

BUDGET = 180_000
"""The most moves that a search tries."""


class Weights(NamedTuple):
    """The weight of each feature in the estimate of the distance to a win. `benchmarks/yukon_tune.py` tunes them."""

    card: float = -0.3
    """Added for each card that is not home."""
    face_down: float = 3.8
    misfit: float = 0.8
    """Added for each misfit, which is a card that does not fit the one beneath."""
    over_target: float = 1.4
    """Added for each card beneath a misfit that the misfit could lie on."""
    under_target: float = 0.3
    """Added for each card above a misfit that the misfit could lie on."""
    over_own_suit: float = 0.8
    """Added for each card above a lower one of its suit."""
    fitting_over_own_suit: float = 0.4
    shift: float = 2.5
    """Added if the last move was a shift."""
    repeat: float = 33
    band: float = 2.8
    """`repeat` and `band` are passed on to `BestFirst`, which explains them."""


WEIGHTS = Weights()


def decide(start: Position, budget: int = BUDGET, weights: Weights = WEIGHTS) -> Found[Position]:
    disorder = _Disorder(weights).__getitem__

    def guess(position: Position) -> float:
        return sum(map(disorder, position[0]))

    return BestFirst(successors, is_end, guess, weights.repeat, weights.band, weights.shift).search(start, budget)


class _Disorder(dict[bytes, float]):
    """What each column adds to the guess."""

    def __init__(self, weights: Weights) -> None:
        self._weights = weights

    def __missing__(self, column: bytes) -> float:
        weights = self._weights
        total, fitting = weights.card * len(column), KINGS
        lowest = [DOWN] * SUITS
        wanted, misfits = b"", []
        for lying in column:
            card = lying % DOWN
            if card == UNKNOWN:
                fitting = b""
                continue
            fits = lying in fitting
            if lying >= DOWN:
                total += weights.face_down
            if not fits:
                total += weights.misfit + weights.over_target * wanted.count(card)
                misfits.append(card)
            if card > lowest[card % SUITS]:
                total += weights.fitting_over_own_suit if fits else weights.over_own_suit
            else:
                lowest[card % SUITS] = card
            for other in FITTING[card]:
                if other in misfits:
                    total += weights.under_target
            wanted += FITTING[card]
            fitting = FITTING[lying]
        self[column] = total
        return total
