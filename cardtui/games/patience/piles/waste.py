"""The waste, onto which the stock is turned. Cards are played from it or, as in Golf, onto it."""

from collections.abc import Iterator

from cardtui.engine import ACE, KING, Move, Pile, Refusal
from cardtui.engine.words import listed
from cardtui.games.patience.parts import Goal, Patience
from cardtui.games.patience.piles.kind import PileKind
from cardtui.games.patience.state import PatienceState
from cardtui.games.patience.wording import a_rank, none_is_free


class WastePile(PileKind):
    def __init__(self, patience: Patience, table: PileKind) -> None:
        """`table` holds the cards that are to be played onto the waste, in a game with that goal."""
        super().__init__(patience, ("waste",) if patience.stock and not patience.stock.onto_columns else ())
        self._table = table
        self.is_source = patience.goal is not Goal.ON_THE_WASTE

    def ranks(self, state: PatienceState) -> list[int]:
        """The ranks that can be played onto the waste."""
        top = state.top("waste")
        if not top or self.is_source:
            return []
        if self.patience.wraps:
            return neighbours(top.rank)
        return [] if top.rank == KING else [rank for rank in (top.rank - 1, top.rank + 1) if rank >= ACE]

    def free_ranks(self, state: PatienceState) -> list[int]:
        """Those of the `ranks` that can be picked up from the table."""
        free = {card.rank for name in self._table for card in self._table.liftable(state, name)}
        return [rank for rank in self.ranks(state) if rank in free]

    def forbid_lifting(self, state: PatienceState, move: Move) -> Refusal | None:
        card = state["waste"][-1]
        return None if self.is_source else Refusal(f"{card} is on the waste, and stays there.", (card,), "waste")

    def moves_to(self, state: PatienceState, source: str, run: Pile) -> Iterator[Move]:
        if run[-1].rank in self.ranks(state):
            yield Move("", source, run[-1:], "waste")

    def forbid_placing(self, state: PatienceState, cards: Pile, target: str) -> Refusal | None:
        if self.is_source:
            return super().forbid_placing(state, cards, target)
        card, ranks, top = cards[0], self.ranks(state), state.top("waste")
        if card.rank in ranks:
            return None
        if not top:
            return Refusal(f"The waste is empty: draw a card before you play {card}.", (card,), "waste")
        if not ranks:
            return Refusal(f"{card} cannot go on {top}: nothing goes on a king.", (card, top), "waste")
        rule = f"{card} cannot go on {top}: play one rank up or down"
        if self.free_ranks(state):
            return Refusal(f"{rule}, which is {listed(map(a_rank, ranks), 'or')}.", (card, top), "waste")
        return Refusal(f"{rule}. {none_is_free(ranks)}.", (card, top), "waste")


def neighbours(rank: int) -> list[int]:
    """The ranks below and above this one, where king and ace are neighbours."""
    return [rank - 1 or KING, rank % KING + 1]
