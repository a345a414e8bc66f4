"""How bad a position looks to a player who cannot see the face-down cards."""

from typing import NamedTuple

from cardtui.engine import KING
from cardtui.games.patience.packing import CARDS, FITTING, SUITS
from cardtui.games.yukon.packed import DOWN, KINGS, UNKNOWN, Position

_TARGETS = {card: [top for top in CARDS if card in FITTING[top]] for card in CARDS}
_TWINS = {card: card ^ 3 for card in CARDS}
"""Of the same rank and colour, with the suits in the order ♠♥♦♣."""


class Costs(NamedTuple):
    """What each thing adds to the worry. From benchmarks/yukon_tune.py."""

    face_down: float = 10
    deep: float = 1.3
    """For each pair of face-down cards in one column."""
    covered_column: float = -3.5
    """One that has any face-down cards."""
    empty_column: float = 0
    card: float = 1.4
    """For each face-up one that is not home."""
    load: float = 0.55
    """Besides, if it lies above face-down cards."""
    misfit: float = 0.7
    """A card that does not fit the one beneath."""
    misfit_rank: float = 0.15
    """For each of its ranks above seven, and the opposite below."""
    misfit_king: float = 1.4
    unseen_target: float = -1.9
    """For a misfit, each unseen card that it could lie on. It has a future, so there is no hurry to move it."""
    unseen_twin: float = -1.9
    """For a misfit, if the other card that wants the same places is unseen."""
    over_target: float = 0.9
    """For a misfit, each card beneath that it could lie on."""
    under_target: float = 0.3
    """And each one above."""
    over_own_suit: float = 0.4
    """A card above a lower one of its suit."""
    fitting_over_own_suit: float = 0.6
    open_place: float = 1.2
    """Each unseen card that would fit a column's top card."""
    early_home: float = -1.5
    """A card that is sent home before it is safe."""
    blind_move: float = 0.5
    """Each move before the first card turns up."""
    later_move: float = -0.4
    """Each move after it. Moves in hand are worth having."""


COSTS = Costs()


class ColumnCosts(dict[bytes, float]):
    """The worry of each column, in the positions that can be reached from this one."""

    def __init__(self, start: Position, costs: Costs) -> None:
        columns, due = start
        seen = b"".join(columns)
        self._unseen = {card for card in CARDS if card >= due[card % SUITS] and card not in seen}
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
