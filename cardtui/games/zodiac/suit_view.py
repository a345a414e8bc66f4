"""The suit view: which card it follows, and what it shows in words."""

from collections.abc import Iterator
from typing import NamedTuple

from cardtui.engine import UNSEEN, State, Suit
from cardtui.engine.cards import spell
from cardtui.engine.words import capitalised
from cardtui.games.zodiac.rules import DOWN, RING, UP, next_home, piles_for, second_phase
from cardtui.games.zodiac.suit_cards import SuitCards, plural
from cardtui.games.zodiac.turns import clash, warning


class Focus(NamedTuple):
    """What the view shows."""

    suit: Suit = Suit.SPADES
    pile: str = ""
    """The pile whose top card is marked, if any."""
    target: str = ""
    """The Zodiac pile over which that card is held. The view then shows the card as if it were built there."""


class SuitView:
    """It shows the suit of the card that the player last held, drew, built or put the cursor on."""

    def __init__(self) -> None:
        self.focus = Focus()
        self._view: State | None = None
        self._held = self._cursor = ""

    def follow(self, view: State, held: str, cursor: str) -> bool:
        """Follow the pile of the held card or of the cursor. Returns whether the focus has changed."""
        before = self.focus
        if view is not self._view:
            changed = [pile for pile in RING if self._view and self._view[pile] != view[pile]]
            self._turn_to(view, changed[0] if len(changed) == 1 else "waste")
            # A move may leave the cursor on a card that the player has not turned to, so its place is forgotten.
            self._view, self._held, self._cursor = view, "", ""
        if held and (held, cursor) != (self._held, self._cursor):
            self._turn_to(view, held, cursor)
        elif not held and self._held:
            self.focus = self.focus._replace(target="")
        elif not held and cursor and self._cursor not in ("", cursor):
            self._turn_to(view, "waste" if cursor == "stock" else cursor)
        self._held, self._cursor = held, cursor or self._cursor
        return self.focus != before

    def _turn_to(self, view: State, pile: str, over: str = "") -> None:
        card = view.top(pile)
        if not card or card == UNSEEN:
            self.focus = Focus(self.focus.suit)
            return
        can_build = not second_phase(view) and over in piles_for(view, card)
        self.focus = Focus(card.suit, pile, over if can_build else "")

    def choose(self, suit: Suit) -> None:
        self.focus = Focus(suit)


def suit_in_words(view: State, suit: Suit) -> Iterator[str]:
    cards = SuitCards.of(view, suit)
    piles = "; ".join(f"{name} {spell(pile)}" for name, pile in cards.piles.items())
    yield f"The {plural(suit)}, with each pile's top card last: {piles or 'no piles'}."
    yield f"In the Equator: {spell(cards.equator) or 'none'}."
    if second_phase(view):
        yield from (f"{name} takes {card} next." for name in (UP[suit], DOWN[suit]) if (card := next_home(view, name)))
        return
    yield f"In stock and waste: {spell(cards.to_come) or 'none'}."
    if cards.stranded:
        yield f"No pile can reach {spell(cards.stranded)}."
    if blocked := clash(cards.shapes):
        yield f"{capitalised(blocked)}."
    elif ruled_out := warning(cards.shapes, suit):
        yield ruled_out
