"""The rules that any game with a spread has."""

from collections.abc import Sequence

from cardtui.games.patience.piles import Piles
from cardtui.games.patience.piles.kind import PileKind
from cardtui.games.patience.rules import StockRules
from cardtui.games.patience.state import PatienceState
from cardtui.games.spread.places import Places


class SpreadPiles(Piles):
    places: Places

    def all_kinds(self) -> Sequence[PileKind]:
        return (self.places, *super().all_kinds())


class SpreadRules(StockRules):
    """The game is won when the places are empty."""

    piles: SpreadPiles

    def hidden_piles(self, state: PatienceState, seat: int) -> Sequence[str]:
        return [*super().hidden_piles(state, seat), *self.piles.places.face_down(state)]

    def shown_at_the_end(self) -> Sequence[str]:
        return self.piles.places.names

    def cards_to_go(self, state: PatienceState) -> int:
        return self.piles.places.cards_in(state)
