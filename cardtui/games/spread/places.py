"""The places of a spread. Each holds one card, which is free once no card of the row below overlaps it."""

from collections.abc import Sequence

from cardtui.engine import Event, Move, Pile, Refusal
from cardtui.engine.words import listed
from cardtui.games.patience.parts import Patience
from cardtui.games.patience.piles.kind import PileKind, with_single_cards
from cardtui.games.patience.state import PatienceState

Shape = Sequence[Sequence[int]]
"""For each row from the top, how far each of its places lies from the left, in half cards."""


def place_names(shape: Shape) -> tuple[str, ...]:
    return tuple(f"place{number}" for number in range(1, sum(map(len, shape)) + 1))


class Places(PileKind):
    is_source = True

    def __init__(self, patience: Patience, shape: Shape, covered_lie_face_down: bool = False) -> None:
        super().__init__(patience, place_names(shape))
        self.covered_lie_face_down = covered_lie_face_down
        self.spots = dict(zip(self.names, ((x, y) for y, row in enumerate(shape) for x in row), strict=True))
        """How far each place lies from the left, and its row."""
        self.covers = {
            name: [other for other, (across, row) in self.spots.items() if row == y + 1 and abs(across - x) == 1]
            for name, (x, y) in self.spots.items()
        }
        """The places that overlap each."""

    def is_free(self, state: PatienceState, place: str) -> bool:
        return not any(state[other] for other in self.covers[place])

    def free(self, state: PatienceState) -> list[str]:
        """The places that hold a free card, from left to right."""
        return sorted((name for name in self.names if self.liftable(state, name)), key=self.spots.__getitem__)

    def face_down(self, state: PatienceState) -> list[str]:
        return [name for name in self.names if self.covered_lie_face_down and not self.is_free(state, name)]

    def checked(self, typed: dict[str, Pile], base: int) -> dict[str, Pile]:
        return with_single_cards("a place", self.names, typed)

    def liftable(self, state: PatienceState, pile: str) -> Pile:
        return state[pile] if self.is_free(state, pile) else ()

    def forbid_lifting(self, state: PatienceState, move: Move) -> Refusal | None:
        return self.forbid_covered(state, move.source)

    def forbid_covered(self, state: PatienceState, place: str) -> Refusal | None:
        if self.is_free(state, place):
            return None
        if self.covered_lie_face_down:
            return Refusal("That card is face down. It turns up once no card overlaps it.", pile=place)
        over = tuple(card for other in self.covers[place] for card in state[other])
        return Refusal(f"{state.top(place)} is not free: {listed(over)} must go first.", over, place)

    def forbid_placing(self, state: PatienceState, cards: Pile, target: str) -> Refusal | None:
        return Refusal(f"{cards[0]} cannot go there: cards leave the table, and none is put on it.", cards, target)

    def settle(self, state: PatienceState, changed: str, events: list[Event]) -> PatienceState:
        """No card moves, but the player is told of those that turn up."""
        for name in self.names if self.covered_lie_face_down else ():
            if changed in self.covers[name] and self.liftable(state, name):
                events.append(Event("news", f"{state.top(name)} turns up.", state[name], target=name))
        return state
