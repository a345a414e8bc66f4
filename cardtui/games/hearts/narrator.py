"""Hearts in sentences."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from cardtui.engine import PLAYER, Move
from cardtui.engine.cards import spell
from cardtui.games.hearts.rules import HeartsRules, move_of
from cardtui.games.hearts.state import HeartsState
from cardtui.games.hearts.text import HeartsText
from cardtui.games.narrator import Narrator
from cardtui.games.tricks.state import SEATS, TRICK, in_order


class HeartsNarrator(Narrator[HeartsState]):
    rules: HeartsRules
    examples: ClassVar[Mapping[str, str]] = {
        "pass 2C 9H QS": "passes three cards",
        "7H": "plays a card to the trick",
        "claim": "ends the hand, once the rest is certain",
    }
    commands = ("last-trick",)

    def __init__(self, rules: HeartsRules) -> None:
        super().__init__(rules)
        self._text = HeartsText(rules)

    def likeliest(self, view: HeartsState, moves: Sequence[Move]) -> Move | None:
        """A card that is named alone is meant from the hand, even if it lies in the trick or has been taken."""
        return move_of(view, moves[0].cards) if len(moves) > 1 and len(moves[0].cards) == 1 else None

    def position(self, view: HeartsState) -> Iterator[str]:
        if view.totals:
            yield f"Before this hand: {self._by_seat(view.totals)}."
        if not view.passing:
            yield f"Points in this hand: {self._by_seat(tuple(self.rules.round_points(view)))}."
        if view.outcome:
            return
        for seat in SEATS[1:]:
            if shown_out := self._text.shown_out(view, seat):
                yield f"{self.rules.seat_name(seat)} has {shown_out}."
        if view.played:
            queen = self._text.queen_in_words(view)
            yield f"Hearts are {'' if view.hearts_are_broken else 'not '}broken.{queen and f' {queen}.'}"
        if view[TRICK]:
            yield f"{TRICK}: {self._text.plays_in_words(view.trick)}."
        if self.rules.is_viewer(PLAYER):
            yield f"hand{PLAYER}: {spell(in_order(view.hand(PLAYER)))}."
        giver = self.rules.giver(PLAYER)
        if received := [card for card in self.rules.received(view, PLAYER) if card in view.hand(PLAYER)]:
            yield f"{self.rules.seat_name(giver)} passed you {spell(received)}."

    def _by_seat(self, points: tuple[int, ...]) -> str:
        return ", ".join(f"{self.rules.seat_name(seat)} {points[seat - 1]}" for seat in SEATS)

    def changes(self, before: HeartsState, view: HeartsState) -> Iterator[str]:
        if before.passing and not view.passing:
            yield f"hand{PLAYER}: {spell(in_order(view.hand(PLAYER)))}."

    def prompt(self, view: HeartsState) -> Iterator[str]:
        if view.passing:
            yield f"Pass three cards to {self._text.receiver}, by typing their names."
            return
        if claim := self._text.claim(view):
            yield f"{claim} Type claim to end the hand."
        yield f"{self._text.task(view)} You can play {spell(self.rules.playable(view))}."


NARRATOR = HeartsNarrator
