"""The piles of a patience. Each kind has a file here and owns its rule, so a new kind changes no other."""

from collections.abc import Sequence
from functools import cached_property

from cardtui.engine import Pile
from cardtui.games.patience.parts import Patience
from cardtui.games.patience.piles.cells import CellPiles
from cardtui.games.patience.piles.columns import ColumnPiles, FaceDownPiles
from cardtui.games.patience.piles.finished_runs import FinishedRuns
from cardtui.games.patience.piles.foundations import FoundationPiles
from cardtui.games.patience.piles.kind import PileKind
from cardtui.games.patience.piles.reserve import ReservePile, UnderTheReserve
from cardtui.games.patience.piles.stock import StockPile
from cardtui.games.patience.piles.waste import WastePile
from cardtui.games.patience.state import PatienceState


class Piles:
    """A game with other kinds of pile subclasses this, and extends `all_kinds`."""

    def __init__(self, patience: Patience) -> None:
        self.patience = patience
        self.cells = CellPiles(patience)
        self.columns = ColumnPiles(patience, self.cells)
        self.downs = FaceDownPiles(patience, self.columns)
        self.foundations = FoundationPiles(patience)
        self.finished_runs = FinishedRuns(patience, self.columns)
        self.stock = StockPile(patience, self.columns)
        self.waste = WastePile(patience, self.columns)
        self.reserve = ReservePile(patience, self.columns)
        self.under_the_reserve = UnderTheReserve(patience)
        self.homes: tuple[str, ...] = (*self.foundations, *self.finished_runs)

    def all_kinds(self) -> Sequence[PileKind]:
        """Moves are listed and piles settle in this order, so a run goes home before the card beneath it turns up."""
        homes, reserve = (self.foundations, self.finished_runs), (self.reserve, self.under_the_reserve)
        return (*homes, self.columns, self.downs, self.cells, self.stock, self.waste, *reserve)

    @cached_property
    def kinds(self) -> Sequence[PileKind]:
        """The kinds that this game has."""
        return [kind for kind in self.all_kinds() if kind]

    @cached_property
    def kind_of(self) -> dict[str, PileKind]:
        return {name: kind for kind in self.kinds for name in kind}

    @cached_property
    def names(self) -> tuple[str, ...]:
        """Every pile, in the order in which a position prints them."""
        first = (*self.stock, *self.waste)
        return (*first, *(name for name in self.kind_of if name not in (*first, *self.homes)), *self.homes)

    @cached_property
    def sources(self) -> tuple[str, ...]:
        """The piles that cards can be played from. The foundations are not among them, even if cards may come back."""
        return tuple(name for name, kind in self.kind_of.items() if kind.is_source)

    @cached_property
    def hides_cards(self) -> bool:
        return any(kind.is_hidden for kind in self.kinds)

    def liftable(self, state: PatienceState, pile: str) -> Pile:
        return self.kind_of[pile].liftable(state, pile)

    def face_down(self, state: PatienceState) -> int:
        """How many cards lie face down on the table."""
        return self.downs.cards_in(state) + self.under_the_reserve.cards_in(state)

    def in_columns(self, state: PatienceState) -> int:
        return self.columns.cards_in(state) + self.downs.cards_in(state)

    def at_home(self, state: PatienceState) -> int:
        return sum(len(state[name]) for name in self.homes)
