"""The rules of Machiavelli. Each step of a turn is a move; only `end` asks for melds."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from cardtui.engine import UNSEEN, Event, Move, Option, Options, Outcome, Pile, Refusal, Rules, Unreadable, pack
from cardtui.engine.cards import codes, without
from cardtui.engine.positions import read_cards, read_number, read_object, read_turn_and_out
from cardtui.engine.words import count, listed, ordinal
from cardtui.games.machiavelli import explanations
from cardtui.games.machiavelli.melds import in_order, is_meld, lacks, named
from cardtui.games.machiavelli.state import (
    END,
    NEW,
    RESERVE,
    MachiavelliState,
    bench_after,
    hand_of,
    laid_after,
    laid_on,
    on_table,
    unused_name,
)

__all__ = ["END", "NEW", "RESERVE", "MachiavelliRules", "MachiavelliState", "hand_of"]


class MachiavelliRules(Rules[MachiavelliState]):
    name = "machiavelli"
    rest = RESERVE
    actions: ClassVar[Mapping[str, int]] = {"end": 0}
    seat_piles = ("hand",)
    house_rules = (
        Option("players", 4, (2, 3, 4, 5), "How many play, you included"),
        Option("decks", 4, (2, 4), "How many decks are shuffled together"),
        Option("hand", 7, tuple(range(3, 16)), "How many cards each player is dealt"),
        Option("draw", "always", ("always", "on-pass"), "Draw to begin every turn, or only after laying nothing"),
        Option("finish", "last-loses", ("last-loses", "first-wins"), "Play on to the last, or stop at the first out"),
    )
    presets: ClassVar[Mapping[str, Options]] = {
        "italian": {"decks": 2, "hand": 15, "draw": "on-pass", "finish": "first-wins"}
    }

    @property
    def pack(self) -> Pile:
        return pack(int(self.options["decks"]))

    @property
    def always_draws(self) -> bool:
        return self.options["draw"] == "always"

    def pile_names(self) -> Sequence[str]:
        return (RESERVE, *map(hand_of, range(1, self.seats + 1)))

    def pile_named(self, word: str) -> str | None:
        number = word[4:]
        if on_table(word) and number.isascii() and number.isdigit() and number[0] != "0" and len(number) < 10:
            return word
        return word if word == NEW else super().pile_named(word)

    def label(self, pile: str) -> str:
        if pile.startswith("hand"):
            seat = int(pile[4:])
            return "your hand" if self.is_viewer(seat) else f"{self.seat_name(seat)}'s hand"
        return {RESERVE: "the reserve", NEW: "a new meld"}.get(pile, "that meld")

    def hides(self, pile: str, seat: int) -> bool:
        return pile == RESERVE or (pile.startswith("hand") and pile != hand_of(seat))

    def view(self, state: MachiavelliState, seat: int) -> MachiavelliState:
        return replace(super().view(state, seat), draws={seat: state.draws[seat]} if seat in state.draws else {})

    def turned(self, state: MachiavelliState, by: int) -> MachiavelliState:
        draws = {self.turned_seat(seat, by): card for seat, card in state.draws.items()}
        return replace(super().turned(state, by), draws=draws)

    # Starting.

    def lay_out(self, cards: Pile, deal: int) -> MachiavelliState:
        size = int(self.options["hand"])
        hands = {hand_of(seat + 1): cards[seat * size : (seat + 1) * size] for seat in range(self.seats)}
        state = MachiavelliState({RESERVE: cards[self.seats * size :], **hands}, turn=deal % self.seats + 1)
        return self._draw(state, [], True) if self.always_draws else state

    def arrange(self, piles: dict[str, Pile], fields: Mapping[str, object]) -> MachiavelliState:
        if piles.pop(NEW, ()):
            raise Unreadable("start.piles.new: only a move can name it; call a meld meld1, meld2 and so on")
        turn, out = read_turn_and_out(fields, self.seats)
        table = {name: in_order(pile) for name, pile in piles.items() if on_table(name) and pile}
        laid = read_cards(fields.get("laid", ""), "start.laid")
        for card in Counter(laid) - Counter(card for pile in table.values() for card in pile):
            raise Unreadable(f"start.laid: {card.code} is not on the table")
        drawn = read_object(fields.get("drawn", {}), "start.drawn")
        draws = {
            seat: card
            for seat in range(1, self.seats + 1)
            for card in read_cards(drawn.get(hand_of(seat), ""), "start.drawn")
        }
        passes = read_number(fields.get("passes", 0), "start.passes", 0, self.seats)
        if passes and piles[RESERVE]:
            raise Unreadable("start.passes: passes count only once the reserve is empty")
        piles = {**{name: piles[name] for name in self.pile_names()}, **table}
        laid = tuple(sorted(laid))
        state = MachiavelliState(piles, turn, out, laid=laid, passes=passes, draws=draws, laid_at=laid_on(table, laid))
        if turn in out and not self.judge(state):
            raise Unreadable(f"start.turn: seat {turn} is out, so it cannot be to move")
        return state

    def fields(self, state: MachiavelliState) -> dict[str, object]:
        drawn = {hand_of(seat): card.code for seat, card in sorted(state.draws.items())}
        extra = {"laid": codes(state.laid), "passes": state.passes, "drawn": drawn}
        return {"turn": state.turn, "out": list(state.out), **{key: value for key, value in extra.items() if value}}

    # What is allowed.

    def forbid(self, state: MachiavelliState, move: Move) -> Refusal | None:
        if move.action:
            for name, pile in state.melds.items():
                if not is_meld(pile):
                    return Refusal(f"The turn cannot end: {lacks(pile)}.", pile, name)
            return None
        hand = hand_of(state.turn)
        if move.source == NEW:
            return Refusal("A new meld has no cards yet.")
        for name in (move.source, move.target):
            if name == RESERVE:
                return Refusal("Cards are drawn from the reserve for you, and none goes back.", pile=name)
            if on_table(name) and name not in state.piles:
                return Refusal(f"There is no {name} on the table.")
            if name.startswith("hand") and name != hand:
                return Refusal(f"Only the player to move may use a hand, and that is {self.label(name)}.", pile=name)
        if refusal := self.forbid_named(state, move):
            return refusal
        if move.target == hand and (kept := tuple((Counter(move.cards) - Counter(state.laid)).elements())):
            reason = f"{named(kept)} began the turn on the table: only cards laid this turn go back."
            return Refusal(reason, kept, move.source)
        return None

    def candidates(self, state: MachiavelliState) -> Iterator[Move]:
        """Mostly single cards, chosen so that even random play keeps mending the table and ending turns."""
        hand, melds = hand_of(state.turn), state.melds
        if broken := [name for name, pile in melds.items() if not is_meld(pile)]:
            for name in broken:
                back = [card for card in dict.fromkeys(melds[name]) if card in state.laid]
                yield from (Move(source=name, cards=(card,), target=hand) for card in back)
                if not back:
                    yield Move(source=name, cards=melds[name], target=NEW)
                    yield from _fitting(state, name)
        else:
            yield END
            yield from (Move(source=hand, cards=(card,), target=NEW) for card in state.hand[-1:])
            yield from (Move(source=hand, cards=trio, target=NEW) for trio in _trios(state.hand))
        yield from _fitting(state, hand)

    # What happens.

    def perform(self, state: MachiavelliState, move: Move) -> tuple[MachiavelliState, list[Event]]:
        return self._end(state) if move.action else self._step(state, move)

    def _step(self, state: MachiavelliState, move: Move) -> tuple[MachiavelliState, list[Event]]:
        source, cards = move.source, move.cards
        target = unused_name(state.piles) if move.target == NEW else move.target
        piles = dict(state.piles)
        for name, pile in ((source, without(state[source], cards)), (target, state[target] + cards)):
            piles[name] = in_order(pile) if on_table(name) else pile
        if on_table(source) and not piles[source]:
            del piles[source]
        if not on_table(source):
            laid = tuple(sorted(state.laid + cards))
        elif not on_table(target):
            laid = without(state.laid, cards)
        else:
            laid = state.laid
        verb, words = explanations.step(state, move)
        event = Event("move", f"{self.does(state.turn, verb)} {words}.", cards, source, target)
        opening = state.melds if state.opening is None else state.opening
        bench = bench_after(state, piles, target if move.target == NEW else "")
        laid_at = laid_after(state, move, target)
        return replace(state, piles=piles, laid=laid, opening=opening, bench=bench, laid_at=laid_at), [event]

    def _end(self, state: MachiavelliState) -> tuple[MachiavelliState, list[Event]]:
        seat, passed, out = state.turn, not state.laid, state.out
        events = [Event("news", self._turn_told(state))]
        state = replace(state, draws={other: card for other, card in state.draws.items() if other != seat})
        if not state.hand:
            out += (seat,)
            if not self.is_puzzle:
                events.append(Event("news", f"{self.does(seat, 'are', 'is')} out, {ordinal(len(out))}."))
        elif passed and not self.always_draws:
            state = self._draw(state, events, True)
        passes = state.passes + 1 if passed and state.hand and not state[RESERVE] else 0
        state = replace(state, laid=(), opening=None, bench=(), laid_at=())
        state = replace(state, turn=self.next_seat(seat, out), out=out, passes=passes)
        if self.always_draws and not self.judge(state):
            state = self._draw(state, events, self.is_viewer(state.turn))
        return state, events

    def _draw(self, state: MachiavelliState, events: list[Event], told: bool) -> MachiavelliState:
        card, seat = state.top(RESERVE), state.turn
        if card is None:
            return state
        shown = card if self.is_viewer(seat) else UNSEEN
        text = f"{self.does(seat, 'draw')} {card if self.is_viewer(seat) else 'a card'}." if told else ""
        events.append(Event("move", text, (shown,), RESERVE, hand_of(seat)))
        if len(state[RESERVE]) == 1:
            events.append(Event("news", "The reserve is empty."))
        return replace(state.with_top_moved(RESERVE, hand_of(seat)), draws={**state.draws, seat: card})

    def _turn_told(self, state: MachiavelliState) -> str:
        laid = explanations.some(explanations.by_suit(state.laid), 12) or "nothing"
        rebuilt = explanations.rebuilt(state.opening.values(), state.melds.values()) if state.opening else 0
        return f"{self.does(state.turn, 'lay')} {laid}{', rebuilding ' + count(rebuilt, 'meld') if rebuilt else ''}."

    # The end.

    def judge(self, state: MachiavelliState) -> Outcome | None:
        if not (state.out or state.passes):
            return None
        first = state.out[:1]
        left = tuple(seat for seat in range(1, self.seats + 1) if seat not in state.out)
        if first and self.is_puzzle:
            return Outcome(first, (), "Every card is laid.")
        if first and (len(left) <= 1 or self.options["finish"] == "first-wins"):
            losers = left or state.out[-1:]
            return Outcome(first, losers, f"{self._went_out(first[0])}, and {self._lose(losers)}.")
        if state.passes < len(left):
            return None
        held = {seat: len(state[hand_of(seat)]) for seat in left}
        most = tuple(seat for seat in left if held[seat] == max(held.values()))
        fewest = tuple(seat for seat in left if held[seat] == min(held.values()))
        if first:
            return Outcome(first, most, f"{self._went_out(first[0])}. Play stalled: {self._lose(most)}, holding most.")
        if most == fewest:
            return Outcome((), (), "Play stalled with all holding the same number of cards: a draw.")
        return Outcome(fewest, most, f"Play stalled: {self._names(fewest)} held fewest cards, and {self._lose(most)}.")

    def _went_out(self, seat: int) -> str:
        return f"{self.seat_name(seat)} went out first"

    def _lose(self, seats: Sequence[int]) -> str:
        return f"{self._names(seats)} {'lose' if len(seats) > 1 or self.is_viewer(seats[0]) else 'loses'}"

    def _names(self, seats: Sequence[int]) -> str:
        return listed("you" if self.is_viewer(seat) else self.seat_name(seat) for seat in seats)


def _fitting(state: MachiavelliState, source: str) -> Iterator[Move]:
    for target, pile in state.melds.items():
        for card in dict.fromkeys(state[source]):
            if target != source and (card.rank == pile[0].rank or card.suit == pile[0].suit) and is_meld((*pile, card)):
                yield Move(source=source, cards=(card,), target=target)


def _trios(hand: Pile) -> Iterator[Pile]:
    for cards in (sorted(set(hand)), explanations.by_suit(set(hand))):
        yield from filter(is_meld, zip(cards, cards[1:], cards[2:], strict=False))
