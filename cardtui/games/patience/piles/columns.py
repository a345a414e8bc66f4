"""Columns, and the face-down cards beneath them."""

from collections.abc import Iterator

from cardtui.engine import KING, UNSEEN, Card, Event, Move, Pile, Refusal, pack
from cardtui.engine.words import count, listed
from cardtui.games.patience.parts import Build, Empty, Lift, Patience, beneath, cards_for, face_up, run_ending
from cardtui.games.patience.piles.cells import CellPiles
from cardtui.games.patience.piles.kind import PileKind
from cardtui.games.patience.state import WHOLE_RUN, PatienceState
from cardtui.games.patience.wording import a_rank, named

_Wanted = list[tuple[str, frozenset[Card]]]


class ColumnPiles(PileKind):
    is_source = moves_runs = True

    def __init__(self, patience: Patience, cells: CellPiles) -> None:
        super().__init__(patience, face_up(1, patience.columns.number) if patience.columns.number else ())
        _, self._build, self._lift, self._empty = patience.columns
        self._cells, self._wraps = cells, patience.wraps
        self._run = Build.DOWN_IN_SUIT if self._lift is Lift.RUN_IN_SUIT else self._build
        self._cards_by_top: dict[Card | None, frozenset[Card]] = {}
        self._last_wanted: tuple[PatienceState | None, _Wanted] = None, []

    def empty(self, state: PatienceState) -> list[str]:
        return [column for column in self.names if not state[column]]

    # Cards that leave.

    def liftable(self, state: PatienceState, pile: str) -> Pile:
        return self.run_on_top(state[pile])

    def run_on_top(self, cards: Pile) -> Pile:
        """The longest run that could be picked up from a column of these cards."""
        if self._lift is Lift.TOP_CARD:
            return cards[-1:]
        return cards if self._lift is Lift.ANY_FACE_UP else self.built_on_top(cards)

    def built_on_top(self, cards: Pile) -> Pile:
        """The run at the end of a column of these cards, whether or not it can be picked up."""
        return run_ending(cards, self._run, self._wraps) if self._run else cards[-1:]

    def forbid_lifting(self, state: PatienceState, move: Move) -> Refusal | None:
        source, cards = move.source, move.cards
        column, label = state[source], self.label(source)
        if cards and column[-len(cards) :] != cards:
            if cards[0] not in column:
                return Refusal(f"There is no {cards[0]} face up in {label}.", cards[:1], source)
            tail = column[max(place for place, card in enumerate(column) if card == cards[0]) :]
            return Refusal(f"Name all that would move: {label} ends in {named(tail)}.", cards[:1], source)
        most = len(self.run_on_top(column))
        if len(cards) <= most:
            return None
        if self._lift is Lift.TOP_CARD or not self._run:
            return Refusal(f"{cards[0]} is covered: only the top card, {cards[-1]}, can move.", cards[:1], source)
        lower, upper = column[-most - 1], column[-most]
        reason = f"{cards[0]} cannot move: {upper} on {lower} is no run {self._run.value}."
        return Refusal(reason, (lower, upper), source)

    # Cards that arrive.

    def cards_for(self, top: Card) -> Pile:
        """The cards that may lie on this one."""
        return cards_for(self._build, top, self._wraps) if self._build else ()

    def fills_a_gap(self, card: Card) -> bool:
        """Whether an empty column takes this card."""
        fits = self._empty is Empty.ANYTHING or (self._empty is Empty.KINGS_ONLY and card.rank == KING)
        return fits and self._build is not None

    def takes(self, state: PatienceState, column: str, card: Card) -> bool:
        return card in self._cards_on(state.top(column))

    def longest_move(self, state: PatienceState, target: str) -> int | None:
        """How many cards may go to this column at once, if there is a limit."""
        if self._lift is not Lift.RUN_THROUGH_CELLS:
            return None
        return (len(self._cells.free(state)) + 1) << self._spare_columns(state, target)

    def most_at_once(self, state: PatienceState) -> int | None:
        """How many cards may go onto another card at once, if there is a limit."""
        most = self.longest_move(state, "")
        return most and min(most, WHOLE_RUN)

    def _spare_columns(self, state: PatienceState, target: str) -> int:
        """The empty columns in which part of a run could wait."""
        return sum(column != target for column in self.empty(state)) if self._empty is Empty.ANYTHING else 0

    def moves_to(self, state: PatienceState, source: str, run: Pile) -> Iterator[Move]:
        for column, wanted in self._wanted_in(state):
            if wanted.isdisjoint(run) or column == source:
                continue
            most = self.longest_move(state, column) or len(run)
            for start, card in enumerate(run):
                if card in wanted and len(run) - start <= most:
                    yield Move("", source, run[start:], column)

    def _wanted_in(self, state: PatienceState) -> _Wanted:
        """Each column, with the cards that it takes. Every source asks in turn, so the last answer is kept."""
        asked, wanted = self._last_wanted
        if asked is not state:
            wanted = [(column, self._cards_on(state.top(column))) for column in self.names]
            self._last_wanted = state, wanted
        return wanted

    def _cards_on(self, top: Card | None) -> frozenset[Card]:
        """The cards that may lie on this one, or with None, those that may fill an empty column."""
        if top not in self._cards_by_top:
            cards = self.cards_for(top) if top else filter(self.fills_a_gap, (UNSEEN, *pack()))
            self._cards_by_top[top] = frozenset(cards)
        return self._cards_by_top[top]

    def forbid_placing(self, state: PatienceState, cards: Pile, target: str) -> Refusal | None:
        if self.takes(state, target, cards[0]):
            return self._forbid_too_many(state, cards, target)
        card, top = cards[0], state.top(target)
        if not self._build:
            return Refusal(f"{card} cannot go there: the columns take no cards.", (card,), target)
        if not top and self._empty is Empty.NOTHING:
            return Refusal(f"{card} cannot go there: an empty column stays empty.", (card,), target)
        if not top:
            return Refusal(f"Only a king may fill an empty column, not {card}.", (card,), target)
        if not (fitting := self.cards_for(top)):
            return Refusal(f"{card} cannot go on {top}: nothing is lower than an ace.", (card, top), target)
        wanted = a_rank(fitting[0].rank) if self._build is Build.DOWN_IN_ANY_SUIT else listed(fitting, "or")
        reason = f"{card} cannot go on {top}, which takes {wanted}: build {self._build.value}."
        return Refusal(reason, (card, top), target)

    def _forbid_too_many(self, state: PatienceState, cards: Pile, column: str) -> Refusal | None:
        most = self.longest_move(state, column)
        if most is None or len(cards) <= most:
            return None
        room = [count(len(self._cells.free(state)), "free cell")] if self._cells else []
        if self._empty is Empty.ANYTHING:
            room.append(count(self._spare_columns(state, column), "spare column"))
        limit = f"with {listed(room)}, only {most} can move" if room else "only 1 can move at a time"
        return Refusal(f"{cards[0]} to {cards[-1]} is {len(cards)} cards: {limit}.", cards, column)

    def place_in_words(self, state: PatienceState, target: str) -> str:
        return super().place_in_words(state, target) if state[target] else "in an empty column"


class FaceDownPiles(PileKind):
    """The face-down cards of each column, in a game that deals any."""

    is_hidden = True

    def __init__(self, patience: Patience, columns: ColumnPiles) -> None:
        names = tuple(map(beneath, columns))
        super().__init__(patience, names if any(name in patience.deal for name in names) else ())
        self._columns = columns

    def label(self, pile: str) -> str:
        return f"the face-down cards of {self._columns.label(self._columns[self.names.index(pile)])}"

    def forbid_lifting(self, state: PatienceState, move: Move) -> Refusal | None:
        return Refusal("A face-down card cannot move. It turns up by itself once it is uncovered.", pile=move.source)

    def settle(self, state: PatienceState, changed: str, events: list[Event]) -> PatienceState:
        if changed in self._columns and not state[changed] and state[beneath(changed)]:
            state = state.with_top_moved(beneath(changed), changed).scored(self.points.turned_up)
            events.append(Event("news", f"{state.top(changed)} turns up.", state[changed], target=changed))
        return state
