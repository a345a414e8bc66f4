"""The rules of any patience that is made of the parts."""

from __future__ import annotations

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import ClassVar

from cardtui.engine import ACE, KING, PLAYER, UNSEEN, Card, Event, Move, Outcome, Pile, Refusal, Rules, Unreadable, pack
from cardtui.engine.cards import RANK_CODES, RANK_LABELS
from cardtui.engine.errors import quoted
from cardtui.engine.positions import read_number
from cardtui.engine.words import count
from cardtui.games.patience.parts import Goal, Patience, Scoring, Start, beneath
from cardtui.games.patience.piles import Piles
from cardtui.games.patience.shuffle import MICROSOFT_DEALS, microsoft_shuffle
from cardtui.games.patience.state import DRAW, WHOLE_RUN, PatienceState
from cardtui.games.patience.wording import MOST_NAMED, named

_MOST_POINTS = _MOST_REDEALS = 10**8
"""The largest score and number of redeals in a typed position. No game that fits in memory reaches them."""


class PatienceRules(Rules[PatienceState]):
    """The rules of a patience that has no stock. The cards that a typed position leaves out are home."""

    rest = "homeS"
    piles_class: ClassVar[type[Piles]] = Piles

    def __init__(self, options: Mapping[str, object] | None = None) -> None:
        super().__init__(options)
        self.patience = self.parts()
        self.piles = self.piles_class(self.patience)
        self._points = self.patience.scoring or Scoring()

    @abstractmethod
    def parts(self) -> Patience:
        """The parts of the game, under the house rules in force."""

    # Positions.

    @cached_property
    def pack(self) -> Pile:
        return pack(self.patience.decks)

    def pile_names(self) -> Sequence[str]:
        return self.piles.names

    def deal(self, number: int) -> PatienceState:
        if number in MICROSOFT_DEALS and len(self.pack) == 4 * WHOLE_RUN:
            return self.judged(self.lay_out(microsoft_shuffle(number), number))
        return super().deal(number)

    def lay_out(self, cards: Pile, deal: int) -> PatienceState:
        base = cards[0].rank if self.patience.start is Start.DEALT else ACE
        at_home, cards = self.piles.foundations.started(cards)
        piles: dict[str, Pile] = dict.fromkeys(self.pile_names(), ())
        piles |= at_home
        for name, card in zip(self.patience.deal, cards, strict=False):
            piles[name] += (card,)
        if self.patience.stock:
            piles["stock"] = cards[len(self.patience.deal) :][::-1]
        for column in self.piles.columns if self.patience.kings_under else ():
            piles |= _with_kings_under(piles, column)
        return self._settled(PatienceState(piles, score=self._points.start, base=base), self.piles.columns, [])

    def arrange(self, piles: dict[str, Pile], fields: Mapping[str, object]) -> PatienceState:
        base, points = self._read_base(piles, fields), self._points
        for kind in self.piles.kinds:
            piles = kind.checked(piles, base)
        state = self._settled(PatienceState(piles, base=base), self.piles.columns, [])
        home = self.piles.at_home(state)
        score = points.start + home * points.card_home + home // WHOLE_RUN * points.run_home
        if self.patience.scoring:
            least = 0 if points.never_negative else -_MOST_POINTS
            score = read_number(fields.get("score", score), "start.score", least, _MOST_POINTS)
        return replace(state, score=score, redeals=self._read_redeals(fields))

    def _read_base(self, piles: Mapping[str, Pile], fields: Mapping[str, object]) -> int:
        """If the position does not give the base rank, its foundations may show it."""
        if self.patience.start is not Start.DEALT:
            return ACE
        shown = [piles[name][0].rank for name in self.piles.foundations if piles[name]]
        if "base" not in fields and shown:
            return shown[-1]
        text = str(fields.get("base", "")).strip().upper().removesuffix(".0")
        for rank in range(ACE, KING + 1):
            if text in (RANK_CODES[rank], RANK_LABELS[rank], str(rank)):
                return rank
        given = f", not {quoted(fields['base'])}" if "base" in fields else ""
        raise Unreadable(f'start.base: expected the rank on which the foundations begin, such as "7" or "A"{given}')

    def _read_redeals(self, fields: Mapping[str, object]) -> int:
        if "waste" not in self.piles.sources or not self.patience.stock:
            return 0
        redeals, passes = read_number(fields.get("redeals", 0), "start.redeals", 0, _MOST_REDEALS), self.passes
        if passes and redeals >= passes:
            allowed = count(passes, "pass", "passes")
            raise Unreadable(f"start.redeals: with {allowed} there can be no more than {passes - 1}, not {redeals}")
        return redeals

    @property
    def passes(self) -> int | None:
        """How often the player may go through the stock. None means as often as they like."""
        return self.patience.stock.passes if self.patience.stock else 1

    def fields(self, state: PatienceState) -> dict[str, object]:
        fields = super().fields(state)
        if "waste" in self.piles.sources:
            fields["redeals"] = state.redeals
        if self.patience.scoring:
            fields["score"] = state.score
        if self.patience.start is Start.DEALT:
            fields["base"] = RANK_CODES[state.base]
        return fields

    def score(self, state: PatienceState) -> int | None:
        return state.score if self.patience.scoring else None

    def hides(self, pile: str, seat: int) -> bool:
        return pile in self.piles.kind_of and self.piles.kind_of[pile].is_hidden

    def shown_at_the_end(self) -> Sequence[str]:
        return self.piles.downs.names

    def view(self, state: PatienceState, seat: int) -> PatienceState:
        view = super().view(state, seat)
        return replace(view, seen_stock=state.seen_stock or state["stock"]) if state.redeals else view

    def unseen(self, view: PatienceState) -> Pile:
        return tuple((Counter(super().unseen(view)) - Counter(view.seen_stock)).elements())

    def label(self, pile: str) -> str:
        return self.piles.kind_of[pile].label(pile)

    # Moves.

    def check_moves(self, state: PatienceState, moves: Sequence[Move]) -> Refusal | None:
        """In a view, the moves may draw through a stock that the player has already seen."""
        return super().check_moves(state.as_remembered(), moves)

    def forbid(self, state: PatienceState, move: Move) -> Refusal | None:
        if move.action:
            return self.piles.stock.forbid_drawing(state)
        cards, target = move.cards or state[move.source][-1:], self.piles.kind_of[move.target]
        return self.forbid_lifting(state, move) or target.forbid_placing(state, cards, move.target)

    def forbid_lifting(self, state: PatienceState, move: Move) -> Refusal | None:
        """Say why the move's cards cannot be picked up, whatever their target is."""
        kind = self.piles.kind_of[move.source]
        if state[move.source]:
            refusal = kind.forbid_lifting(state, move)
            if refusal or (move.cards and kind.moves_runs):
                return refusal
        return self.forbid_top(state, move._replace(cards=move.cards[:MOST_NAMED]))

    def candidates(self, state: PatienceState) -> Iterator[Move]:
        """Every legal move and no other, each with its cards named."""
        if self.patience.stock and not self.piles.stock.forbid_drawing(state):
            yield DRAW
        for source in self.piles.sources:
            yield from self.moves_from(state, source)
        for foundation in self.piles.foundations if self.patience.takes_back else ():
            yield from self.moves_from(state, foundation)

    def moves_from(self, state: PatienceState, source: str) -> Iterator[Move]:
        """The legal moves from a pile. The caller must know that this pile's cards may move."""
        if run := self.piles.liftable(state, source):
            for kind in self.piles.kinds:
                yield from kind.moves_to(state, source, run)

    def perform(self, state: PatienceState, move: Move) -> tuple[PatienceState, list[Event]]:
        events: list[Event] = []
        if move.action:
            after = self.piles.stock.draw(state, partial(self.does, PLAYER), events)
        else:
            after = self.carry(state, move, events)
        after = self._settled(after, [move.source, *(event.target for event in events)], events)
        score = after.score + self._points.move
        if self._points.never_negative:
            score = max(0, score)
        return (after if score == after.score else replace(after, score=score)), events

    def carry(self, state: PatienceState, move: Move, events: list[Event]) -> PatienceState:
        """Move the cards, with nothing that follows by itself."""
        source, target = move.source, move.target
        cards = move.cards or state[source][-1:]
        said = f"{self.does(PLAYER, 'put')} {self.placing(state, move)}."
        events.append(Event("move", said, cards, source, target))
        after = state.with_piles({source: state[source][: -len(cards)], target: state[target] + cards})
        return after.scored(self._points_for(move))

    def _points_for(self, move: Move) -> int:
        if move.target in self.piles.foundations:
            return self._points.card_home
        if move.source in self.piles.foundations:
            return self._points.taken_back
        return self._points.waste_to_column if move.source == "waste" else 0

    def _settled(self, state: PatienceState, changed: Sequence[str], events: list[Event]) -> PatienceState:
        for pile in changed:
            for kind in self.piles.kinds:
                state = kind.settle(state, pile, events)
        return state

    def verb_for(self, move: Move) -> tuple[str, str]:
        """The verb for a move of cards, and its form in -ing."""
        return "put", "putting"

    def instruction(self, state: PatienceState, move: Move) -> str:
        """A move of cards in lower case: `put 7♦ in a cell`."""
        return f"{self.verb_for(move)[0]} {self.placing(state, move)}"

    def placing(self, state: PatienceState, move: Move) -> str:
        """The words that follow the verb for a move: `9♥ 8♠ on 10♣`, `7♦ in a cell`, `4♠ from column 2 on 5♠`."""
        moved, target = move.cards or state[move.source][-1:], move.target
        cards = named(moved)
        if self._shows_a_twin(state, moved[0], move.source):
            cards += f" from {self.label(move.source)}"
        words, top = f"{cards} {self.piles.kind_of[target].place_in_words(state, target)}", state.top(target)
        if top and target not in self.piles.homes and self._shows_a_twin(state, top, target):
            return f"{words} in {self.label(target)}"
        return words

    def _shows_a_twin(self, state: PatienceState, card: Card, pile: str) -> bool:
        """Whether the same card also lies face up in another pile."""
        return self._has_twins and any(card in state[other] for other in self.piles.sources if other != pile)

    @cached_property
    def _has_twins(self) -> bool:
        return len(set(self.pack)) < len(self.pack)

    # The end.

    def cards_to_go(self, state: PatienceState) -> int:
        """How many cards must still reach the goal."""
        if self.patience.goal is Goal.ON_THE_WASTE:
            return self.piles.in_columns(state)
        return len(self.pack) - self.piles.at_home(state)

    def win_in_words(self, state: PatienceState) -> str:
        if self.patience.goal is Goal.ON_THE_WASTE:
            return f"The columns are clear, with {len(state['stock'])} left in the stock."
        return f"All {len(self.pack)} cards are home."

    def judge(self, state: PatienceState) -> Outcome | None:
        if any(UNSEEN in self.piles.liftable(state, name) for name in self.piles.sources) or UNSEEN in state["waste"]:
            return None  # A move was tried on a view and turned up an unseen card, so the result is unknown.
        scored = "" if (score := self.score(state)) is None else f" The score is {score}."
        if not (left := self.cards_to_go(state)):
            return Outcome((PLAYER,), (), self.win_in_words(state) + scored)
        if next(self.candidates(state), None):
            return None
        return Outcome((), (PLAYER,), f"No move is left, with {count(left, 'card')} to go.{scored}")


class StockRules(PatienceRules):
    """The rules of a patience that has a stock, which also takes the cards that a typed position leaves out."""

    rest = "stock"
    actions: ClassVar[Mapping[str, int]] = {"draw": 0}


def _with_kings_under(piles: Mapping[str, Pile], column: str) -> dict[str, Pile]:
    """Move a column's kings to its bottom. As many of its cards as before lie face down."""
    down = piles.get(beneath(column), ())
    cards = tuple(sorted(down + piles[column], key=lambda card: card.rank != KING))
    return {column: cards[len(down) :]} | ({beneath(column): cards[: len(down)]} if down else {})
