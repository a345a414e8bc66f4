"""The rules of Pyramid."""

from collections.abc import Iterator, Sequence

from cardtui.engine import KING, PLAYER, Card, Event, Move, Pile, Refusal
from cardtui.games.patience.parts import Columns, Goal, Patience, Stock
from cardtui.games.patience.piles.foundations import stays_home
from cardtui.games.patience.piles.kind import PileKind
from cardtui.games.patience.piles.waste import WastePile
from cardtui.games.patience.state import PatienceState
from cardtui.games.patience.wording import a_rank
from cardtui.games.spread.places import Places, place_names
from cardtui.games.spread.rules import SpreadPiles, SpreadRules

_ROWS = 7
_SHAPE = [range(_ROWS - 1 - row, _ROWS + row, 2) for row in range(_ROWS)]


class _Pairing(PileKind):
    """Piles whose free card goes home with one that is put on it."""

    def moves_to(self, state: PatienceState, source: str, run: Pile) -> Iterator[Move]:
        for name in self.names:
            if state[name] and state[name][-1].rank + run[-1].rank == KING and self.liftable(state, name):
                yield Move("", source, run, name)

    def forbid_placing(self, state: PatienceState, cards: Pile, target: str) -> Refusal | None:
        card, other = cards[0], state.top(target)
        if not other:
            return Refusal(f"There is no card in {self.label(target)} to pair {card} with.", cards, target)
        if refusal := self.forbid_lifting(state, Move(source=target)):
            return refusal
        if card.rank + other.rank == KING:
            return None
        reason = f"{card} and {other} make {card.rank + other.rank}, not 13: {_needs(card)}."
        return Refusal(reason, (card, other), target)

    def place_in_words(self, state: PatienceState, target: str) -> str:
        return f"with {state.top(target)}"


class _PairingPlaces(_Pairing, Places):
    pass


class _PairingWaste(_Pairing, WastePile):
    pass


class _Home(PileKind):
    def label(self, pile: str) -> str:
        return "the pile of removed cards"

    def forbid_lifting(self, state: PatienceState, move: Move) -> Refusal | None:
        return stays_home(state, move.source)

    def moves_to(self, state: PatienceState, source: str, run: Pile) -> Iterator[Move]:
        if run[-1].rank == KING:
            yield Move("", source, run, "home")

    def forbid_placing(self, state: PatienceState, cards: Pile, target: str) -> Refusal | None:
        return None if cards[0].rank == KING else Refusal(f"Only a king goes alone: {_needs(cards[0])}.", cards, target)

    def place_in_words(self, state: PatienceState, target: str) -> str:
        return "alone"


def _needs(card: Card) -> str:
    return "a king goes alone" if card.rank == KING else f"{card} needs {a_rank(KING - card.rank)}"


class PyramidPiles(SpreadPiles):
    def __init__(self, patience: Patience) -> None:
        super().__init__(patience)
        self.places = _PairingPlaces(patience, _SHAPE)
        self.waste = _PairingWaste(patience, self.places)
        self.homes = ("home",)

    def all_kinds(self) -> Sequence[PileKind]:
        return (_Home(self.patience, self.homes), *super().all_kinds())


class PyramidRules(SpreadRules):
    name = "pyramid"
    piles_class = PyramidPiles

    def parts(self) -> Patience:
        return Patience(Columns(0), place_names(_SHAPE), Goal.PAIRS, stock=Stock(passes=3))

    def verb_for(self, move: Move) -> tuple[str, str]:
        return ("remove", "removing") if move.target == "home" else ("pair", "pairing")

    def carry(self, state: PatienceState, move: Move, events: list[Event]) -> PatienceState:
        said = f"{self.does(PLAYER, self.verb_for(move)[0])} {self.placing(state, move)}."
        for pile in (move.source,) if move.target == "home" else (move.source, move.target):
            events.append(Event("move", "" if events else said, state[pile][-1:], pile, "home"))
            state = state.with_top_moved(pile, "home")
        return state

    def win_in_words(self, state: PatienceState) -> str:
        return f"The pyramid is gone, in pass {state.redeals + 1} of {self.passes}."
