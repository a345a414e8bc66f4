"""The rules of any patience that is made of the parts."""

from __future__ import annotations

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import ClassVar

from cardtui.engine import ACE, KING, PLAYER, UNSEEN, Card, Event, Move, Outcome, Pile, Refusal, Rules, Suit, Unreadable
from cardtui.engine.cards import spell
from cardtui.engine.positions import read_number
from cardtui.engine.words import count
from cardtui.games.patience.parts import Build, Goal, Patience, Scoring, beneath, home_of
from cardtui.games.patience.positions import checked
from cardtui.games.patience.refusals import Refusals, named
from cardtui.games.patience.state import DRAW, WHOLE_RUN, PatienceState, Piles, run_ending

MICROSOFT_DEALS = range(1, 2**33)
"""The deal numbers that `microsoft_shuffle` deals."""
_MOST_POINTS = _MOST_REDEALS = 10**8
"""The largest score and number of redeals in a typed position. No game that fits in memory reaches them."""


class PatienceRules(Rules[PatienceState]):
    """The rules of a patience that has no stock. The cards that a typed position leaves out are home."""

    rest = "homeS"

    def __init__(self, options: Mapping[str, object] | None = None) -> None:
        super().__init__(options)
        self.patience = self.parts()
        self.piles = Piles(self.patience)
        self.refusals = Refusals(self, self.piles)
        self._points = self.patience.scoring or Scoring()

    @abstractmethod
    def parts(self) -> Patience:
        """The parts of the game, under the house rules in force."""

    # Positions.

    def pile_names(self) -> Sequence[str]:
        return self.piles.names

    def deal(self, number: int) -> PatienceState:
        if number in MICROSOFT_DEALS and len(self.pack) == 4 * WHOLE_RUN:
            return self.judged(self.lay_out(microsoft_shuffle(number), number))
        return super().deal(number)

    def lay_out(self, cards: Pile, deal: int) -> PatienceState:
        piles: dict[str, Pile] = dict.fromkeys(self.pile_names(), ())
        for name, card in zip(self.patience.deal, cards, strict=False):
            piles[name] += (card,)
        if self.patience.stock:
            piles["stock"] = cards[len(self.patience.deal) :][::-1]
        return PatienceState(piles, score=self._points.start)

    def arrange(self, piles: dict[str, Pile], fields: Mapping[str, object]) -> PatienceState:
        state, points = PatienceState(checked(self.piles, piles)), self._points
        for column in self.piles.columns:
            state = self._settle(state, column, [])
        home = self.piles.at_home(state)
        score = points.start + home * points.card_home + home // WHOLE_RUN * points.run_home
        if self.patience.scoring:
            least = 0 if points.never_negative else -_MOST_POINTS
            score = read_number(fields.get("score", score), "start.score", least, _MOST_POINTS)
        return replace(state, score=score, redeals=self._read_redeals(fields))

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
        return fields

    def score(self, state: PatienceState) -> int | None:
        return state.score if self.patience.scoring else None

    def hides(self, pile: str, seat: int) -> bool:
        return pile == "stock" or pile in self.piles.downs

    def shown_at_the_end(self) -> Sequence[str]:
        return self.piles.downs

    def view(self, state: PatienceState, seat: int) -> PatienceState:
        view = super().view(state, seat)
        return replace(view, seen_stock=state.seen_stock or state["stock"]) if state.redeals else view

    def unseen(self, view: PatienceState) -> Pile:
        return tuple((Counter(super().unseen(view)) - Counter(view.seen_stock)).elements())

    def label(self, pile: str) -> str:
        kind = pile.rstrip("0123456789")
        if pile in self.piles.foundations:
            return f"the {self.piles.suit_of(pile).symbol} foundation"
        if kind == "down":
            return f"the face-down cards of column {pile.removeprefix(kind)}"
        if kind != pile:
            return f"{kind} {pile.removeprefix(kind)}"
        return "the finished runs" if pile == "home" else f"the {pile}"

    # Moves.

    def check_moves(self, state: PatienceState, moves: Sequence[Move]) -> Refusal | None:
        """In a view, the moves may draw through a stock that the player has already seen."""
        return super().check_moves(state.as_remembered(), moves)

    def forbid(self, state: PatienceState, move: Move) -> Refusal | None:
        if move.action:
            return self.refusals.forbid_drawing(state)
        cards = move.cards or state[move.source][-1:]
        return self.refusals.forbid_lifting(state, move) or self.refusals.forbid_placing(state, cards, move.target)

    def candidates(self, state: PatienceState) -> Iterator[Move]:
        """Every legal move and no other, each with its cards named."""
        if self.patience.stock and not self.refusals.forbid_drawing(state):
            yield DRAW
        for source in self.piles.sources:
            yield from self.moves_from(state, source)
        for foundation in self.piles.foundations if self.patience.takes_back else ():
            yield from self.moves_from(state, foundation)

    def moves_from(self, state: PatienceState, source: str) -> Iterator[Move]:
        """The legal moves from a pile. The caller must know that this pile's cards may move."""
        piles, run = self.piles, self.piles.liftable(state, source)
        if not run:
            return
        top = run[-1]
        if piles.can_go_home(state, top):
            yield Move("", source, (top,), home_of(top))
        if self.patience.goal is Goal.ON_THE_WASTE and top.rank in piles.ranks_for_the_waste(state):
            yield Move("", source, (top,), "waste")
        for column in piles.columns:
            rank = state[column][-1].rank - 1 if state[column] else None
            for start, card in enumerate(run):
                if rank in (card.rank, None) and column != source and piles.column_takes(state, column, card):
                    most = piles.longest_move(state, column)
                    if most is None or len(run) - start <= most:
                        yield Move("", source, run[start:], column)
        for cell in piles.free_cells(state):
            yield Move("", source, (top,), cell)

    def perform(self, state: PatienceState, move: Move) -> tuple[PatienceState, list[Event]]:
        events: list[Event] = []
        after = self._draw(state, events) if move.action else self._carry(state, move, events)
        score = after.score + self._points.move
        if self._points.never_negative:
            score = max(0, score)
        return (after if score == after.score else replace(after, score=score)), events

    def _carry(self, state: PatienceState, move: Move, events: list[Event]) -> PatienceState:
        source, target, piles = move.source, move.target, self.piles
        cards = move.cards or state[source][-1:]
        said = f"{self.does(PLAYER, 'put')} {self.placing(state, move)}."
        events.append(Event("move", said, cards, source, target))
        after = state.with_piles({source: state[source][: -len(cards)], target: state[target] + cards})
        if target in piles.foundations:
            after = _scored(after, self._points.card_home)
        elif source in piles.foundations:
            after = _scored(after, self._points.taken_back)
        elif source == "waste":
            after = _scored(after, self._points.waste_to_column)
        for pile in (source, target):
            if pile in piles.columns:
                after = self._settle(after, pile, events)
        return after

    def placing(self, state: PatienceState, move: Move) -> str:
        """The words that follow "put" for a move: `9♥ 8♠ on 10♣`, `7♦ in a cell`, `4♠ from column 2 on 5♠`."""
        moved, target = move.cards or state[move.source][-1:], move.target
        cards = named(moved)
        if self._shows_a_twin(state, moved[0], move.source):
            cards += f" from {self.label(move.source)}"
        if target in self.piles.foundations:
            return f"{cards} on its foundation"
        if target in self.piles.cells:
            return f"{cards} in a cell"
        if not (top := state.top(target)):
            return f"{cards} in an empty column"
        if self._shows_a_twin(state, top, target):
            return f"{cards} on {top} in {self.label(target)}"
        return f"{cards} on {top}"

    def _shows_a_twin(self, state: PatienceState, card: Card, pile: str) -> bool:
        """Whether the same card also lies face up in another pile."""
        return self._has_twins and any(card in state[other] for other in self.piles.sources if other != pile)

    @cached_property
    def _has_twins(self) -> bool:
        return len(set(self.pack)) < len(self.pack)

    def _settle(self, state: PatienceState, column: str, events: list[Event]) -> PatienceState:
        """Make a column's automatic changes: a whole run goes home, and an uncovered card turns up."""
        down = beneath(column)
        while self.patience.goal is Goal.WHOLE_RUNS and len(state[column]) >= WHOLE_RUN:
            run = run_ending(state[column], Build.DOWN_IN_SUIT)
            if len(run) < WHOLE_RUN:
                break
            state = state.with_piles({column: state[column][:-WHOLE_RUN], "home": state["home"] + run})
            state = _scored(state, self._points.run_home)
            events.append(Event("move", f"A whole run of {run[0].suit.singular}s goes home.", run, column, "home"))
        if state[down] and not state[column]:
            state = _scored(state.with_top_moved(down, column), self._points.turned_up)
            events.append(Event("news", f"{state.top(column)} turns up.", state[column], target=column))
        return state

    def _draw(self, state: PatienceState, events: list[Event]) -> PatienceState:
        stock, points = self.patience.stock, self._points
        assert stock
        if not state["stock"]:
            said = f"{self.does(PLAYER, 'turn')} the waste over as the new stock."
            events.append(Event("move", said, (UNSEEN,), "waste", "stock"))
            after = replace(state.with_piles({"stock": state["waste"][::-1], "waste": ()}), redeals=state.redeals + 1)
            return _scored(after, points.redeal if after.redeals > points.free_redeals else 0)
        number = len(self.piles.columns) if stock.onto_columns else stock.draw
        cards, left = state["stock"][: -number - 1 : -1], state["stock"][:-number]
        said = f"{self.does(PLAYER, 'draw')} {spell(cards)}."
        if not stock.onto_columns:
            events.append(Event("move", said, cards, "stock", "waste"))
            return state.with_piles({"stock": left, "waste": state["waste"] + cards})
        dealt = dict(zip(self.piles.columns, cards, strict=False))
        for column, card in dealt.items():
            events.append(Event("move", "" if events else said, (card,), "stock", column))
        state = state.with_piles({"stock": left} | {column: (*state[column], card) for column, card in dealt.items()})
        for column in dealt:
            state = self._settle(state, column, events)
        return state

    def judge(self, state: PatienceState) -> Outcome | None:
        piles = self.piles
        if any(state.top(name) == UNSEEN for name in (*piles.columns, *piles.waste)):
            return None  # A move was tried on a view and turned up an unseen card, so the result is unknown.
        scored = "" if (score := self.score(state)) is None else f" The score is {score}."
        if self.patience.goal is Goal.ON_THE_WASTE:
            left, won = piles.in_columns(state), f"The columns are clear, with {len(state['stock'])} left in the stock."
        else:
            left, won = len(self.pack) - piles.at_home(state), f"All {len(self.pack)} cards are home."
        if not left:
            return Outcome((PLAYER,), (), won + scored)
        if next(self.candidates(state), None):
            return None
        return Outcome((), (PLAYER,), f"No move is left, with {count(left, 'card')} to go.{scored}")


class StockRules(PatienceRules):
    """The rules of a patience that has a stock, which also takes the cards that a typed position leaves out."""

    rest = "stock"
    actions: ClassVar[Mapping[str, int]] = {"draw": 0}


def _scored(state: PatienceState, points: int) -> PatienceState:
    return replace(state, score=state.score + points) if points else state


def microsoft_shuffle(number: int) -> Pile:
    """The cards in the order of Microsoft's FreeCell deals, as FreeCell Pro extends them. Never change this."""
    suits = (Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES)
    left = [Card(rank, suit) for rank in range(ACE, KING + 1) for suit in suits]
    dealt, seed = [], number % 2**32
    while left:
        seed = (214013 * seed + 2531011) % 2**32
        place = _random_number(seed, number) % len(left)
        dealt.append(left[place])
        left[place] = left[-1]
        left.pop()
    return tuple(dealt)


def _random_number(seed: int, number: int) -> int:
    high_bits = seed >> 16
    if number >= 2**32:
        return high_bits + 1
    if number >= 2**31:
        return high_bits % 2**15 + 2**15
    return high_bits % 2**15
