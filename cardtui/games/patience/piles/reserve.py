"""A reserve, whose top card can be played, and fills an empty column by itself."""

from cardtui.engine import Event, Move, Pile, Refusal, Unreadable
from cardtui.games.patience.parts import RESERVE, UNDER_THE_RESERVE, Patience
from cardtui.games.patience.piles.columns import ColumnPiles
from cardtui.games.patience.piles.kind import PileKind
from cardtui.games.patience.state import PatienceState


class ReservePile(PileKind):
    """The reserve's top card."""

    is_source = True

    def __init__(self, patience: Patience, columns: ColumnPiles) -> None:
        super().__init__(patience, (RESERVE,) if RESERVE in patience.deal else ())
        self._columns = columns

    def left(self, state: PatienceState) -> int:
        """How many cards the reserve holds, with those that lie face down."""
        return len(state[RESERVE]) + len(state[UNDER_THE_RESERVE])

    def checked(self, typed: dict[str, Pile], base: int) -> dict[str, Pile]:
        if len(typed[RESERVE]) > 1:
            raise Unreadable(f"start.piles.{RESERVE}: only the top card lies here, and the rest in {UNDER_THE_RESERVE}")
        return typed

    def settle(self, state: PatienceState, changed: str, events: list[Event]) -> PatienceState:
        state = self._turned_up(state, events)
        if state[RESERVE] and not state[changed] and changed in self._columns:
            text = f"{state.top(RESERVE)} fills {self._columns.label(changed)} from the reserve."
            events.append(Event("move", text, state[RESERVE], RESERVE, changed))
            state = self._turned_up(state.with_top_moved(RESERVE, changed), events)
        return state

    def _turned_up(self, state: PatienceState, events: list[Event]) -> PatienceState:
        if state[UNDER_THE_RESERVE] and not state[RESERVE]:
            state = state.with_top_moved(UNDER_THE_RESERVE, RESERVE)
            events.append(Event("news", f"{state.top(RESERVE)} turns up.", state[RESERVE], target=RESERVE))
        return state


class UnderTheReserve(PileKind):
    is_hidden = True

    def __init__(self, patience: Patience) -> None:
        super().__init__(patience, (UNDER_THE_RESERVE,) if RESERVE in patience.deal else ())

    def label(self, pile: str) -> str:
        return "the face-down cards of the reserve"

    def forbid_lifting(self, state: PatienceState, move: Move) -> Refusal | None:
        return Refusal("Only the top card of the reserve can move.", pile=move.source)
