"""The table's sentences in a game of tricks."""

from cardtui.engine import PLAYER, Pile, Suit
from cardtui.engine.cards import RANK_LABELS
from cardtui.engine.words import count, listed
from cardtui.games.card_list import CardList
from cardtui.games.gestures import Held, Play
from cardtui.games.scene import Slot
from cardtui.games.text import TableText
from cardtui.games.tricks.rules import T, TrickRules
from cardtui.games.tricks.state import SEATS, SUIT_ORDER, Trick, in_order, of_suit


def plural(suit: Suit) -> str:
    return f"{suit.singular}s"


class TrickText(TableText[T]):
    rules: TrickRules[T]
    unseen_title = "Still out"
    unseen_help = "show the cards still out, and who has shown out of a suit"
    numbers_help = "name a card by its rank (0 is the ten; J Q K A need Shift), and then its suit: c, d, s or h"
    how_known = "Known"
    """The words that stand before the cards of `known_in`."""

    def prompt(self, view: T) -> str:
        return f"{self.task(view)} {self.how_to_name(self.rules.playable(view))}"

    def task(self, view: T) -> str:
        """What the player has to do in this trick."""
        trick = view.trick
        if not trick.cards:
            return "Your lead."
        if of_suit(view.hand(PLAYER), trick.suit):
            return f"Your turn: play a {trick.suit.singular}."
        return f"Your turn: you have no {plural(trick.suit)}, so discard."

    def how_to_name(self, cards: Pile) -> str:
        card = cards[0]
        return f"Click a card, or type it: {RANK_LABELS[card.rank]}{card.suit.letter.lower()}."

    def describe(self, view: T, slot: Slot) -> str:
        is_to_play = self.rules.is_viewer(view.turn) and slot.look == "dim"
        refusal = self.rules.forbid_card(view, slot.card) if is_to_play and slot.card else None
        return refusal.reason if refusal else ""

    def preview(self, view: T, held: Held, slot: Slot, play: Play) -> str:
        return f"Drop here to play {held[0].card}."

    def plays_in_words(self, trick: Trick) -> str:
        return ", ".join(f"{self.rules.seat_name(seat)} {card}" for seat, card in trick.plays())

    def last_trick(self, view: T) -> str:
        trick = view.tricks[-1]
        worth = self.rules.worth_in_words(trick.cards)
        took = f"{self.rules.seat_name(trick.taker)} took it{worth and f', with {worth}'}."
        return f"Last trick: {self.plays_in_words(trick)}. {took}"

    def to_come(self, view: T) -> Pile:
        seen = {card for pile in view.piles.values() for card in pile}
        return in_order(card for card in self.rules.pack if card not in seen)

    def card_lists(self, view: T) -> list[CardList]:
        if view.outcome:
            return []
        others = [self._known_hand(view, seat) for seat in SEATS if not self.rules.is_viewer(seat)]
        out = self.to_come(view)
        return [CardList(self.unseen_title, count(len(out), "card"), out, as_grid=True, aces_high=True), *others]

    def known_in(self, view: T, seat: int) -> Pile:
        """The cards that the viewer knows to be in another seat's hand."""
        return ()

    def shown_out(self, view: T, seat: int) -> str:
        """For example, `no clubs or spades`. It is "" if the seat has always followed suit."""
        suits = [plural(suit) for suit in SUIT_ORDER if suit in view.voids(seat)]
        return f"no {listed(suits, 'or')}" if suits else ""

    def _known_hand(self, view: T, seat: int) -> CardList:
        known = self.known_in(view, seat)
        detail = ", ".join(filter(None, (count(len(view.hand(seat)), "card"), self.shown_out(view, seat))))
        return CardList(self.rules.seat_name(seat), f"{detail}. {self.how_known}" if known else detail, known)
