"""The pile to which a whole run, from king to ace in one suit, goes by itself."""

from collections import Counter

from cardtui.engine import ACE, KING, Card, Event, Move, Pile, Refusal, Suit, Unreadable
from cardtui.games.patience.parts import Build, Goal, Patience, run_ending
from cardtui.games.patience.piles.columns import ColumnPiles
from cardtui.games.patience.piles.foundations import stays_home
from cardtui.games.patience.piles.kind import PileKind
from cardtui.games.patience.state import WHOLE_RUN, PatienceState


class FinishedRuns(PileKind):
    def __init__(self, patience: Patience, columns: ColumnPiles) -> None:
        super().__init__(patience, ("home",) if patience.goal is Goal.WHOLE_RUNS else ())
        self._columns = columns

    def label(self, pile: str) -> str:
        return "the finished runs"

    def checked(self, typed: dict[str, Pile], base: int) -> dict[str, Pile]:
        """Without a stock, the cards that the position left out arrive here, in the pack's order."""
        cards = typed["home"]
        runs = tuple(card for king in cards if king.rank == KING for card in _whole_run(king.suit))
        if runs != cards and (self.patience.stock or Counter(runs) != Counter(cards)):
            raise Unreadable("start.piles.home: must hold whole runs, each from king to ace in one suit")
        return typed | {"home": runs}

    def forbid_lifting(self, state: PatienceState, move: Move) -> Refusal | None:
        return stays_home(state, move.source)

    def forbid_placing(self, state: PatienceState, cards: Pile, target: str) -> Refusal | None:
        reason = f"{cards[0]} cannot go home: only a whole suit from king to ace does, by itself."
        return Refusal(reason, cards, target)

    def settle(self, state: PatienceState, changed: str, events: list[Event]) -> PatienceState:
        while len(state[changed]) >= WHOLE_RUN and changed in self._columns:
            run = run_ending(state[changed], Build.DOWN_IN_SUIT)
            if len(run) < WHOLE_RUN:
                break
            state = state.with_piles({changed: state[changed][:-WHOLE_RUN], "home": state["home"] + run})
            state = state.scored(self.points.run_home)
            events.append(Event("move", f"A whole run of {run[0].suit.singular}s goes home.", run, changed, "home"))
        return state


def _whole_run(suit: Suit) -> Pile:
    return tuple(Card(rank, suit) for rank in range(KING, ACE - 1, -1))
