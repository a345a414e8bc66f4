"""The table's sentences in Hearts."""

from collections.abc import Sequence

from cardtui.engine import PLAYER, UNSEEN, Pile
from cardtui.engine.cards import spell
from cardtui.engine.words import count
from cardtui.games.gestures import Held, Play, cards_of
from cardtui.games.hearts.rules import CLAIM, HeartsRules
from cardtui.games.hearts.scoring import PASSED, QUEEN_OF_SPADES, TWO_OF_CLUBS
from cardtui.games.hearts.state import HeartsState
from cardtui.games.scene import Slot
from cardtui.games.tricks.state import SEATS, in_order
from cardtui.games.tricks.text import TrickText


class HeartsText(TrickText[HeartsState]):
    rules: HeartsRules
    how_known = "From your pass"

    @property
    def receiver(self) -> str:
        return self.rules.seat_name(self.rules.receiver(PLAYER))

    def prompt(self, view: HeartsState) -> str:
        if view.passing:
            return f"Mark three cards for {self.receiver}. {self.how_to_name(in_order(view.hand(PLAYER)))}"
        if claim := self.claim(view):
            return f"{claim} {{claim}} ends the hand."
        return super().prompt(view)

    def claim(self, view: HeartsState) -> str:
        """Why the player may claim the rest, or "" if they may not or it would save no time."""
        if len(view.hand(PLAYER)) < 2 or not self.rules.is_viewer(view.turn) or self.rules.check(view, CLAIM):
            return ""
        worth = self.rules.worth_in_words((*view.hand(PLAYER), *self.to_come(view)))
        return f"All the other tricks are yours, with {worth}." if worth else "No points are left."

    def task(self, view: HeartsState) -> str:
        return f"Your lead: {TWO_OF_CLUBS} goes first." if not view.played else super().task(view)

    def prompt_while_marking(self, view: HeartsState, marked: Held) -> str:
        if len(marked) < PASSED:
            return f"Mark {PASSED - len(marked)} more for {self.receiver}. {{mark}} or a click unmarks a card."
        return f"{{select}}, or a click on Pass, gives them to {self.receiver}."

    def preview(self, view: HeartsState, held: Held, slot: Slot, play: Play) -> str:
        if view.passing:
            return f"Drop here to pass {spell(cards_of(held))} to {self.receiver}."
        return super().preview(view, held, slot, play)

    def describe(self, view: HeartsState, slot: Slot) -> str:
        giver = self.rules.giver(PLAYER)
        if slot.look != "dim" and slot.card in self.rules.received(view, PLAYER):
            return f"{self.rules.seat_name(giver)} passed you {slot.card}."
        return super().describe(view, slot)

    def known_in(self, view: HeartsState, seat: int) -> Pile:
        on_the_way = view[f"passed{self.rules.giver(seat)}"]
        return in_order({*self.rules.received(view, seat), *on_the_way} - {UNSEEN, *view.played})

    def whose_turn(self, view: HeartsState) -> str:
        return "passing" if view.passing else super().whose_turn(view)

    def queen_in_words(self, view: HeartsState) -> str:
        """Where the queen of spades is, once she has been taken."""
        takers = [self.rules.seat_name(seat) for seat in SEATS if QUEEN_OF_SPADES in view.taken(seat)]
        return f"{takers[0]} took {QUEEN_OF_SPADES}" if takers else ""

    def standings(self, view: HeartsState) -> Sequence[str]:
        points = self.rules.round_points(view)
        return [
            f"{place}. {self.rules.seat_name(seat):<10} {count(points[seat - 1], 'point')}"
            for seat, place in self.rules.places(view).items()
        ]
