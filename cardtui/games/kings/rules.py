"""The rules of Kill the Kings."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from enum import Enum
from typing import ClassVar

from cardtui.engine.cards import KING, Card, Pile, Suit, codes
from cardtui.engine.errors import Unreadable
from cardtui.engine.moves import Move
from cardtui.engine.rules import Rules
from cardtui.engine.state import PLAYER, Event, Outcome, Refusal, State
from cardtui.engine.words import count

KINGS = ("king1", "king2", "king3", "king4")
RESERVES = tuple(f"reserve{number}" for number in range(1, 9))
FIRST_CELLS = 4
DRAW = Move("draw")

_DEALT_KINGS = tuple(Card(KING, suit) for suit in (Suit.CLUBS, Suit.HEARTS, Suit.SPADES, Suit.DIAMONDS))


class Kill(Enum):
    """The three ways in which a king dies."""

    RANK = "three of a rank"
    SUIT = "four of a suit"
    COLOUR = "five of alternating colour"

    @property
    def needs(self) -> int:
        return 3 if self is Kill.RANK else 4 if self is Kill.SUIT else 5

    def __str__(self) -> str:
        return self.value


def link(last: Card, card: Card) -> Kill | None:
    """The kill that a card works towards when it lies under `last`; None if it may not go there."""
    if card.rank == last.rank:
        return Kill.RANK
    if card.rank > last.rank:
        return None
    if card.suit is last.suit:
        return Kill.SUIT
    return Kill.COLOUR if card.colour is not last.colour else None


def run(column: Pile) -> tuple[Kill | None, int]:
    """The kill that the column's last cards work towards, and how many they are. One card alone has no plan yet."""
    cards = column[1:]
    if len(cards) < 2:
        return None, len(cards)
    kill, length = link(cards[-2], cards[-1]), 1
    while kill and length < len(cards) and link(cards[-length - 1], cards[-length]) is kill:
        length += 1
    return kill, length


def progress(column: Pile) -> dict[Kill, int]:
    """How many of the column's last cards count towards each kill."""
    plan, length = run(column)
    return {kill: min(length, kill.needs if kill is plan else 1) for kill in Kill}


def killed_by(column: Pile) -> Kill | None:
    """How the column's king died; None if he lives."""
    kill, length = run(column)
    return kill if kill and length >= kill.needs else None


def dead_kings(state: State) -> int:
    return sum(killed_by(state[name]) is not None for name in KINGS)


def open_cells(state: State) -> int:
    """How many reserve cells there are, full or free."""
    return FIRST_CELLS + dead_kings(state)


def free_cells(state: State) -> list[str]:
    return [name for name in RESERVES[: open_cells(state)] if not state[name]]


def reserve_cards(state: State) -> Pile:
    return tuple(card for name in RESERVES for card in state[name])


def fits(card: Card, column: Pile) -> bool:
    return link(column[-1], card) is not None and not killed_by(column)


class KingsRules(Rules[State]):
    name = "kings"
    actions: ClassVar[Mapping[str, int]] = {"draw": 0}

    def pile_names(self) -> Sequence[str]:
        return ("deck", "drawn", *KINGS, *RESERVES)

    def lay_out(self, cards: Pile, deal: int) -> State:
        piles: dict[str, Pile] = dict.fromkeys(self.pile_names(), ())
        piles["deck"] = tuple(card for card in cards if card.rank != KING)
        piles.update({name: (king,) for name, king in zip(KINGS, _DEALT_KINGS, strict=True)})
        return State(piles)

    def arrange(self, piles: dict[str, Pile], fields: Mapping[str, object]) -> State:
        for name in KINGS:
            if not piles[name] or piles[name][0].rank != KING:
                raise Unreadable(f"start.piles.{name}: a column must begin with a king")
        for name in ("drawn", *RESERVES):
            if len(piles[name]) > 1:
                raise Unreadable(f"start.piles.{name}: holds one card at most, not {codes(piles[name])}")
        return State(piles)

    def hides(self, pile: str, seat: int) -> bool:
        return pile == "deck"

    def label(self, pile: str) -> str:
        if pile in KINGS:
            return f"column {KINGS.index(pile) + 1}"
        if pile in RESERVES:
            return f"reserve cell {RESERVES.index(pile) + 1}"
        return "the drawn card's place" if pile == "drawn" else f"the {pile}"

    def has_place(self, state: State, card: Card) -> bool:
        """Whether the card, if it were the drawn one, could go anywhere."""
        return any(fits(card, state[name]) for name in KINGS) or bool(free_cells(state))

    def forbid(self, state: State, move: Move) -> Refusal | None:
        drawn = state.top("drawn")
        if move.source in KINGS:
            return Refusal("Kings, and the cards under them, never move.", state[move.source][-1:], move.source)
        if drawn and move.source != "drawn":
            where = "under a king or in the reserve" if free_cells(state) else "under a king"
            return Refusal(f"Place {drawn} first: {where}.", (drawn,), "drawn")
        if move.action:
            return None if state["deck"] else Refusal("The deck is spent: only reserve cards can move.", pile="deck")
        if move.source == "deck":
            return Refusal("A card must be drawn before it is placed.", pile="deck")
        if move.source == "drawn" and not drawn:
            return Refusal("No card has been drawn.", pile="drawn")
        if refusal := self.forbid_top(state, move):
            return refusal
        card = state[move.source][-1]
        if move.target in KINGS:
            return _forbid_column(card, state[move.target], move.target)
        if move.source in RESERVES:
            return Refusal(f"{card} can leave its reserve cell only to go under a king.", (card,), move.target)
        if move.target in RESERVES:
            return _forbid_cell(state, move.target)
        return Refusal(f"{card} cannot go back: place it under a king or in the reserve.", (card,), move.target)

    def perform(self, state: State, move: Move) -> tuple[State, list[Event]]:
        source, target = ("deck", "drawn") if move.action else (move.source, move.target)
        card = state[source][-1]
        after = state.with_top_moved(source, target)
        if move.action:
            text = f"{self.does(PLAYER, 'draw')} {card}."
        elif target in RESERVES:
            text = f"{self.does(PLAYER, 'keep')} {card} in the reserve."
        else:
            text = f"{self.does(PLAYER, 'put')} {card} under {state[target][-1]}."
        events = [Event("move", text, (card,), source, target)]
        if target in KINGS and (kill := killed_by(after[target])):
            news = f"{after[target][0]} is killed by {kill}."
            if dead_kings(after) < len(KINGS):
                news += f" Reserve cell {open_cells(after)} opens."
            events.append(Event("kill", news, after[target][-kill.needs :], target))
        return after, events

    def judge(self, state: State) -> Outcome | None:
        alive = len(KINGS) - dead_kings(state)
        if not alive:
            return Outcome((PLAYER,), (), "All four kings are dead.")
        if drawn := state.top("drawn"):
            if not self.has_place(state, drawn):
                return Outcome((), (PLAYER,), f"{drawn} fits under no king, and the reserve is full.")
        elif not state["deck"] and not any(fits(card, state[name]) for card in reserve_cards(state) for name in KINGS):
            reason = f"The deck is spent and no reserve card fits, with {count(alive, 'king')} still alive."
            return Outcome((), (PLAYER,), reason)
        return None

    def candidates(self, state: State) -> Iterator[Move]:
        if state["drawn"]:
            yield from (Move(source="drawn", target=target) for target in (*KINGS, *free_cells(state)))
        else:
            yield DRAW
            yield from (Move(source=cell, target=king) for cell in RESERVES if state[cell] for king in KINGS)


def _forbid_column(card: Card, column: Pile, name: str) -> Refusal | None:
    last = column[-1]
    if fits(card, column):
        return None
    if killed_by(column):
        return Refusal(f"{column[0]} is dead, so his column takes no more cards.", (column[0],), name)
    if card.rank > last.rank:
        return Refusal(f"{card} is higher than {last}.", (card, last), name)
    reason = f"{card} is {card.colour} but not a {last.suit.singular}, so it cannot go under {last}."
    return Refusal(reason, (card, last), name)


def _forbid_cell(state: State, cell: str) -> Refusal | None:
    if held := state.top(cell):
        return Refusal(f"That reserve cell already holds {held}.", (held,), cell)
    if (short := RESERVES.index(cell) + 1 - open_cells(state)) > 0:
        return Refusal(f"That reserve cell opens when you have killed {count(short, 'more king')}.", pile=cell)
    return None


def bust_chance(rules: KingsRules, view: State) -> tuple[int, int]:
    """How many of the unseen cards would lose at once if drawn next, and how many cards the deck holds."""
    return sum(not rules.has_place(view, card) for card in rules.unseen(view)), len(view["deck"])
