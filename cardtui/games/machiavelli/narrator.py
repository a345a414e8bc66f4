"""Machiavelli in sentences."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from cardtui.engine import PLAYER, UNSEEN
from cardtui.engine.cards import spell
from cardtui.engine.words import count, listed, ordinal
from cardtui.games.machiavelli.explanations import by_suit
from cardtui.games.machiavelli.melds import in_order, is_meld, lacks
from cardtui.games.machiavelli.state import RESERVE, MachiavelliState, hand_of
from cardtui.games.narrator import Narrator

_HAND = hand_of(PLAYER)


class MachiavelliNarrator(Narrator[MachiavelliState]):
    examples: ClassVar[Mapping[str, str]] = {
        "hand1 7H 8H 9H > new": "lays a new meld",
        "hand1 10H > meld3": "adds to a meld",
        "meld3 7H > meld5": "moves a card on the table",
        "meld3 10H > hand1": "takes back a card that you laid this turn",
        "end": "ends your turn",
    }

    def position(self, view: MachiavelliState) -> Iterator[str]:
        if not self.rules.is_puzzle:
            yield from self._others(view)
        if not view.melds:
            yield "No meld is on the table."
        for name, pile in view.melds.items():
            laid = view.laid_in(name)
            yield f"{name}: {spell(in_order(pile))}." + (f" Laid this turn: {spell(in_order(laid))}." if laid else "")
        yield f"{_HAND}: {spell(by_suit(view[_HAND])) or 'empty'}."

    def _others(self, view: MachiavelliState) -> Iterator[str]:
        for seat in range(PLAYER + 1, self.rules.seats + 1):
            hand = view[hand_of(seat)]
            held = count(len(hand), "card") if UNSEEN in hand else spell(by_suit(hand))
            standing = f"out, {ordinal(view.out.index(seat) + 1)}" if seat in view.out else held
            yield f"{self.rules.seat_name(seat)}: {standing}."
        yield self.pile(view, RESERVE)

    def changes(self, before: MachiavelliState, view: MachiavelliState) -> Iterator[str]:
        """Describe the piles that changed, since a turn can rebuild the table and its events do not name the piles."""
        if gone := [name for name in before.melds if name not in view.melds]:
            yield f"Gone: {listed(gone)}."
        told = {*self.position(before), self.pile(view, RESERVE)}
        yield from (line for line in self.position(view) if line not in told)

    def prompt(self, view: MachiavelliState) -> Iterator[str]:
        if broken := [f"In {name}, {lacks(pile)}." for name, pile in view.melds.items() if not is_meld(pile)]:
            yield from broken
        elif view.hand:
            yield f"Your turn, with {count(len(view.laid), 'card')} laid. Lay cards, or type end."
        else:
            yield f"Your hand is empty: type end to {'finish' if self.rules.is_puzzle else 'go out'}."


NARRATOR = MachiavelliNarrator
