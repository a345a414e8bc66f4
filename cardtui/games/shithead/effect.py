"""What a move does, as far as its player can know."""

from functools import cached_property
from math import comb

from cardtui.engine import UNSEEN, Card, Move, Pile
from cardtui.engine.cards import spell, strength
from cardtui.engine.words import count
from cardtui.games.shithead.opponents import by_worth, worst_first
from cardtui.games.shithead.rules import GAMBLE, TAKE, ShitheadRules, by_rank
from cardtui.games.shithead.state import ShitheadState

FOUR = 4
"""This many of a rank burn the pile."""


class Effect:
    """A move in play, after the swapping."""

    def __init__(self, rules: ShitheadRules, view: ShitheadState, move: Move) -> None:
        self.rules, self.view, self.move, self.cards = rules, view, move, move.cards
        self.takes = move == TAKE
        self.is_blind = not (self.cards or self.takes)
        """Whether it plays an unseen card, from the deck or the table. Then `after` is the position before it."""
        self.after = view if self.is_blind else rules.perform(view, move)[0]
        self.unseen = rules.unseen(view)
        self.burns = bool(self.cards) and not self.after["pile"]
        self.goes_out = view.turn in self.after.out
        self.passes_turn = self.after.turn != view.turn and not self.goes_out
        self.wild = tuple(card for card in self.cards if strength(card) in rules.wild)
        """The wild cards that it spends."""

    @property
    def to_do(self) -> str:
        return self._in_words("play", "take", "gamble", "turn")

    @property
    def done(self) -> str:
        return self._in_words("played", "took", "gambled", "turned")

    @property
    def doing(self) -> str:
        return self._in_words("playing", "taking", "gambling", "turning")

    def _in_words(self, play: str, take: str, gamble: str, turn: str) -> str:
        if self.is_blind:
            return gamble if self.move == GAMBLE else f"{turn} up a card"
        return f"{take} the pile" if self.takes else f"{play} {spell(self.cards)}"

    @property
    def worth(self) -> int:
        """How much the rank played is worth keeping, from 0 up; -1 if the move plays no card of the player's choice."""
        return by_worth(self.rules).index(strength(self.cards[0])) if self.cards else -1

    @property
    def kept(self) -> Pile:
        """The known cards from which the player will play next."""
        cards = self.after[self.rules.playing_from(self.after, self.view.turn)]
        return tuple(card for card in cards if card != UNSEEN)

    @property
    def rest_of_rank(self) -> Pile:
        """The cards that could have been played together with these."""
        others = (card for card in self.view[self.move.source] if card not in self.cards)
        return tuple(card for card in others if card.rank == self.cards[0].rank)

    @property
    def lucky_cards(self) -> int:
        """How many of the unseen cards would fit the pile before the move."""
        return sum(self.rules.fits(self.view, card) for card in self.unseen)

    @property
    def odds(self) -> str:
        return f"{self.of_unseen(self.lucky_cards)} would fit"

    def of_unseen(self, number: int) -> str:
        unseen = len(self.unseen)
        return "every unseen card" if number == unseen else f"{number} of {count(unseen, 'unseen card')}"

    @property
    def urgency(self) -> float:
        """While the deck lasts, every hand is filled up again, so being ahead counts for less."""
        return 0.4 if self.view["deck"] else 1

    # The next player. These mean something only if the move passes the turn.

    @cached_property
    def next_cards(self) -> tuple[Pile, int]:
        """The known cards from which the next player may choose, and how many unknown ones there are besides."""
        seat = self.after.turn
        source = self.rules.playing_from(self.after, seat)
        if source.startswith("down"):
            return (), 1
        known = self.after[source] if source.startswith("up") else self.after.seen_in(seat)
        return known, len(self.after[source]) - len(known)

    @cached_property
    def answers(self) -> Pile:
        """The next player's known cards that fit, the cheapest first."""
        return self._fitting(worst_first(self.rules, self.next_cards[0]))

    @cached_property
    def unseen_answers(self) -> Pile:
        return self._fitting(self.unseen)

    @cached_property
    def chance_of_answer(self) -> float:
        """The chance that the next player holds a card that fits, if every unseen card is as likely as another."""
        if self.answers:
            return 1
        hidden, unseen = self.next_cards[1], len(self.unseen)
        return 1 - comb(unseen - len(self.unseen_answers), hidden) / comb(unseen, hidden)

    @property
    def chance_of_next_out(self) -> float:
        """The chance that the next player can go out at once. Several unknown cards are taken to differ in rank."""
        known, hidden = self.next_cards
        is_one_play = len(by_rank(known)) + hidden == 1
        is_all = self.after.holds(self.after.turn) == len(known) + hidden and not self.after["deck"]
        return self.chance_of_answer if is_one_play and is_all else 0

    def _fitting(self, cards: Pile) -> Pile:
        return tuple(card for card in cards if self.rules.fits(self.after, card))

    def can_follow(self, card: Card) -> bool:
        """Whether a card that the player keeps would fit, were this card played next."""
        then = self.after.with_piles({"pile": (*self.after["pile"], card)})
        return any(self.rules.fits(then, own) for own in self.kept)
