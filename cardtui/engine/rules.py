"""What a game's rules must answer, and the part of the answer that is the same in every game."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import ClassVar, Generic, Self, TypeVar

from cardtui.engine.cards import UNSEEN, Pile, pack, spell
from cardtui.engine.chance import shuffled
from cardtui.engine.moves import ACTIONS, Move, parse_move
from cardtui.engine.options import Option, Options, resolve
from cardtui.engine.state import PLAYER, Event, Outcome, Refusal, State

S = TypeVar("S", bound=State)

_SEAT_NAMES = {
    2: ("North",),
    3: ("East", "West"),
    4: ("East", "North", "West"),
    5: ("East", "Northeast", "Northwest", "West"),
}


class Rules(ABC, Generic[S]):
    """The rules of one game under one choice of house rules. They hold no position: every method is given one."""

    name: ClassVar[str]
    rest: ClassVar[str] = "deck"
    """The pile that takes the cards which a typed position leaves out."""
    house_rules: ClassVar[tuple[Option, ...]] = ()
    presets: ClassVar[Mapping[str, Options]] = {}
    actions: ClassVar[Mapping[str, int]] = {}
    """The game's named actions, and how many cards each names."""
    seat_piles: ClassVar[tuple[str, ...]] = ()
    """The piles that each seat has: `hand` stands for `hand1`, `hand2` and so on. They let a person take any seat."""
    fewest_points_win: ClassVar[bool] = False
    """Whether a lower score is better, and the lowest total of `round_points` wins a match."""
    round_name: ClassVar[str] = "round"
    """What a round of a match is called."""
    clockwise: ClassVar[bool] = False
    """Whether the next seat is on a player's left, and not on their right."""
    one_move_a_turn: ClassVar[bool] = False
    """Whether each move ends a turn, even if the same seat moves next."""
    is_puzzle = False
    """Whether the position is played as a puzzle, in which the other seats take no part."""
    _seat_names: tuple[str, ...] = ()
    _watched = False

    def __init__(self, options: Mapping[str, object] | None = None) -> None:
        self.options: Options = resolve(self.house_rules, self.presets, options or {})
        self.seats = int(self.options.get("players", 1))

    # What a game supplies.

    @property
    def pack(self) -> Pile:
        """Every card of the game."""
        return pack()

    @abstractmethod
    def pile_names(self) -> Sequence[str]:
        """The piles that always exist, in the order in which a position prints them."""

    @abstractmethod
    def lay_out(self, cards: Pile, deal: int) -> S:
        """Deal the shuffled pack. Numbered deals depend on this: never change it."""

    @abstractmethod
    def arrange(self, piles: dict[str, Pile], fields: Mapping[str, object]) -> S:
        """Make a state from a typed position, whose `piles` hold the whole pack. Raise `Unreadable` if it is unfit."""

    @abstractmethod
    def hides(self, pile: str, seat: int) -> bool:
        """Whether the seat cannot see the cards of this pile."""

    @abstractmethod
    def forbid(self, state: S, move: Move) -> Refusal | None:
        """Say why a move is illegal, if it is. Its piles exist and differ, and the game is not over."""

    @abstractmethod
    def perform(self, state: S, move: Move) -> tuple[S, list[Event]]:
        """Make a legal move."""

    @abstractmethod
    def judge(self, state: S) -> Outcome | None:
        """How the game has ended, if it has."""

    @abstractmethod
    def candidates(self, state: S) -> Iterator[Move]:
        """The moves to try with `check`. The list may be incomplete, but must hold a legal move until the game ends."""

    def fields(self, state: S) -> dict[str, object]:
        """The fields that a record writes for a position, besides its piles."""
        return {"turn": state.turn}

    def game_fields(self) -> dict[str, object]:
        """The fields by which a record says what game it is of."""
        return {"game": self.name}

    def pile_named(self, word: str) -> str | None:
        """The pile's name as the game spells it, given its name in lower case. None if the game has no such pile."""
        return self._proper_names.get(word)

    def label(self, pile: str) -> str:
        """The pile's name for use in a sentence: `the reserve`."""
        return f"the {pile}"

    def split_notation(self, text: str) -> list[str]:
        """Split text in the game's traditional notation into a word for each move. Any other text gives no words."""
        return []

    def read_notation(self, start: S, written: Sequence[Move | str]) -> tuple[Move, ...]:
        """Turn the words from `split_notation` into moves. A word's meaning may depend on the moves before it."""
        return tuple(self.parse(item) if isinstance(item, str) else item for item in written)

    def seats_choosing_at_once(self, state: S) -> Sequence[int]:
        """The seats that each have a turn to take, which they may choose without waiting for one another.

        A record still has the turns in order. Each move must also work on this position with `turn` set to its seat.
        """
        return ()

    def needs_reading(self, state: S) -> bool:
        """Whether the next move clears away something that the players must first see, such as a full trick."""
        return False

    # A match of several rounds.

    def round_points(self, state: S) -> Sequence[int] | None:
        """Each seat's points for a finished round, seat 1 first. None gives a point for each seat finishing behind."""
        return None

    def match_target(self) -> int | None:
        """The score that ends a match, once one seat leads alone, unless the player asks for a number of rounds."""
        return None

    def with_totals(self, state: S, totals: Sequence[int]) -> S:
        """A new deal with each seat's points so far in a match to `match_target`, for opponents that mind them."""
        return state

    def next_round_options(self, state: S) -> Options:
        """The house rules of the round that follows this finished one."""
        return self.options

    # What every game gets.

    def deal(self, number: int) -> S:
        """The numbered deal, the same on every platform and in every release."""
        return self.judged(self.lay_out(tuple(shuffled(self.pack, Random(number))), number))

    def check(self, state: S, move: Move) -> Refusal | None:
        """Say why a move is illegal, if it is. The answer is the same for a state and for the mover's view of it."""
        if state.outcome:
            return Refusal("The game is over.")
        if move.action:
            if move.action not in self.actions:
                return Refusal(f"This game has no move called {move.action}.")
            return self.forbid(state, move)
        for name in (move.source, move.target):
            if self.pile_named(name.lower()) != name:
                return Refusal(f"This game has no pile called {name}.")
        if move.source == move.target:
            return Refusal(f"That would leave the cards where they are, in {self.label(move.source)}.")
        return self.forbid(state, move)

    def check_moves(self, state: S, moves: Sequence[Move]) -> Refusal | None:
        """Like `check`, for several moves in a row."""
        for move in moves[:-1]:
            if refusal := self.check(state, move):
                return refusal
            state = self.apply(state, move)[0]
        return self.check(state, moves[-1])

    def apply(self, state: S, move: Move) -> tuple[S, tuple[Event, ...]]:
        """The position after a move that `check` allows, and what happened."""
        after, events = self.perform(state, move)
        return self.judged(after), tuple(events)

    def perform_all(self, state: S, moves: Sequence[Move]) -> S:
        """The position after several legal moves. As with `perform`, it is not judged."""
        for move in moves:
            state = self.perform(state, move)[0]
        return state

    def judged(self, state: S) -> S:
        outcome = self.judge(state)
        return replace(state, outcome=outcome) if outcome else state

    def legal_moves(self, state: S) -> list[Move]:
        return [move for move in self.candidates(state) if self.check(state, move) is None]

    def view(self, state: S, seat: int) -> S:
        """The position as a seat knows it. Layouts, hints and opponents are given nothing else."""
        return state.with_piles({name: (UNSEEN,) * len(state[name]) for name in self.hidden_piles(state, seat)})

    def hidden_piles(self, state: S, seat: int) -> Sequence[str]:
        """The piles that the seat cannot see. A game extends this if a pile is hidden only in some positions."""
        return [name for name in state.piles if self.hides(name, seat)]

    def unseen(self, view: S) -> Pile:
        """The cards whose place the viewer does not know, in the pack's order."""
        left = Counter(self.pack)
        for pile in view.piles.values():
            left.subtract(pile)
        return tuple(left.elements())

    def parse(self, text: str) -> Move:
        """Read a move, with this game's spelling of its piles."""
        move = parse_move(text, {**ACTIONS, **self.actions})
        if move.action:
            return move
        source, target = (self.pile_named(name) or name for name in (move.source, move.target))
        return move._replace(source=source, target=target)

    def seat_name(self, seat: int) -> str:
        if self.is_viewer(seat):
            return "You"
        if self._seat_names:
            return self._seat_names[seat - 1]
        return _SEAT_NAMES[self.seats][self.seats - seat if self.clockwise else seat - 2]

    def does(self, seat: int, verb: str, third_person: str = "") -> str:
        """A seat's name, and a verb that agrees with it: `You play`, `East plays`."""
        return f"{self.seat_name(seat)} {verb if self.is_viewer(seat) else third_person or verb + 's'}"

    def next_seat(self, seat: int, out: Sequence[int]) -> int:
        """The next seat in playing order, skipping those that are out."""
        following = (*range(seat + 1, self.seats + 1), *range(1, seat + 1))
        return next((other for other in following if other not in out), seat)

    def holds(self, state: S, seat: int) -> int:
        """How many cards the seat's own piles hold."""
        return sum(len(state[f"{kind}{seat}"]) for kind in self.seat_piles)

    def places(self, state: S) -> dict[int, int]:
        """Each seat's place, best first: those who are out, then the rest by how few cards they hold."""
        held = {seat: self.holds(state, seat) for seat in range(1, self.seats + 1) if seat not in state.out}
        places = {seat: place for place, seat in enumerate(state.out, 1)}
        for seat in sorted(held, key=held.__getitem__):
            places[seat] = len(state.out) + 1 + sum(other < held[seat] for other in held.values())
        return places

    def forbid_top(self, state: S, move: Move) -> Refusal | None:
        """Check a move from a pile whose top card alone can move. It must be there, and match any named card."""
        top, label = state.top(move.source), self.label(move.source)
        if top is None:
            return Refusal(f"There is no card in {label}.", pile=move.source)
        if move.place:
            return Refusal(f"Only the top card of {label} can move.", pile=move.source)
        if move.cards and self.hides(move.source, state.turn):
            return Refusal(f"The top card of {label} is unseen, so it cannot be named.", pile=move.source)
        if move.cards and move.cards != (top,):
            return Refusal(f"The top card of {label} is {top}, not {spell(move.cards)}.", move.cards, move.source)
        return None

    def forbid_named(self, state: S, move: Move) -> Refusal | None:
        """Check a move from a hand or a similar pile. The move must name its cards, and they must be in the pile."""
        label = self.label(move.source)
        if not move.cards:
            return Refusal(f"Cards that leave {label} must be named.", pile=move.source)
        if missing := tuple((Counter(move.cards) - Counter(state[move.source])).elements()):
            return Refusal(f"There is no {spell(missing)} in {label}.", missing, move.source)
        return None

    # The game as other seats see it.

    def is_viewer(self, seat: int) -> bool:
        """Whether the texts are written for this seat, which is then called "you" and has its own cards named."""
        return seat == PLAYER and not self._watched

    def shown_at_the_end(self) -> Sequence[str]:
        """The piles that are shown face up once the game is over, and in the review. By default, every seat's own."""
        return [f"{kind}{seat}" for kind in self.seat_piles for seat in range(1, self.seats + 1)]

    def with_names(self, names: Sequence[str], watched: bool = False) -> Self:
        """A copy of the rules that calls the seats by these names. In a `watched` game, no seat is called "you"."""
        named = copy(self)
        named._seat_names, named._watched = tuple(names), watched
        return named

    def as_puzzle(self) -> Self:
        """A copy of the rules for playing a position as a puzzle."""
        puzzle = copy(self)
        puzzle.is_puzzle = True
        return puzzle

    def turned(self, state: S, by: int) -> S:
        """The position with every seat's number lowered by `by`, wrapping round. Its outcome must be judged again.

        A game whose state holds more seat numbers than `turn` and `out` turns those too.
        """
        return replace(
            state,
            piles={self.turned_pile(name, by): pile for name, pile in state.piles.items()},
            turn=self.turned_seat(state.turn, by),
            out=tuple(self.turned_seat(seat, by) for seat in state.out),
            outcome=None,
        )

    def turned_seat(self, seat: int, by: int) -> int:
        return (seat - 1 - by) % self.seats + 1

    def turned_pile(self, pile: str, by: int) -> str:
        kind = pile.rstrip("0123456789")
        if kind not in self.seat_piles or self.pile_named(pile.lower()) != pile:
            return pile
        return f"{kind}{self.turned_seat(int(pile.removeprefix(kind)), by)}"

    def turned_move(self, move: Move, by: int) -> Move:
        return move._replace(source=self.turned_pile(move.source, by), target=self.turned_pile(move.target, by))

    @cached_property
    def _proper_names(self) -> dict[str, str]:
        return {name.lower(): name for name in self.pile_names()}
