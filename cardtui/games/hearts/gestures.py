"""Choosing the three cards to pass."""

from cardtui.engine import PLAYER, Refusal
from cardtui.games.gestures import Held, Play, Reply, cards_of
from cardtui.games.hearts.rules import pass_of
from cardtui.games.hearts.scoring import PASSED
from cardtui.games.hearts.state import HeartsState
from cardtui.games.scene import Scene, Slot
from cardtui.games.tricks.gestures import HAND, TrickGestures

_HOW_TO_PASS = "Mark three cards first, with {select} or a click on each."


class HeartsGestures(TrickGestures[HeartsState]):
    has_marks = True

    def may_choose(self, view: HeartsState, slot: Slot) -> Refusal | None:
        return None if view.passing else super().may_choose(view, slot)

    def number_to_mark(self, view: HeartsState) -> int:
        return PASSED if view.passing else 0

    def mark(self, view: HeartsState, marked: Held, slot: Slot) -> Held | Refusal:
        if not view.passing:
            return Refusal("Cards are marked only for the pass. {select} or a click plays one.")
        if slot.pile != HAND:
            return Refusal("Choose a card from your hand.")
        if len(marked) == PASSED:
            return Refusal("Three cards are marked already. Unmark one with {mark} or a click.")
        return (*marked, slot)

    def use_marked(self, view: HeartsState, marked: Held) -> Reply:
        return Play((pass_of(PLAYER, cards_of(marked)),)) if len(marked) == PASSED else Refusal(_HOW_TO_PASS)

    def obvious(self, view: HeartsState, scene: Scene, held: Held) -> Reply:
        if view.passing:
            return Refusal("For an ace, press Shift+A. {select} marks a card, and passes once three are marked.")
        return super().obvious(view, scene, held)
