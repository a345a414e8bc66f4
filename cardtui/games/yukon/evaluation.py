"""Rates how bad a position looks to a player who cannot see the face-down cards."""

from typing import NamedTuple

from cardtui.engine import KING
from cardtui.games.patience.solver.positions import CARDS, DOWN, SUITS, UNKNOWN, Position
from cardtui.games.yukon.tables import FITTING, KINGS

_TARGETS = {card: [top for top in CARDS if card in FITTING[top]] for card in CARDS}
_TWINS = {card: card ^ 3 for card in CARDS}
"""The other card of the same rank and colour, given that the suits are in the order ♠♥♦♣."""


class Costs(NamedTuple):
    """The cost of each feature of a position. `benchmarks/yukon_tune.py` tunes them."""

    face_down: float = 10
    deep: float = 1.3
    """Added for each pair of face-down cards in one column."""
    covered_column: float = -3.5
    """Added for each column that has any face-down cards."""
    empty_column: float = 0
    card: float = 1.4
    """Added for each face-up card that is not home."""
    load: float = 0.55
    """Added as well for each face-up card that lies above face-down cards."""
    misfit: float = 0.7
    """Added for each misfit, which is a card that does not fit the one beneath."""
    misfit_rank: float = 0.15
    """Added for each rank that a misfit is above seven, and subtracted for each rank below."""
    misfit_king: float = 1.4
    unseen_target: float = -1.9
    """Added for each unseen card that a misfit could lie on. It may get a place later, so there is no hurry."""
    unseen_twin: float = -1.9
    """Added for a misfit if the other card that wants the same places is unseen."""
    over_target: float = 0.9
    """Added for each card beneath a misfit that the misfit could lie on."""
    under_target: float = 0.3
    """Added for each card above a misfit that the misfit could lie on."""
    over_own_suit: float = 0.4
    """Added for each card above a lower one of its suit."""
    fitting_over_own_suit: float = 0.6
    open_place: float = 1.2
    """Added for each unseen card that would fit a column's top card."""
    early_home: float = -1.5
    """Added for each card that is sent home before it is safe."""
    blind_move: float = 0.5
    """Added for each move before the first card turns up."""
    later_move: float = -0.4
    """Added for each move after a card has turned up. It is negative, as spare moves are worth having."""


COSTS = Costs()


class ColumnCosts(dict[bytes, float]):
    """Caches the cost of each column, for the positions that can be reached from `start`."""

    def __init__(self, start: Position, costs: Costs) -> None:
        columns, _, _, due = start
        seen = b"".join(columns)
        self._unseen = {card for card in CARDS if card not in seen and any(card in range(n, DOWN, SUITS) for n in due)}
        self._costs = costs
        self._as_misfit = {card: self._misfit(card) for card in seen if card in CARDS}

    def _misfit(self, card: int) -> float:
        costs, rank = self._costs, card // SUITS
        total = costs.misfit + (costs.misfit_king if rank == KING else costs.misfit_rank * (rank - 7))
        total += costs.unseen_target * len(self._unseen.intersection(_TARGETS[card]))
        return total + costs.unseen_twin * (_TWINS[card] in self._unseen)

    def __missing__(self, column: bytes) -> float:
        costs, down = self._costs, column.count(DOWN)
        if not column:
            return costs.empty_column
        total = costs.face_down * down + costs.deep * down * (down - 1) / 2 + costs.card * (len(column) - down)
        if down:
            total += costs.covered_column + costs.load * (len(column) - down)
        fitting = b"" if down else KINGS
        lowest = [DOWN] * SUITS
        wanted, misfits = b"", []
        for card in column[down:]:
            if card == UNKNOWN:
                break
            fits = card in fitting
            if not fits:
                total += self._as_misfit[card] + costs.over_target * wanted.count(card)
                misfits.append(card)
            if card > lowest[card % SUITS]:
                total += costs.fitting_over_own_suit if fits else costs.over_own_suit
            else:
                lowest[card % SUITS] = card
            fitting = FITTING[card]
            wanted += fitting
            for other in fitting:
                if other in misfits:
                    total += costs.under_target
        total += costs.open_place * len(self._unseen.intersection(FITTING[column[-1]]))
        self[column] = total
        return total
