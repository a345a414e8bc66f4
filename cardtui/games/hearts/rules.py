"""The rules of Hearts: the pass, the cards that must wait, the claim and the score."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations

from cardtui.engine import UNSEEN, Card, Event, Move, Option, Options, Outcome, Pile, Refusal, Suit, Unreadable
from cardtui.engine.cards import codes, spell, without
from cardtui.engine.errors import quoted
from cardtui.engine.positions import read_cards, read_number
from cardtui.engine.words import count, listed
from cardtui.games.hearts.scoring import (
    ALL_POINTS,
    JACK_OF_DIAMONDS,
    JACK_POINTS,
    PASSED,
    TWO_OF_CLUBS,
    penalty,
    penalty_of,
)
from cardtui.games.hearts.state import NO_PASSES, HeartsState
from cardtui.games.tricks.rules import HAND_SIZE, TrickRules, play_of
from cardtui.games.tricks.state import SEATS, TRICK, beats, in_order, of_suit, seat_after

CLAIM = Move("claim")
_SEATS_ALONG = {"left": 1, "right": 3, "across": 2, "none": 0}
"""How many seats further on a pass arrives. A match goes through them in this order."""
_MOST_TOTAL = 9999


def pass_of(seat: int, cards: Sequence[Card]) -> Move:
    return Move(source=f"hand{seat}", cards=tuple(cards), target=f"passed{seat}")


def move_of(state: HeartsState, cards: Pile) -> Move:
    """The move by which the seat to move passes these cards, or plays this one."""
    return pass_of(state.turn, cards) if state.passing else play_of(state.turn, cards[0])


class HeartsRules(TrickRules[HeartsState]):
    name = "hearts"
    actions = {"claim": 0}  # noqa: RUF012
    seat_piles = ("hand", "passed", "taken")
    fewest_points_win = True
    house_rules = (
        Option("pass", "left", tuple(_SEATS_ALONG), "Where the first hand's three cards go"),
        Option("to", 100, (100, 50), "The score that ends a match"),
        Option("jack-of-diamonds", False, (True, False), "Taking the jack of diamonds scores -10"),
    )

    def __init__(self, options: Mapping[str, object] | None = None) -> None:
        super().__init__(options)
        self.seats_along = _SEATS_ALONG[str(self.options["pass"])]
        self.counts_jack = bool(self.options["jack-of-diamonds"])

    # The position.

    def lay_out(self, cards: Pile, deal: int) -> HeartsState:
        state = HeartsState(self.dealt_piles(cards), passing=bool(self.seats_along))
        return state if state.passing else _ready_to_lead(state)

    def arrange(self, piles: dict[str, Pile], fields: Mapping[str, object]) -> HeartsState:
        passes = tuple(read_cards(cards, "start.passes") for cards in _by_seat(fields, "passes")) or NO_PASSES
        totals = (read_number(each, "start.totals", -_MOST_TOTAL, _MOST_TOTAL) for each in _by_seat(fields, "totals"))
        turn = read_number(fields.get("turn", 1), "start.turn", 1, len(SEATS))
        state = HeartsState(piles, turn, passes=passes, totals=tuple(totals))
        if self.seats_along and not state.played and not any(passes):
            return _checked_before_the_pass(replace(state, passing=True))
        if any(map(state.has_passed, SEATS)):
            raise Unreadable("start.piles: cards are waiting to be passed, but the time for passing is over")
        state = self.with_typed_tricks(state, fields)
        self._check_passes(state)
        if state.is_first_trick and state[TRICK][:1] not in ((), (TWO_OF_CLUBS,)):
            raise Unreadable("start.piles.trick: the first trick begins with 2C")
        return state if state.played else _ready_to_lead(state)

    def _check_passes(self, state: HeartsState) -> None:
        every_card = [card for cards in state.passes for card in cards]
        for seat, cards in zip(SEATS, state.passes, strict=True):
            receiver = self.receiver(seat)
            played = {card for by, card in state.plays if by != receiver}
            elsewhere = played.union(*(state.hand(other) for other in SEATS if other != receiver))
            if len(cards) not in (0, PASSED) or any(card in elsewhere or every_card.count(card) > 1 for card in cards):
                raise Unreadable(f"start.passes: seat {seat} must have passed three cards that seat {receiver} got")

    def fields(self, state: HeartsState) -> dict[str, object]:
        passes = {"passes": [codes(cards) for cards in state.passes]} if any(state.passes) else {}
        return {**super().fields(state), **passes, **({"totals": list(state.totals)} if state.totals else {})}

    def hides(self, pile: str, seat: int) -> bool:
        return super().hides(pile, seat) or (pile.startswith("passed") and pile != f"passed{seat}")

    def view(self, state: HeartsState, seat: int) -> HeartsState:
        passes = zip(SEATS, state.passes, strict=True)
        known = tuple(cards if seat in (giver, self.receiver(giver)) else () for giver, cards in passes)
        return replace(super().view(state, seat), passes=known)

    def unseen(self, view: HeartsState) -> Pile:
        return tuple(card for card in super().unseen(view) if not any(card in cards for cards in view.passes))

    def turned(self, state: HeartsState, by: int) -> HeartsState:
        first = by % len(SEATS)
        passes, totals = state.passes[first:] + state.passes[:first], state.totals[first:] + state.totals[:first]
        return replace(super().turned(state, by), passes=passes, totals=totals)

    def receiver(self, seat: int) -> int:
        return seat_after(seat, self.seats_along)

    def giver(self, seat: int) -> int:
        return seat_after(seat, -self.seats_along)

    def received(self, state: HeartsState, seat: int) -> Pile:
        return state.passes[self.giver(seat) - 1]

    def out_cards(self, state: HeartsState, seat: int) -> Pile:
        """The cards in the other three hands, which this seat can tell from its own hand and the cards played."""
        known = {*state.played, *state.hand(seat), *state[f"passed{seat}"]}
        return in_order(card for card in self.pack if card not in known)

    # What may be played.

    def seats_choosing_at_once(self, state: HeartsState) -> Sequence[int]:
        return [seat for seat in SEATS if state.passing and not state.has_passed(seat)]

    def candidates(self, state: HeartsState) -> Iterator[Move]:
        if state.passing:
            yield from (pass_of(state.turn, cards) for cards in combinations(state.hand(state.turn), PASSED))
        else:
            yield from (*super().candidates(state), CLAIM)

    def forbid(self, state: HeartsState, move: Move) -> Refusal | None:
        if state.passing:
            return self._forbid_pass(state, move)
        if move.action:
            return self._forbid_claim(state)
        if move.target.startswith("passed"):
            return self.too_late_to_pass
        return super().forbid(state, move)

    @property
    def too_late_to_pass(self) -> Refusal:
        return Refusal("The time for passing is over." if self.seats_along else "This hand has no pass.")

    def _forbid_pass(self, state: HeartsState, move: Move) -> Refusal | None:
        wanted = pass_of(state.turn, move.cards)
        if move.action or move.target == TRICK:
            return Refusal(f"First pass three cards to {self._as_object(self.receiver(state.turn))}.")
        if move != wanted:
            return Refusal(f"This pass goes from {wanted.source} to {wanted.target}, until all have passed.")
        if len(move.cards) != PASSED:
            return Refusal(f"A pass is three cards, not {len(move.cards)}.", move.cards)
        return self.forbid_named(state, move)

    def forbid_card(self, state: HeartsState, card: Card) -> Refusal | None:
        hand = state.hand(state.turn)
        if state[TRICK]:
            if refusal := super().forbid_card(state, card):
                return refusal
            if penalty(card) and state.is_first_trick and not all(map(penalty, hand)):
                return Refusal("No heart, and not the queen of spades, may be played to the first trick.", (card,))
        elif state.is_first_trick and card != TWO_OF_CLUBS:
            return Refusal("The two of clubs must lead the first trick.", (card,))
        elif card.suit == Suit.HEARTS and not state.hearts_are_broken and len(of_suit(hand, Suit.HEARTS)) < len(hand):
            return Refusal("Hearts are not broken: none may be led until a heart or the queen is played.", (card,))
        return None

    def is_decided(self, state: HeartsState) -> bool:
        """Whether every card that scores has been taken."""
        taken = {card for seat in SEATS for card in state.taken(seat)}
        return all(card in taken for card in self.pack if self.value(card))

    def _forbid_claim(self, state: HeartsState) -> Refusal | None:
        """The rest is certain if no card that scores is left, or if the leader's cards are all the highest."""
        if self.is_decided(state):
            return None
        if state[TRICK]:
            return Refusal("Points are still to be taken, so only a player who is to lead can claim the rest.")
        out = self.out_cards(state, state.turn)
        for card in in_order(state.hand(state.turn)):
            if any(beats(other, card) for other in out):
                return Refusal(f"The rest is not certain: a {card.suit.singular} over {card} is still out.", (card,))
        return None

    # What a move does.

    def perform(self, state: HeartsState, move: Move) -> tuple[HeartsState, list[Event]]:
        if move.action:
            return self._claim(state)
        if state.passing:
            return self._pass(state, move)
        after, events = super().perform(state, move)
        if penalty(move.cards[0]) and not state.hearts_are_broken:
            events.insert(1, Event("news", "Hearts are broken."))
        return after, events

    def _pass(self, state: HeartsState, move: Move) -> tuple[HeartsState, list[Event]]:
        seat, cards = state.turn, in_order(move.cards)
        state = state.with_piles({move.source: without(state[move.source], cards), move.target: cards})
        if self.is_viewer(seat):
            told = f"You pass {spell(cards)} to {self.seat_name(self.receiver(seat))}."
            events = [Event("move", told, cards, move.source, move.target)]
        else:
            events = [Event("move", f"{self.seat_name(seat)} passes.", (UNSEEN,) * PASSED, move.source, move.target)]
        if waiting := self.seats_choosing_at_once(state):
            return replace(state, turn=min(waiting, key=lambda other: (other - seat) % len(SEATS))), events
        passes, piles = tuple(state[f"passed{giver}"] for giver in SEATS), dict[str, Pile]()
        for giver, passed in zip(SEATS, passes, strict=True):
            receiver = self.receiver(giver)
            piles |= {f"passed{giver}": (), f"hand{receiver}": in_order(state.hand(receiver) + passed)}
            if self.is_viewer(receiver):
                told = f"You get {spell(passed)} from {self.seat_name(giver)}."
                events.append(Event("move", told, passed, f"passed{giver}", f"hand{receiver}"))
        return _ready_to_lead(replace(state.with_piles(piles), passing=False, passes=passes)), events

    def _claim(self, state: HeartsState) -> tuple[HeartsState, list[Event]]:
        seat, rest = state.turn, (*state[TRICK], *in_order(card for each in SEATS for card in state.hand(each)))
        emptied = dict.fromkeys((TRICK, *(f"hand{each}" for each in SEATS)), ())
        after = state.with_piles({**emptied, f"taken{seat}": state.taken(seat) + rest})
        told = f"{self.does(seat, 'claim')} the rest, with {self.worth_in_words(rest) or 'no points'}."
        # The finished tricks end with the one whose taker is to lead.
        return replace(after, turn=state.trick.leader), [Event("news", told)]

    # The score.

    def value(self, card: Card) -> int:
        return JACK_POINTS if self.counts_jack and card == JACK_OF_DIAMONDS else penalty(card)

    def worth_in_words(self, cards: Pile) -> str:
        return count(sum(map(self.value, cards)), "point") if any(map(self.value, cards)) else ""

    def shooter(self, state: HeartsState) -> int | None:
        """The seat that has shot the moon, if one has."""
        return next((seat for seat in SEATS if penalty_of(state.taken(seat)) == ALL_POINTS), None)

    def round_points(self, state: HeartsState) -> list[int]:
        """They also serve for a hand that is still being played."""
        points = [sum(map(self.value, state.taken(seat))) for seat in SEATS]
        if shooter := self.shooter(state):
            return [own + (-ALL_POINTS if seat == shooter else ALL_POINTS) for seat, own in enumerate(points, 1)]
        return points

    def places(self, state: HeartsState) -> dict[int, int]:
        points = self.round_points(state)
        places = {seat: 1 + sum(other < own for other in points) for seat, own in enumerate(points, 1)}
        return dict(sorted(places.items(), key=lambda each: each[1]))

    def judge(self, state: HeartsState) -> Outcome | None:
        if any(map(state.hand, SEATS)):
            return None
        points = self.round_points(state)
        winners = tuple(seat for seat in SEATS if points[seat - 1] == min(points))
        losers = tuple(seat for seat in SEATS if points[seat - 1] == max(points) > min(points))
        if shooter := self.shooter(state):
            return Outcome(winners, losers, f"{self.does(shooter, 'shoot')} the moon: 26 points to each of the others.")
        others = listed(self._as_object(seat) for seat in winners)
        return Outcome(winners, losers, f"The fewest points, {min(points)}, went to {others}.")

    def _as_object(self, seat: int) -> str:
        return "you" if self.is_viewer(seat) else self.seat_name(seat)

    def match_target(self) -> int:
        return int(self.options["to"])

    def with_totals(self, state: HeartsState, totals: Sequence[int]) -> HeartsState:
        return replace(state, totals=tuple(totals))

    def next_round_options(self, state: HeartsState) -> Options:
        order = list(_SEATS_ALONG)
        return {**self.options, "pass": order[(order.index(str(self.options["pass"])) + 1) % len(order)]}


def _ready_to_lead(state: HeartsState) -> HeartsState:
    return replace(state, turn=next(seat for seat in SEATS if TWO_OF_CLUBS in state.hand(seat)))


def _by_seat(fields: Mapping[str, object], name: str) -> list[object]:
    given = fields.get(name, [])
    if not isinstance(given, list) or len(given) not in (0, len(SEATS)):
        raise Unreadable(f"start.{name}: expected a list with an entry for each of the four seats, not {quoted(given)}")
    return given


def _checked_before_the_pass(state: HeartsState) -> HeartsState:
    """The seats pass in the order of their numbers, so the piles tell whose turn it is."""
    for seat in SEATS:
        held, passed = len(state.hand(seat)), len(state[f"passed{seat}"])
        if held + passed != HAND_SIZE or passed not in (0, PASSED):
            raise Unreadable(f"start.piles.hand{seat}: before play a seat has 13 cards, of which it passes three")
    waiting = [seat for seat in SEATS if not state.has_passed(seat)]
    if not waiting:
        raise Unreadable("start.piles: the fourth pass gives each seat its cards, so put them in the hands")
    return replace(state, turn=waiting[0])
