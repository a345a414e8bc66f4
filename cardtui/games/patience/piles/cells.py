"""Cells, each of which holds any one card."""

from collections.abc import Iterator

from cardtui.engine import Move, Pile, Refusal
from cardtui.games.patience.parts import Patience
from cardtui.games.patience.piles.kind import PileKind, forbid_several, with_single_cards
from cardtui.games.patience.state import PatienceState


class CellPiles(PileKind):
    is_source = True

    def __init__(self, patience: Patience) -> None:
        super().__init__(patience, (f"cell{number}" for number in range(1, patience.cells + 1)))

    def free(self, state: PatienceState) -> list[str]:
        return [cell for cell in self.names if not state[cell]]

    def checked(self, typed: dict[str, Pile], base: int) -> dict[str, Pile]:
        return with_single_cards("a cell", self.names, typed)

    def moves_to(self, state: PatienceState, source: str, run: Pile) -> Iterator[Move]:
        return (Move("", source, run[-1:], cell) for cell in self.free(state))

    def forbid_placing(self, state: PatienceState, cards: Pile, target: str) -> Refusal | None:
        if refusal := forbid_several("A cell", cards, target):
            return refusal
        if there := state.top(target):
            others = "" if self.free(state) else " No cell is free."
            return Refusal(f"A cell holds one card, and {there} is there.{others}", (there,), target)
        return None

    def place_in_words(self, state: PatienceState, target: str) -> str:
        return "in a cell"
