"""A position of a patience, and what lies where in it."""

from __future__ import annotations

from dataclasses import dataclass, replace

from cardtui.engine import ACE, KING, Card, Move, Pile, State, Suit
from cardtui.games.patience.parts import Build, Empty, Goal, Lift, Patience, beneath, cards_for, face_up, home_of

DRAW = Move("draw")
WHOLE_RUN = 13


@dataclass(frozen=True)
class PatienceState(State):
    redeals: int = 0
    score: int = 0
    seen_stock: Pile = ()
    """The cards of the stock, which the player has seen once it has been redealt. Only a view has them."""

    def as_remembered(self) -> PatienceState:
        """A view with the seen stock face up, so that draws can be tried out on it."""
        return replace(self.with_piles({"stock": self.seen_stock}), seen_stock=()) if self.seen_stock else self


class Piles:
    """The piles that a patience has, and what each would take or give."""

    def __init__(self, patience: Patience) -> None:
        self.patience, stock = patience, patience.stock
        self.columns = face_up(1, patience.columns.number)
        has_face_down = any(beneath(column) in patience.deal for column in self.columns)
        self.downs = tuple(map(beneath, self.columns)) if has_face_down else ()
        self.cells = tuple(f"cell{number}" for number in range(1, patience.cells + 1))
        self.foundations = tuple(f"home{suit.letter}" for suit in Suit) if patience.goal is Goal.UP_IN_SUIT else ()
        self.homes = ("home",) if patience.goal is Goal.WHOLE_RUNS else self.foundations
        self.stock = ("stock",) if stock else ()
        self.waste = ("waste",) if stock and not stock.onto_columns else ()
        self.names = (*self.stock, *self.waste, *self.columns, *self.downs, *self.cells, *self.homes)
        playable_waste = () if patience.goal is Goal.ON_THE_WASTE else self.waste
        self.sources = (*self.columns, *self.cells, *playable_waste)
        """The piles that cards can be played from. The foundations are not among them, even if cards may come back."""

    def liftable(self, state: State, pile: str) -> Pile:
        """The longest run that can be picked up from the pile."""
        return self.run_on_top(state[pile]) if pile in self.columns else state[pile][-1:]

    def run_on_top(self, cards: Pile) -> Pile:
        """The longest run that could be picked up from a column of these cards."""
        lift = self.patience.columns.lift
        if lift is Lift.TOP_CARD:
            return cards[-1:]
        return cards if lift is Lift.ANY_FACE_UP else self.built_on_top(cards)

    def built_on_top(self, cards: Pile) -> Pile:
        """The run at the end of a column of these cards, whether or not it can be picked up."""
        _, build, lift, _ = self.patience.columns
        if not build:
            return cards[-1:]
        return run_ending(cards, Build.DOWN_IN_SUIT if lift is Lift.RUN_IN_SUIT else build)

    def longest_move(self, state: State, target: str) -> int | None:
        """How many cards may go to this column at once, if there is a limit."""
        if self.patience.columns.lift is not Lift.RUN_THROUGH_CELLS:
            return None
        spare_columns = [column for column in self.empty_columns(state) if column != target]
        return (len(self.free_cells(state)) + 1) << len(spare_columns)

    def most_at_once(self, state: State) -> int | None:
        """How many cards may go onto another card at once, if there is a limit."""
        most = self.longest_move(state, "")
        return most and min(most, WHOLE_RUN)

    def column_takes(self, state: State, column: str, card: Card) -> bool:
        (_, build, _, empty), top = self.patience.columns, state.top(column)
        if not build:
            return False
        if top:
            return card in cards_for(build, top)
        return empty is Empty.ANYTHING or card.rank == KING

    def suit_of(self, foundation: str) -> Suit:
        return Suit(self.foundations.index(foundation))

    def can_go_home(self, state: State, card: Card) -> bool:
        return bool(self.foundations) and len(state[home_of(card)]) == card.rank - 1

    def ranks_for_the_waste(self, state: State) -> list[int]:
        """The ranks that can be played on the waste, in a game whose goal is to play cards there."""
        top = state.top("waste")
        if top and self.patience.wraps:
            return [top.rank - 1 or KING, top.rank % KING + 1]
        if not top or top.rank == KING:
            return []
        return [rank for rank in (top.rank - 1, top.rank + 1) if rank >= ACE]

    def free_ranks_for_the_waste(self, state: State) -> list[int]:
        """The ranks from `ranks_for_the_waste` that lie on top of a column."""
        free = {card.rank for column in self.columns if (card := state.top(column))}
        return [rank for rank in self.ranks_for_the_waste(state) if rank in free]

    def may_redeal(self, state: PatienceState) -> bool:
        stock = self.patience.stock
        return stock is not None and (stock.passes is None or state.redeals + 1 < stock.passes)

    def free_cells(self, state: State) -> list[str]:
        return [cell for cell in self.cells if not state[cell]]

    def empty_columns(self, state: State) -> list[str]:
        return [column for column in self.columns if not state[column]]

    def face_down(self, state: State) -> int:
        return sum(len(state[name]) for name in self.downs)

    def in_columns(self, state: State) -> int:
        return sum(len(state[name]) for name in self.columns) + self.face_down(state)

    def at_home(self, state: State) -> int:
        return sum(len(state[name]) for name in self.homes)


def run_ending(cards: Pile, build: Build) -> Pile:
    """The longest tail in which each card fits the one beneath."""
    start = len(cards) - 1
    while start > 0 and cards[start] in cards_for(build, cards[start - 1]):
        start -= 1
    return cards[start:]
