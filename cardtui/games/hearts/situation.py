"""What a thoughtful player notices before choosing a card. The simpler opponents and the coach's words go by it."""

from functools import cached_property

from cardtui.engine import Card, Pile, Suit
from cardtui.games.hearts.rules import HeartsRules
from cardtui.games.hearts.scoring import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, penalty_of
from cardtui.games.hearts.state import HeartsState
from cardtui.games.tricks.state import beats, in_order, of_suit


class Situation:
    """The position of the seat to move, from its own view."""

    def __init__(self, rules: HeartsRules, view: HeartsState) -> None:
        self.rules, self.view, self.trick = rules, view, view.trick
        self.hand, self.out = in_order(view.hand(view.turn)), rules.out_cards(view, view.turn)
        self.seats_after = self.trick.seats_to_come[1:]
        self.queen_is_out = QUEEN_OF_SPADES in self.out
        self.penalty = penalty_of(self.trick.cards)

    @cached_property
    def playable(self) -> Pile:
        return self.rules.playable(self.view)

    @property
    def is_lead(self) -> bool:
        return not self.trick.cards

    @property
    def is_discard(self) -> bool:
        return not self.is_lead and not of_suit(self.hand, self.trick.suit)

    def goes_over(self, card: Card) -> bool:
        """Whether the card would be the highest in the trick so far."""
        return self.is_lead or beats(card, self.trick.highest)

    @property
    def ducks(self) -> Pile:
        """The playable cards that cannot take the trick, lowest first."""
        return tuple(card for card in self.playable if not self.goes_over(card))

    def out_under(self, card: Card) -> int:
        return sum(beats(card, other) for other in self.out)

    def out_over(self, card: Card) -> int:
        return sum(beats(other, card) for other in self.out)

    def length(self, suit: Suit) -> int:
        return len(of_suit(self.hand, suit))

    @property
    def guards(self) -> int:
        """How many spades under the queen the hand has."""
        return sum(beats(QUEEN_OF_SPADES, card) for card in self.hand)

    def may_catch_queen(self, card: Card) -> bool:
        return self.queen_is_out and beats(card, QUEEN_OF_SPADES)

    def is_jack(self, card: Card) -> bool:
        """Whether it is the jack of diamonds, and that scores."""
        return self.rules.counts_jack and card == JACK_OF_DIAMONDS

    def shown_out(self, suit: Suit) -> list[int]:
        """The seats that are still to play to this trick, and are known to have none of the suit."""
        return [seat for seat in self.seats_after if suit in self.view.voids(seat)]
