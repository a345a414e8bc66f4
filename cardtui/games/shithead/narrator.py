"""Shithead in sentences."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from cardtui.engine import PLAYER, Pile
from cardtui.engine.cards import spell
from cardtui.engine.words import count, ordinal
from cardtui.games.narrator import Narrator
from cardtui.games.shithead.geometry import DOWN, HAND, UP
from cardtui.games.shithead.rules import GAMBLE, ShitheadRules, by_strength
from cardtui.games.shithead.state import PLACES, ShitheadState

_TOP_OF_THE_PILE = 4
_MOST_DRAWN = 3


class ShitheadNarrator(Narrator[ShitheadState]):
    rules: ShitheadRules
    examples: ClassVar[Mapping[str, str]] = {
        "swap 3H KS": "before play, puts a hand card face up in place of another",
        "ready": "ends the swapping",
        "hand1 7H 7S > pile": "plays cards of one rank",
        "up1 KS > pile": "plays a face-up card, once your hand is empty",
        "down1 #2 > pile": "plays the second of the face-down cards that are left",
        "take": "takes the pile",
    }
    commands = ("gamble",)

    def position(self, view: ShitheadState) -> Iterator[str]:
        for seat in range(PLAYER + 1, self.rules.seats + 1):
            yield self._opponent(view, seat)
        yield f"{self.pile(view, 'deck')} Burned: {count(len(view['burned']), 'card')}."
        pile = view["pile"]
        if len(pile) > _TOP_OF_THE_PILE:
            yield f"pile: {count(len(pile), 'card')}, ending in {spell(pile[-_TOP_OF_THE_PILE:])}."
        else:
            yield self.pile(view, "pile")
        yield from (self.pile(view, name) for name in (DOWN, UP))
        yield f"{HAND}: {_in_order(view[HAND]) or 'empty'}."

    def _opponent(self, view: ShitheadState, seat: int) -> str:
        name = self.rules.seat_name(seat)
        if seat in view.out:
            return f"{name}: out, {ordinal(view.out.index(seat) + 1)}."
        if view.outcome:
            hand, up, down = (_in_order(view[f"{place}{seat}"]) or "none" for place in PLACES)
            return f"{name}: in hand {hand}. Face up: {up}. Face down: {down}."
        held, face_down = len(view[f"hand{seat}"]), len(view[f"down{seat}"])
        return f"{name}: {held} in hand, {face_down} face down. Face up: {spell(view[f'up{seat}']) or 'none'}."

    def changes(self, before: ShitheadState, view: ShitheadState) -> Iterator[str]:
        if before.swapping:
            return
        # More than three new cards must have come with the pile, and were named when they were played.
        gained = tuple(set(view[HAND]) - set(before[HAND]))
        if 0 < len(gained) <= _MOST_DRAWN:
            yield f"New in your hand: {_in_order(gained)}."
        if before["deck"] and not view["deck"]:
            yield "The deck is spent."
        for seat in range(PLAYER + 1, self.rules.seats + 1):
            now = self._opponent(view, seat)
            if not view["deck"] and len(view[f"hand{seat}"]) <= 1 and now != self._opponent(before, seat):
                yield now

    def prompt(self, view: ShitheadState) -> Iterator[str]:
        source = self.rules.playing_from(view, PLAYER)
        fitting = tuple(card for card in view[source] if source != DOWN and self.rules.fits(view, card))
        if view.swapping:
            yield f"Swap one of {_in_order(view[HAND])} for one of {spell(view[UP])}; or type ready."
        elif source == DOWN:
            yield f"Your turn: play from {DOWN}, unseen. It has {count(len(view[DOWN]), 'card')}."
        elif fitting:
            yield f"Your turn: play {self.rules.need(view)}. From {source} you can play {_in_order(fitting)}."
        else:
            gamble = "" if self.rules.check(view, GAMBLE) else ", or gamble on the deck"
            yield f"Your turn, and nothing fits: take the pile{gamble}."


def _in_order(cards: Pile) -> str:
    return spell(by_strength(cards))


NARRATOR = ShitheadNarrator
