"""An overestimate of the cards that any sequence of moves on the table could uncover.

It supposes that a card, once uncovered, stays free for any number of others to lie on. So if it finds nothing to gain,
there is nothing; and it sees that at once, where the positions themselves would be thousands.
"""

from collections.abc import Iterable

from cardtui.engine import Card, Suit
from cardtui.games.patience.parts import RESERVE, Goal, Lift, beneath
from cardtui.games.patience.piles import Piles
from cardtui.games.patience.state import WHOLE_RUN, PatienceState


class Reachability:
    def __init__(self, piles: Piles, state: PatienceState) -> None:
        self._piles, self._state = piles, state
        self._uncovered: set[Card] = set()
        self._wanted: set[Card] = set()
        """The cards that could lie on an uncovered card."""
        self._movable = {name: len(state[name]) for name in piles.columns}
        """For each column, the index from which every card could be picked up."""
        self._has_a_gap = bool(piles.columns.empty(state))
        self._turns_a_card = False
        self._tried: set[tuple[str, int]] = set()
        for name in piles.columns:
            self._uncover(name, len(state[name]))
        before = None
        while self._extent() != before:
            before = self._extent()
            self._move_all_that_can()

    def _extent(self) -> tuple[int, int, bool]:
        return len(self._uncovered), sum(self._movable.values()), self._has_a_gap

    def holds_a_gain(self, from_the_stock: Iterable[Card]) -> bool:
        """Whether a card might turn up, leave the stock, or go home."""
        piles, state = self._piles, self._state
        waiting = [*from_the_stock, *(card for name in (*piles.cells, *piles.reserve) for card in state[name])]
        if self._turns_a_card or piles.cells.free(state) or any(map(self._has_a_place, waiting)):
            return True
        if piles.patience.goal is Goal.WHOLE_RUNS:
            # Where only the top card moves, a run is finished on cards that cannot be picked up.
            counts_all = piles.patience.columns.lift is Lift.TOP_CARD
            loose = {
                card for name, place in self._movable.items() for card in state[name][0 if counts_all else place :]
            }
            return any(sum(card.suit is suit for card in loose) == WHOLE_RUN for suit in Suit)
        return any(piles.foundations.takes(state, card) for card in (*self._uncovered, *waiting))

    def _move_all_that_can(self) -> None:
        piles, state = self._piles, self._state
        for name, first in list(self._movable.items()):
            for place in range(first, len(state[name])):
                if (name, place) not in self._tried and self._has_a_place(state[name][place]):
                    self._tried.add((name, place))
                    self._uncover(name, place)
        for name in piles.foundations if piles.patience.takes_back else ():
            for card in reversed(state[name]):
                if not self._has_a_place(card):
                    break
                self._mark_uncovered(card)

    def _uncover(self, column: str, left: int) -> None:
        """Suppose that only `left` of the column's face-up cards remain."""
        cards = self._state[column][:left]
        if cards:
            self._mark_uncovered(cards[-1])
            run = self._piles.columns.run_on_top(cards)
            self._movable[column] = min(self._movable[column], left - len(run))
        elif self._state[beneath(column)] or self._state[RESERVE]:
            self._turns_a_card = True
        else:
            self._has_a_gap = True

    def _mark_uncovered(self, card: Card) -> None:
        self._uncovered.add(card)
        self._wanted.update(self._piles.columns.cards_for(card))

    def _has_a_place(self, card: Card) -> bool:
        return card in self._wanted or (self._has_a_gap and self._piles.columns.fills_a_gap(card))
