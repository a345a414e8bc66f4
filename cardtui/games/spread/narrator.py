"""A spread in sentences."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from cardtui.engine import UNSEEN, Move
from cardtui.engine.words import count, listed
from cardtui.games.narrator import Narrator
from cardtui.games.patience.state import DRAW, PatienceState
from cardtui.games.spread.rules import SpreadRules


class SpreadNarrator(Narrator[PatienceState]):
    rules: SpreadRules

    def typed_examples(self) -> dict[str, str]:
        if self.rules.piles.waste.is_source:
            plays = {
                "5H > 8S": "removes a pair",
                "place22 > waste": "pairs a card with the waste",
                "KS": "removes a king",
            }
        else:
            plays = {"9H": "plays that card on the waste", "place19 > waste": "plays the card in that place"}
        return {"draw": "draws from the stock"} | plays

    def position(self, view: PatienceState) -> Iterator[str]:
        piles = self.rules.piles
        yield "The rows are named from the top. A card is free once the two that overlap it have gone."
        for row, names in groupby(
            (name for name in piles.places if view[name]), lambda name: piles.places.spots[name][1]
        ):
            yield f"Row {row + 1}: {', '.join(f'{name} {self._card_in(view, name)}' for name in names)}."
        yield from self.piles(view, (*piles.stock, *piles.waste))
        if (score := self.rules.score(view)) is not None:
            yield f"The score is {score}."

    def _card_in(self, view: PatienceState, place: str) -> str:
        return "face down" if view.top(place) == UNSEEN else str(view.top(place))

    def pile(self, view: PatienceState, name: str) -> str:
        places, cards = self.rules.piles.places, view[name]
        if cards and name in places and (over := [other for other in places.covers[name] if view[other]]):
            return f"{name}: {self._card_in(view, name)}, under {listed(over)}."
        if cards and name in ("waste", "home"):
            return f"{name}: {count(len(cards), 'card')}, {cards[-1]} on top."
        return super().pile(view, name)

    def prompt(self, view: PatienceState) -> Iterator[str]:
        free = [view.top(name) for name in self.rules.piles.places.free(view)]
        yield f"Free: {listed(free)}. {f'The waste has {top}' if (top := view.top('waste')) else 'The waste is empty'}."
        # A pair can be made from either of its cards, and is named once.
        moves = {frozenset((move.source, move.target)): move for move in self.rules.candidates(view) if move != DRAW}
        plays = [self.rules.instruction(view, move) for move in moves.values()]
        if not plays:
            yield "No card can move: type draw."
        else:
            yield f"You can {listed([*plays, *([] if self.rules.check(view, DRAW) else ['draw'])], 'or')}."

    def likeliest(self, view: PatienceState, moves: Sequence[Move]) -> Move | None:
        """A card that is named alone was meant to go where single cards go."""
        goal = "home" if self.rules.piles.homes else "waste"
        return next((move for move in moves if move.target == goal), None)


NARRATOR = SpreadNarrator
