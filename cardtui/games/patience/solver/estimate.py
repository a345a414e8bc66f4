"""Estimates how far a position is from being won, as a weighted sum of what is wrong with it."""

from cardtui.engine import KING
from cardtui.games.patience.solver.model import Model
from cardtui.games.patience.solver.positions import DOWN, SUITS, UNKNOWN, Position, Supply
from cardtui.games.patience.solver.weights import Weights
from cardtui.games.searches import float_sum

_USUAL_CELLS = 4


class Estimate:
    """It keeps the cost of every column that it has weighed, so make a new one for each search."""

    def __init__(self, model: Model, weights: Weights, unseen: bytes = b"") -> None:
        """In a view, `unseen` are the cards that may yet turn up."""
        self.weights, self._model, self._unseen = weights, model, unseen
        self._tables: dict[bytes, _ColumnTable] = {}
        self._disorder: dict[bytes, float] = {}
        self._supplies: dict[Supply, float] = {}
        cells = model.patience.cells
        self._cells = [
            used * (weights.card + weights.cell + weights.crowded_cell * used * _USUAL_CELLS / (cells or 1))
            for used in range(cells + 1)
        ]

    def of(self, position: Position) -> float:
        columns, cells, supply, due = position
        table = self._tables.get(due)
        if table is None:
            table = self._tables[due] = _ColumnTable(self, due)
        total = self._cells[len(cells)] + (0 if b"" in columns else self.weights.no_gap)
        if supply.talon or supply.reserve:
            total += self._of_supply(supply)
        return float_sum(map(table.__getitem__, columns), total)

    def _of_supply(self, supply: Supply) -> float:
        total = self._supplies.get(supply)
        if total is None:
            weights, (reserve, talon, drawn, redeals) = self.weights, supply
            total = (weights.card + weights.reserve) * len(reserve) + (weights.card + weights.talon) * len(talon)
            if self._model.stock.passes:
                total -= weights.waste * redeals * len(talon)
                lowest_of_suit = [DOWN] * SUITS
                for card in talon[:drawn]:
                    total += weights.waste + weights.low_in_waste * (KING - card // SUITS)
                    if card > lowest_of_suit[card % SUITS]:
                        total += weights.buries_in_waste
                    else:
                        lowest_of_suit[card % SUITS] = card
            self._supplies[supply] = total
        return total

    def disorder(self, column: bytes) -> float:
        """The part of a column's cost that does not depend on the foundations."""
        total = self._disorder.get(column)
        if total is None:
            total = self._disorder[column] = self._weigh(column) if column else 0
        return total

    def _weigh(self, column: bytes) -> float:
        weights, fitting_on = self.weights, self._model.fitting
        down = sum(card >= DOWN for card in column)
        total = weights.column + weights.card * len(column)
        if down:
            total += down * (weights.face_down + weights.deep * down) + weights.load * (len(column) - down)
        if self._unseen:
            total += weights.open_place * sum(map(self._unseen.count, fitting_on[column[-1]]))
        beneath, lowest, lowest_of_suit = UNKNOWN, KING, [DOWN] * SUITS
        wanted, misfits = b"", []
        for place, lying in enumerate(column):
            card = lying % DOWN
            if card == UNKNOWN:
                continue
            rank, suit, fits = card // SUITS, card % SUITS, lying in fitting_on[beneath]
            if not place:
                total += weights.low_base * (KING - rank)
            elif not fits:
                total += weights.misfit + weights.misfit_rank * rank + weights.over_target * wanted.count(card)
                misfits.append(card)
            elif suit != beneath % SUITS:
                total += weights.off_suit
            if rank > lowest:
                total += weights.over_lower_in_run if fits else weights.over_lower
            else:
                lowest = rank
            if card > lowest_of_suit[suit]:
                total += weights.over_own_suit_in_run if fits else weights.over_own_suit
            else:
                lowest_of_suit[suit] = card
            for other in fitting_on[card]:
                if other in misfits:
                    total += weights.under_target
            wanted += fitting_on[card]
            beneath = lying
        return total


class _ColumnTable(dict[bytes, float]):
    """What each column adds while these cards are due."""

    def __init__(self, estimate: Estimate, due: bytes) -> None:
        weights, self._disorder = estimate.weights, estimate.disorder
        self._wanted = [(card, weights.over_due) for card in due] + [(card + SUITS, weights.over_next) for card in due]

    def __missing__(self, column: bytes) -> float:
        total = self._disorder(column)
        for card, weight in self._wanted:
            if card in column:
                total += weight * (len(column) - 1 - column.index(card))
        self[column] = total
        return total
