"""The rules that games of tricks share: four hands, following suit, and who takes a trick."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import ClassVar, TypeVar

from cardtui.engine import Card, Event, Move, Pile, Refusal, Rules, Unreadable
from cardtui.engine.cards import codes, without
from cardtui.engine.errors import quoted
from cardtui.engine.positions import read_cards, read_number, read_object
from cardtui.engine.words import count
from cardtui.games.tricks.state import SEATS, TRICK, Trick, TrickState, in_order, of_suit, seat_after

T = TypeVar("T", bound=TrickState)

HAND_SIZE = 13


def play_of(seat: int, card: Card) -> Move:
    return Move(source=f"hand{seat}", cards=(card,), target=TRICK)


class TrickRules(Rules[T]):
    """There are no trumps. A game adds its own limits in `forbid_card`, and decides the end and the score."""

    seat_piles: ClassVar[tuple[str, ...]] = ("hand", "taken")
    rest = "taken1"
    round_name = "hand"
    clockwise = True
    one_move_a_turn = True

    def __init__(self, options: Mapping[str, object] | None = None) -> None:
        super().__init__(options)
        self.seats = len(SEATS)

    # The position.

    def pile_names(self) -> Sequence[str]:
        return (TRICK, *(f"{kind}{seat}" for kind in self.seat_piles for seat in SEATS))

    def dealt_piles(self, cards: Pile) -> dict[str, Pile]:
        hands = {f"hand{seat}": in_order(cards[seat - 1 :: len(SEATS)]) for seat in SEATS}
        return {**dict.fromkeys(self.pile_names(), ()), **hands}

    def hides(self, pile: str, seat: int) -> bool:
        return pile.startswith("hand") and pile != f"hand{seat}"

    def label(self, pile: str) -> str:
        if pile == TRICK:
            return "the trick"
        seat = int(pile[-1])
        whose = "your" if self.is_viewer(seat) else f"{self.seat_name(seat)}'s"
        return f"{whose} {'hand' if pile.startswith('hand') else f'{pile[:-1]} cards'}"

    def turned(self, state: T, by: int) -> T:
        tricks = tuple(Trick(self.turned_seat(leader, by), cards) for leader, cards in state.tricks)
        return replace(super().turned(state, by), tricks=tricks)

    def needs_reading(self, state: T) -> bool:
        return bool(state.tricks) and not state[TRICK]

    def fields(self, state: T) -> dict[str, object]:
        tricks = [{"leader": leader, "cards": codes(cards)} for leader, cards in state.tricks]
        return {**super().fields(state), **({"tricks": tricks} if tricks else {})}

    def with_typed_tricks(self, state: T, fields: Mapping[str, object]) -> T:
        """Read the `tricks` field, and check that the position can come about in play. Raises `Unreadable`."""
        given = fields.get("tricks", [])
        if not isinstance(given, list):
            raise Unreadable(f"start.tricks: expected a list of tricks, not {quoted(given)}")
        state = replace(state, tricks=tuple(map(_read_trick, given)))
        _check_sizes(state)
        _check_tricks(state)
        return state

    # Playing a card.

    def candidates(self, state: T) -> Iterator[Move]:
        return (play_of(state.turn, card) for card in state.hand(state.turn))

    def playable(self, state: T) -> Pile:
        """The cards that the seat to move may play."""
        return in_order(card for card in state.hand(state.turn) if not self.forbid_card(state, card))

    def forbid(self, state: T, move: Move) -> Refusal | None:
        hand = f"hand{state.turn}"
        if move.source != hand:
            return Refusal(f"Play from {self.label(hand)}, not from {self.label(move.source)}.", pile=move.source)
        if move.target != TRICK:
            return Refusal(f"Cards are played to the trick, not to {self.label(move.target)}.", pile=move.target)
        if len(move.cards) > 1:
            return Refusal("Play one card to each trick.", move.cards)
        return self.forbid_named(state, move) or self.forbid_card(state, move.cards[0])

    def forbid_card(self, state: T, card: Card) -> Refusal | None:
        """Say why the seat to move may not play this card of its hand."""
        trick = state.trick
        if trick.cards and card.suit != trick.suit and of_suit(state.hand(state.turn), trick.suit):
            suit = trick.suit.singular
            return Refusal(f"Follow suit: a {suit} was led, and you have a {suit}.", (card, trick.cards[0]))
        return None

    def perform(self, state: T, move: Move) -> tuple[T, list[Event]]:
        trick = state.trick._replace(cards=state[TRICK] + move.cards)
        told = f"{self.does(state.turn, 'play' if state[TRICK] else 'lead')} {move.cards[0]}."
        events = [Event("move", told, move.cards, move.source, TRICK)]
        hand = {move.source: without(state[move.source], move.cards)}
        if trick.seats_to_come:
            return replace(state.with_piles({**hand, TRICK: trick.cards}), turn=seat_after(state.turn)), events
        after = state.with_piles({**hand, TRICK: (), f"taken{trick.taker}": state.taken(trick.taker) + trick.cards})
        worth = self.worth_in_words(trick.cards)
        events.append(Event("news", f"{self.does(trick.taker, 'take')} the trick{worth and f', with {worth}'}."))
        return replace(after, turn=trick.taker, tricks=(*state.tricks, trick)), events

    def worth_in_words(self, cards: Pile) -> str:
        """What taking these cards scores, as in `2 points`, or "" if it is nothing to speak of."""
        return ""


def _read_trick(data: object) -> Trick:
    fields = read_object(data, "start.tricks")
    leader = read_number(fields.get("leader"), "start.tricks.leader", 1, len(SEATS))
    cards = read_cards(fields.get("cards", ""), "start.tricks.cards")
    if len(cards) != len(SEATS):
        raise Unreadable(f"start.tricks.cards: a finished trick has four cards, not {len(cards)}")
    return Trick(leader, cards)


def _check_sizes(state: TrickState) -> None:
    if len(state[TRICK]) >= len(SEATS):
        raise Unreadable("start.piles.trick: it holds three cards at most, as the fourth sends it to its taker")
    have_played = [seat for seat, _ in state.trick.plays()]
    sizes = {len(state.hand(seat)) + (seat in have_played) for seat in SEATS}
    if len(sizes) > 1:
        held = ", ".join(f"hand{seat} has {count(len(state.hand(seat)), 'card')}" for seat in SEATS)
        raise Unreadable(
            f'start: the hands must be equal, but for a card from each seat before "turn" in the trick: {held}'
        )


def _check_tricks(state: TrickState) -> None:
    """The coach relies on the finished tricks, so they must agree with the piles."""
    cards = [card for trick in state.tricks for card in trick.cards]
    for number, trick in enumerate(state.tricks, 1):
        if any(card not in state.taken(trick.taker) or cards.count(card) > 1 for card in trick.cards):
            raise Unreadable(f"start.tricks: the cards of trick {number} must be its own, and in taken{trick.taker}")
        if (*state.tricks, state.trick)[number].leader != trick.taker:
            raise Unreadable(f"start.tricks: seat {trick.taker} took trick {number}, and so leads the next")
    held = {seat: state.hand(seat) for seat in SEATS}
    for trick in reversed((*state.tricks, state.trick)):
        for seat, card in trick.plays():
            if card.suit != trick.suit and of_suit(held[seat], trick.suit):
                raise Unreadable(f"start: seat {seat} played {card.code} to a {trick.suit.singular}, but could follow")
            held[seat] += (card,)
