"""The rules of Shithead."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import ClassVar

from cardtui.engine import UNSEEN, Card, Event, Move, Option, Options, Outcome, Pile, Refusal, Rules, Unreadable
from cardtui.engine.cards import HIGH_ACE, RANK_LABELS, RANK_NAMES, codes, spell, strength
from cardtui.engine.positions import read_cards, read_number, read_turn_and_out
from cardtui.engine.words import count, listed, ordinal
from cardtui.games.shithead.state import PLACES, ShitheadState

TWO, THREE, FIVE, EIGHT, TEN = 2, 3, 5, 8, 10
HAND = 3
IDLE_LIMIT = 200
READY, TAKE, GAMBLE = Move("ready"), Move("take"), Move(source="deck", target="pile")


class ShitheadRules(Rules[ShitheadState]):
    name = "shithead"
    actions = {"swap": 2, "ready": 0, "take": 0}  # noqa: RUF012
    seat_piles = tuple(PLACES)
    house_rules = (
        Option("players", 2, (2, 3, 4, 5), "How many play, you included"),
        Option("reverse", 5, (5, 7, "none"), "The rank after which the next card must be no higher"),
        Option("eights-skip", False, (True, False), "Each eight played skips one player"),
        Option("threes-invisible", False, (True, False), "A three goes on anything; the card beneath stays in force"),
        Option("gamble", True, (True, False), "The deck's top card may be played unseen"),
        Option("burn-through", False, (True, False), "Invisible threes do not break a four of another rank"),
        Option("tens-obey", False, (True, False), "A ten cannot go on a card after which you must play lower"),
        Option("lowest-starts", False, (True, False), "Once all are ready, the lowest hand card leads"),
    )
    presets: ClassVar[Mapping[str, Options]] = {
        "pub": {
            "reverse": 7,
            "eights-skip": True,
            "threes-invisible": True,
            "gamble": False,
            "burn-through": True,
            "lowest-starts": True,
        }
    }

    def __init__(self, options: Mapping[str, object] | None = None) -> None:
        super().__init__(options)
        reverse = self.options["reverse"]
        self.reverse = reverse if isinstance(reverse, int) else None
        self.eights_skip = bool(self.options["eights-skip"])
        self.threes_invisible = bool(self.options["threes-invisible"])
        self.gamble = bool(self.options["gamble"])
        self.burn_through = self.threes_invisible and bool(self.options["burn-through"])
        self.tens_obey = bool(self.options["tens-obey"])
        self.lowest_starts = bool(self.options["lowest-starts"])
        self.wild = (*[THREE] * self.threes_invisible, *[FIVE] * (reverse == FIVE), TWO, TEN)
        """The ranks that go on anything, the least precious first."""

    # The position.

    def pile_names(self) -> Sequence[str]:
        return ("deck", "pile", "burned", *(f"{place}{seat}" for seat in self._table for place in PLACES))

    def lay_out(self, cards: Pile, deal: int) -> ShitheadState:
        piles: dict[str, Pile] = dict.fromkeys(self.pile_names(), ())
        for seat, place in product(self._table, PLACES):
            cards, piles[f"{place}{seat}"] = cards[:-HAND], cards[-HAND:]
        return ShitheadState({**piles, "deck": cards}, turn=deal % self.seats + 1, swapping=self.seats)

    def arrange(self, piles: dict[str, Pile], fields: Mapping[str, object]) -> ShitheadState:
        turn, out = read_turn_and_out(fields, self.seats)
        seen = read_cards(fields.get("seen", ""), "start.seen")
        state = ShitheadState(
            piles,
            swapping=read_number(fields.get("swapping", 0), "start.swapping", 0, self.seats),
            idle=read_number(fields.get("idle", 0), "start.idle", 0, IDLE_LIMIT),
            seen=frozenset((seat, card) for seat in self._table for card in piles[f"hand{seat}"] if card in seen),
        )
        for seat in out:
            if state.holds(seat):
                raise Unreadable(f"start.out: seat {seat} is out, but has {count(state.holds(seat), 'card')}")
        out += tuple(seat for seat in self._table if seat not in out and not state.holds(seat))
        if len(out) == self.seats:
            raise Unreadable("start.piles.hand1: no seat has a card, in hand or on the table")
        return replace(state, turn=self.next_seat(turn, out) if turn in out else turn, out=out)

    def fields(self, state: ShitheadState) -> dict[str, object]:
        extra = {"idle": state.idle, "seen": codes(card for _, card in sorted(state.seen))}
        named = {"turn": state.turn, "swapping": state.swapping, "out": list(state.out)}
        return {**named, **{name: value for name, value in extra.items() if value}}

    def hides(self, pile: str, seat: int) -> bool:
        return pile.startswith(("deck", "down", "hand")) and pile != f"hand{seat}"

    def unseen(self, view: ShitheadState) -> Pile:
        remembered = {card for _, card in view.seen}
        return tuple(card for card in super().unseen(view) if card not in remembered)

    def turned(self, state: ShitheadState, by: int) -> ShitheadState:
        seen = frozenset((self.turned_seat(seat, by), card) for seat, card in state.seen)
        places = {self.turned_pile(pile, by): kept for pile, kept in state.places.items()}
        return replace(super().turned(state, by), seen=seen, places=places)

    def label(self, pile: str) -> str:
        if pile[:-1] not in PLACES:
            return "the burned cards" if pile == "burned" else f"the {pile}"
        seat = int(pile[-1])
        whose = "your" if self.is_viewer(seat) else f"{self.seat_name(seat)}'s"
        return f"{whose} {PLACES[pile[:-1]]}"

    # What may be played.

    def in_force(self, state: ShitheadState) -> Card | None:
        """The card that the next card must be played on: the top of the pile, not counting invisible threes."""
        return next((c for c in reversed(state["pile"]) if not (self.threes_invisible and c.rank == THREE)), None)

    def goes_on(self, rank: int, top: int) -> bool:
        """Whether one strength may follow another."""
        if rank == TEN and top == self.reverse and self.tens_obey:
            return False
        return rank in self.wild or (rank <= top if top == self.reverse else rank >= top)

    def fits(self, state: ShitheadState, card: Card) -> bool:
        top = self.in_force(state)
        return top is None or self.goes_on(strength(card), strength(top))

    def need(self, state: ShitheadState) -> str:
        """What may be played next, in words: `7 or higher`, `5 or lower` or `anything`."""
        top = self.in_force(state)
        if top is None or top.rank == TWO:
            return "anything"
        return f"{RANK_LABELS[top.rank]} or {'lower' if top.rank == self.reverse else 'higher'}"

    def on_top(self, state: ShitheadState) -> int:
        """How many of one rank lie on top of the pile."""
        return self._run(state["pile"])

    def in_force_run(self, state: ShitheadState) -> int:
        """How many of the rank in force count towards a four. Only by a house rule do they count under threes."""
        pile = state["pile"]
        while self.burn_through and pile and pile[-1].rank == THREE:
            pile = pile[:-1]
        return self._run(pile) if pile and pile[-1] == self.in_force(state) else 0

    def _run(self, pile: Pile) -> int:
        if self.burn_through and pile and pile[-1].rank != THREE:
            pile = tuple(card for card in pile if card.rank != THREE)
        return next((n for n, card in enumerate(reversed(pile)) if card.rank != pile[-1].rank), len(pile))

    def playing_from(self, state: ShitheadState, seat: int) -> str:
        """The pile that the seat must play from; its hand if it has no cards."""
        return next((name for place in PLACES if state[name := f"{place}{seat}"]), f"hand{seat}")

    def seats_choosing_at_once(self, state: ShitheadState) -> Sequence[int]:
        return [(state.turn - 1 + later) % self.seats + 1 for later in range(state.swapping)]

    def candidates(self, state: ShitheadState) -> Iterator[Move]:
        if state.swapping:
            yield READY
            for pair in product(state[f"hand{state.turn}"], state[f"up{state.turn}"]):
                yield Move("swap", cards=pair)
            return
        source = self.playing_from(state, state.turn)
        if source.startswith("down"):
            yield from (Move(source=source, target="pile", place=n + 1) for n in range(len(state[source])))
        else:
            for cards in by_rank(state[source]).values():
                yield from (Move(source=source, cards=cards[: n + 1], target="pile") for n in range(len(cards)))
        yield from (GAMBLE, TAKE)

    def forbid(self, state: ShitheadState, move: Move) -> Refusal | None:
        if move.action in ("swap", "ready"):
            if not state.swapping:
                return Refusal("Play has begun: the time for swapping is over.")
            return self._forbid_swap(state, move) if move.action == "swap" else None
        if state.swapping:
            return Refusal("Play has not begun: swap cards, or say that you are ready.")
        if move.action:
            return None if state["pile"] else Refusal("There is no pile to take.", pile="pile")
        if move.target != "pile":
            return Refusal(f"Cards are played to the pile, not to {self.label(move.target)}.", pile=move.target)
        if move.source == "deck":
            if not self.gamble:
                return Refusal("The house rules do not allow gambling on the deck.", pile="deck")
            return self.forbid_top(state, move)
        source = self.playing_from(state, state.turn)
        if move.source != source:
            return Refusal(f"Play from {self.label(source)}, not from {self.label(move.source)}.", pile=move.source)
        if source.startswith("down"):
            return self._forbid_face_down(state, move)
        return self.forbid_named(state, move) or self._forbid_cards(state, move.cards)

    def _forbid_swap(self, state: ShitheadState, move: Move) -> Refusal | None:
        if len(move.cards) != 2:
            return Refusal("A swap names a hand card, then a face-up card.", move.cards)
        for card, pile in zip(move.cards, (f"hand{state.turn}", f"up{state.turn}"), strict=True):
            if card not in state[pile]:
                return Refusal(f"There is no {card} in {self.label(pile)}.", (card,), pile)
        return None

    def _forbid_face_down(self, state: ShitheadState, move: Move) -> Refusal | None:
        left = len(state[move.source])
        if move.cards:
            return Refusal("Face-down cards are played one at a time and unseen, so cannot be named.", pile=move.source)
        if move.place > left:
            return Refusal(f"There is no face-down card {move.place}: only {left} left.", pile=move.source)
        return None

    def _forbid_cards(self, state: ShitheadState, cards: Pile) -> Refusal | None:
        first, top = cards[0], self.in_force(state)
        if odd := next((card for card in cards if card.rank != first.rank), None):
            return Refusal(f"{first} and {odd} are not of one rank, so cannot be played together.", (first, odd))
        if top is None or self.fits(state, first):
            return None
        if top.rank == self.reverse:
            rule = f"After a {RANK_NAMES[top.rank]}, play {self.need(state)}{'' if self.tens_obey else ', or a ten'}."
            return Refusal(f"{first} is higher than {top}. {rule}", (*cards, top), "pile")
        wild = listed(sorted(self.wild), "or")
        return Refusal(f"{first} is lower than {top}. Play {self.need(state)}, or a {wild}.", (*cards, top), "pile")

    # What a move does.

    def perform(self, state: ShitheadState, move: Move) -> tuple[ShitheadState, list[Event]]:
        seat = state.turn
        if move.action == "swap":
            return self._swap(state, *move.cards)
        if move.action == "ready":
            return self._ready(state)
        if move.action == "take":
            return self._take(state, state["pile"], f"{self.does(seat, 'take')} the pile", state.idle + 1)
        if move.cards:
            told = Event("move", f"{self.does(seat, 'play')} {spell(move.cards)}.", move.cards, move.source, "pile")
            return self._lay(state, told)
        card = state[move.source][move.place - 1]
        if move.source == "deck":
            text = f"{self.does(seat, 'gamble')} and {'get' if self.is_viewer(seat) else 'gets'} {card}."
        else:
            text = f"{self.does(seat, 'turn')} up {card}."
        told = Event("reveal", text, (card,), move.source, "pile")
        if self.fits(state, card):
            return self._lay(state, told)
        state = state.without_played(move.source, (card,))
        after, events = self._take(state, (*state["pile"], card), f"No fit: {self._they(seat, 'take')} the pile", 0)
        return after, [told, *events]

    def _ready(self, state: ShitheadState) -> tuple[ShitheadState, list[Event]]:
        events = [Event("news", f"{self.does(state.turn, 'are', 'is')} ready.")]
        state = replace(state, turn=self.next_seat(state.turn, state.out), swapping=state.swapping - 1)
        if self.lowest_starts and not state.swapping:
            state = replace(state, turn=self._lowest_holder(state))
            events.append(Event("news", f"{self.does(state.turn, 'lead')}, holding the lowest card."))
        return state, events

    def _lowest_holder(self, state: ShitheadState) -> int:
        """The seat with the lowest hand card. Threes are lowest and twos highest. Ties go by the order of play."""
        in_order: list[int] = [*range(state.turn, self.seats + 1), *range(1, state.turn)]
        for rank in (*range(THREE, HIGH_ACE + 1), TWO):
            for seat in in_order:
                if rank in map(strength, state[f"hand{seat}"]):
                    return seat
        return state.turn

    def _swap(self, state: ShitheadState, raised: Card, lowered: Card) -> tuple[ShitheadState, list[Event]]:
        seat = state.turn
        hand, up = f"hand{seat}", f"up{seat}"
        other = {raised: lowered, lowered: raised}
        after = state.with_piles({name: tuple(other.get(card, card) for card in state[name]) for name in (hand, up)})
        return replace(after, seen=state.seen - {(seat, raised)} | {(seat, lowered)}, idle=0), [
            Event("move", f"{self.does(seat, 'put')} {raised} face up in place of {lowered}.", (raised,), hand, up),
            Event("move", "", (lowered,), up, hand),
        ]

    def _take(self, state: ShitheadState, cards: Pile, told: str, idle: int) -> tuple[ShitheadState, list[Event]]:
        seat, hand = state.turn, f"hand{state.turn}"
        after = replace(
            state,
            piles={**state.piles, hand: state[hand] + cards, "pile": ()},
            turn=self.next_seat(seat, state.out),
            idle=idle,
            seen=state.seen | {(seat, card) for card in cards},
        )
        return after, [Event("move", f"{told} ({count(len(cards), 'card')}).", cards, "pile", hand)]

    def _lay(self, state: ShitheadState, play: Event) -> tuple[ShitheadState, list[Event]]:
        """Cards that fit go on the pile. Then it may burn, the seat draws and may be out, and the turn passes."""
        seat, hand, cards, events = state.turn, f"hand{state.turn}", play.cards, [play]
        state = state.without_played(play.source, cards)
        piles = {**state.piles, "pile": state["pile"] + cards}
        burns = cards[0].rank == TEN or self._run(piles["pile"]) == 4
        if burns:
            text = "The pile burns." if cards[0].rank == TEN else "Four of a rank: the pile burns."
            events.append(Event("burn", text, piles["pile"], "pile", "burned"))
            piles["burned"], piles["pile"] = piles["burned"] + piles["pile"], ()
        drawn = piles["deck"][::-1][: max(0, HAND - len(piles[hand]))]
        if drawn:
            piles["deck"], piles[hand] = piles["deck"][: -len(drawn)], piles[hand] + drawn
            events.append(Event("move", "", drawn if self.is_viewer(seat) else (UNSEEN,) * len(drawn), "deck", hand))
        out = state.out
        if not any(piles[f"{place}{seat}"] for place in PLACES):
            out += (seat,)
            events.append(Event("news", f"{self.does(seat, 'are', 'is')} out, {ordinal(len(out))}."))
        turn = seat if burns and seat not in out else self.next_seat(seat, out)
        if self.eights_skip and cards[0].rank == EIGHT and not burns and len(out) < self.seats - 1:
            for _ in cards:
                turn = self.next_seat(turn, out)
            events.append(Event("news", f"Skip {len(cards)}: {self._they(turn, 'play')} next."))
        idle = 0 if burns or drawn or play.source != hand else state.idle + 1
        seen = state.seen.difference((seat, card) for card in cards)
        return replace(state, piles=piles, turn=turn, out=out, idle=idle, seen=seen), events

    def judge(self, state: ShitheadState) -> Outcome | None:
        if len(state.out) < self.seats - 1 and state.idle < IDLE_LIMIT:
            return None
        won = "".join(f"{self.does(seat, 'win')}. " for seat in state.out[:1])
        left = tuple(seat for seat in self._table if seat not in state.out)
        if len(left) == 1:
            return Outcome(state.out[:1], left, f"{won}{self.does(left[0], 'are', 'is')} the shithead.")
        drawn = "The rest draw" if won else "A draw"
        return Outcome(state.out[:1], (), f"{won}{drawn}: {IDLE_LIMIT} moves brought the end no nearer.")

    @property
    def _table(self) -> range:
        return range(1, self.seats + 1)

    def _they(self, seat: int, verb: str) -> str:
        """Like `does`, but for the middle of a sentence."""
        return f"you {verb}" if self.is_viewer(seat) else self.does(seat, verb)


def by_strength(cards: Pile) -> list[Card]:
    return sorted(cards, key=lambda card: (strength(card), card.suit))


def by_rank(cards: Pile) -> dict[int, Pile]:
    """The cards of each strength, weakest first, whatever their order in the pile."""
    groups: dict[int, Pile] = {}
    for card in by_strength(cards):
        groups[strength(card)] = (*groups.get(strength(card), ()), card)
    return groups
