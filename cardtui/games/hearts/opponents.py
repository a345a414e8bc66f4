"""The two simpler opponents, who go by rules of thumb."""

from random import Random

from cardtui.engine import Card, Pile, Suit
from cardtui.engine.cards import strength
from cardtui.engine.chance import pick
from cardtui.games.hearts.scoring import PASSED, QUEEN_OF_SPADES, penalty
from cardtui.games.hearts.situation import Situation
from cardtui.games.tricks.state import beats, in_order, of_suit

_ENOUGH_GUARDS = 4
"""With so many spades under the queen, the high spades are safe to keep."""
_PLENTY_OUT = 7
"""While so many cards of a suit are out, everybody will probably follow."""


def easy(now: Situation, rng: Random) -> Pile:
    """A beginner passes the highest cards, plays the lowest, and gives points away when it cannot follow."""
    if now.view.passing:
        return in_order(sorted(now.hand, key=strength)[-PASSED:])
    if now.is_discard:
        return (max(now.playable, key=lambda card: (penalty(card), strength(card))),)
    if QUEEN_OF_SPADES in now.ducks:
        return (QUEEN_OF_SPADES,)
    cards = [card for card in now.playable if card != QUEEN_OF_SPADES] or now.playable
    if not now.is_lead:
        return (cards[0],)
    return (pick([card for card in cards if not now.may_catch_queen(card) and strength(card) < 11] or cards, rng),)


def normal(now: Situation) -> Pile:
    if now.view.passing:
        return in_order(sorted(now.hand, key=lambda card: _danger(now, card))[-PASSED:])
    if now.is_lead:
        return (min(now.playable, key=lambda card: _risk_of_leading(now, card)),)
    if now.is_discard:
        return (max(now.playable, key=lambda card: (card == QUEEN_OF_SPADES, _danger(now, card))),)
    return (_follow(now),)


def _danger(now: Situation, card: Card) -> float:
    """How much better the hand is without this card. High cards in short suits with no low ones are the worst."""
    if now.is_jack(card):
        return -10
    if card.suit == Suit.SPADES and (now.queen_is_out or QUEEN_OF_SPADES in now.hand):
        if beats(QUEEN_OF_SPADES, card):
            return -1
        return 0 if now.guards >= _ENOUGH_GUARDS else 5 + (card == QUEEN_OF_SPADES)
    out = of_suit(now.out, card.suit)
    if not out:
        return -2
    lower_own = sum(beats(card, other) for other in now.hand)
    shortness = 0.2 if card.suit == Suit.HEARTS else 0.5 / now.length(card.suit)
    return now.out_under(card) / len(out) - 0.12 * lower_own + shortness


def _risk_of_leading(now: Situation, card: Card) -> float:
    if card == QUEEN_OF_SPADES or now.may_catch_queen(card) or (now.is_jack(card) and now.out_over(card)):
        return 10 - strength(card) / 100
    out = of_suit(now.out, card.suit)
    risk = now.out_under(card) / len(out) if now.out_over(card) else 2
    if card.suit == Suit.SPADES and (now.queen_is_out or QUEEN_OF_SPADES in now.hand):
        # Low spades drive the queen out, which is good unless the hand has her or a spade over her.
        return risk + 1 if now.guards < now.length(Suit.SPADES) else risk - 1
    return risk * (1 + len(now.shown_out(card.suit))) + 0.05 * now.length(card.suit)


def _follow(now: Situation) -> Card:
    if QUEEN_OF_SPADES in now.ducks:
        return QUEEN_OF_SPADES
    cards = [card for card in now.playable if card != QUEEN_OF_SPADES] or now.playable
    cards = [card for card in cards if not now.is_jack(card) or _takes_for_sure(now, card)] or cards
    if now.penalty < 10 and any(map(now.is_jack, now.trick.cards)) and now.goes_over(cards[-1]):
        return cards[-1]
    if jack := next(filter(now.is_jack, cards), None):
        return jack
    safe = [card for card in cards if not (now.seats_after and now.may_catch_queen(card))]
    if now.view.is_first_trick or (safe and _looks_harmless(now)):
        return safe[-1]
    if ducks := [card for card in cards if card in now.ducks]:
        return ducks[-1]
    return cards[0] if now.seats_after and now.out_over(cards[0]) else cards[-1]


def _takes_for_sure(now: Situation, card: Card) -> bool:
    return now.goes_over(card) and not (now.seats_after and now.out_over(card))


def _looks_harmless(now: Situation) -> bool:
    """Whether the trick has no points, and is unlikely to get any."""
    suit = now.trick.suit
    if now.penalty or now.shown_out(suit):
        return False
    return not now.seats_after or len(of_suit(now.out, suit)) >= _PLENTY_OUT
