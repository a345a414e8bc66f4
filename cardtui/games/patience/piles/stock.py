"""The stock, and what a draw does."""

from collections.abc import Callable
from dataclasses import replace

from cardtui.engine import UNSEEN, Event, Move, Refusal
from cardtui.engine.cards import spell
from cardtui.games.patience.parts import Patience, Stock, beneath
from cardtui.games.patience.piles.columns import ColumnPiles
from cardtui.games.patience.piles.kind import PileKind
from cardtui.games.patience.state import PatienceState


class StockPile(PileKind):
    is_hidden = True

    def __init__(self, patience: Patience, columns: ColumnPiles) -> None:
        super().__init__(patience, ("stock",) if patience.stock else ())
        self._stock, self._columns = patience.stock or Stock(), columns

    def may_redeal(self, state: PatienceState) -> bool:
        return self._stock.passes is None or state.redeals + 1 < self._stock.passes

    def forbid_lifting(self, state: PatienceState, move: Move) -> Refusal | None:
        return Refusal("A stock card must be drawn before it can be played.", pile=move.source)

    def forbid_drawing(self, state: PatienceState) -> Refusal | None:
        if state["stock"]:
            return self._forbid_gaps(state) if self._stock.needs_full_columns else None
        if not state["waste"]:
            return Refusal("The stock is empty: there is nothing left to draw.", pile="stock")
        if not self.may_redeal(state):
            why = "there is no redeal" if self._stock.passes == 1 else f"all {self._stock.passes} passes are used"
            return Refusal(f"The stock is empty, and {why}.", pile="stock")
        return None

    def _forbid_gaps(self, state: PatienceState) -> Refusal | None:
        """A gap is allowed when too few cards are left on the table to fill it."""
        columns, empty = self._columns, self._columns.empty(state)
        if empty and sum(len(state[name]) + len(state[beneath(name)]) for name in columns) >= len(columns):
            reason = f"No cards are dealt while a column is empty: fill {columns.label(empty[0])} first."
            return Refusal(reason, pile=empty[0])
        return None

    def draw(self, state: PatienceState, does: Callable[[str], str], events: list[Event]) -> PatienceState:
        """`does` puts the player's name before a verb."""
        if not state["stock"]:
            said = f"{does('turn')} the waste over as the new stock."
            events.append(Event("move", said, (UNSEEN,), "waste", "stock"))
            after = replace(state.with_piles({"stock": state["waste"][::-1], "waste": ()}), redeals=state.redeals + 1)
            return after.scored(self.points.redeal if after.redeals > self.points.free_redeals else 0)
        number = len(self._columns) if self._stock.onto_columns else self._stock.draw
        cards, left = state["stock"][: -number - 1 : -1], state["stock"][:-number]
        said = f"{does('draw')} {spell(cards)}."
        if not self._stock.onto_columns:
            events.append(Event("move", said, cards, "stock", "waste"))
            return state.with_piles({"stock": left, "waste": state["waste"] + cards})
        dealt = dict(zip(self._columns, cards, strict=False))
        for column, card in dealt.items():
            events.append(Event("move", "" if events else said, (card,), "stock", column))
        return state.with_piles({"stock": left} | {column: (*state[column], card) for column, card in dealt.items()})
