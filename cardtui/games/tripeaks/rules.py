"""The rules of TriPeaks."""

from collections.abc import Mapping
from dataclasses import replace

from cardtui.engine import Event, Move, Pile
from cardtui.engine.positions import read_number
from cardtui.games.patience.parts import Columns, Goal, Patience, Scoring, Stock
from cardtui.games.patience.piles.waste import WastePile
from cardtui.games.patience.state import PatienceState
from cardtui.games.spread.places import Places, place_names
from cardtui.games.spread.rules import SpreadPiles, SpreadRules

_SHAPE = ((3, 9, 15), (2, 4, 8, 10, 14, 16), range(1, 18, 2), range(0, 19, 2))
_PEAKS = place_names(_SHAPE[:1])
_POINTS_FOR_A_PEAK = 15


class TriPeaksPiles(SpreadPiles):
    def __init__(self, patience: Patience) -> None:
        super().__init__(patience)
        self.places = Places(patience, _SHAPE, covered_lie_face_down=True)
        self.waste = WastePile(patience, self.places)


class TriPeaksRules(SpreadRules):
    name = "tripeaks"
    piles_class = TriPeaksPiles

    def parts(self) -> Patience:
        deal = (*place_names(_SHAPE), "waste")
        return Patience(
            Columns(0), deal, Goal.ON_THE_WASTE, stock=Stock(), wraps=True, scoring=Scoring(never_negative=True)
        )

    def arrange(self, piles: dict[str, Pile], fields: Mapping[str, object]) -> PatienceState:
        chain = read_number(fields.get("chain", 0), "start.chain", 0, len(piles["waste"]))
        return replace(super().arrange(piles, fields), chain=chain)

    def fields(self, state: PatienceState) -> dict[str, object]:
        return super().fields(state) | {"chain": state.chain}

    def perform(self, state: PatienceState, move: Move) -> tuple[PatienceState, list[Event]]:
        after, events = super().perform(state, move)
        if move.action:
            return replace(after, chain=0), events
        points = state.chain + 1
        if move.source in _PEAKS:
            points += _POINTS_FOR_A_PEAK
            events.append(Event("news", f"That clears a peak, for {_POINTS_FOR_A_PEAK} more points."))
        return replace(after.scored(points), chain=state.chain + 1), events

    def win_in_words(self, state: PatienceState) -> str:
        return f"The peaks are gone, with {len(state['stock'])} left in the stock."
