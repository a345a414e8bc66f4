"""The rules of a patience as tables, and the moves between packed positions. No move that could matter is left out."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from cardtui.engine import ACE, KING, UNSEEN, Card
from cardtui.games.patience.parts import RESERVE, UNDER_THE_RESERVE, Build, Empty, Goal, Lift, Stock, beneath, cards_for
from cardtui.games.patience.piles import Piles
from cardtui.games.patience.runs import run_cost
from cardtui.games.patience.safe_moves import counted_from_base, has_no_use, nothing_is_safe_before_a_draw
from cardtui.games.patience.solver.positions import (
    ALONE,
    CARDS,
    CELL,
    COMPLETE,
    DOWN,
    DRAW_STEP,
    EMPTY_COLUMN,
    HOME,
    SUITS,
    UNKNOWN,
    Position,
    Step,
    Supply,
    number,
)
from cardtui.games.patience.solver.talon import after_draws, normalised, without_top_of_waste
from cardtui.games.patience.state import WHOLE_RUN, PatienceState

Child = tuple[Position, Step, int]
"""The position after a move, the move, and how many single moves it takes. Going home is free, as every card must."""

_ACES = bytes(range(ACE * SUITS, (ACE + 1) * SUITS))
_WHOLE_RUNS = tuple(bytes(range(KING * SUITS + suit, SUITS - 1, -SUITS)) for suit in range(SUITS))
_NO_SUPPLY = Supply()
_COLUMNS_KEPT = 5_000


class Model:
    def __init__(self, piles: Piles, base: int = ACE) -> None:
        """`base` is the rank on which the foundations begin."""
        self.piles, self.base, self.patience = piles, base, piles.patience
        _, build, lift, empty = self.patience.columns
        assert build and not self.patience.takes_back
        self.stock = self.patience.stock or Stock()
        self.builds_runs = self.patience.goal is Goal.WHOLE_RUNS
        self.fitting = self._table(build)
        """For each card's number, the cards that may lie on it. A byte that is no face-up card has none."""
        self.gap_cards = bytes(self.number(card) for card in CARDS.values() if piles.columns.fills_a_gap(card))
        self._lifted_with = {
            Lift.TOP_CARD: [b""] * 256,
            Lift.RUN_IN_SUIT: self._table(Build.DOWN_IN_SUIT),
            Lift.ANY_FACE_UP: [bytes(CARDS) if card in CARDS else b"" for card in range(256)],
        }.get(lift, self.fitting)
        self._is_card_by_card, self._gaps_take_anything = lift is Lift.RUN_THROUGH_CELLS, empty is Empty.ANYTHING
        self._waits_for_the_stock = nothing_is_safe_before_a_draw(piles)
        self._all_home = bytes(sorted(COMPLETE + piles.foundations.suit_of(name) for name in piles.foundations))
        self._tails = lru_cache(_COLUMNS_KEPT)(self._tails)  # type: ignore[method-assign]
        self._safe_cards = lru_cache(_COLUMNS_KEPT)(self._safe_cards)  # type: ignore[method-assign]

    def _table(self, build: Build) -> list[bytes]:
        wraps = self.patience.wraps
        return [bytes(map(number, cards_for(build, CARDS[top], wraps))) if top in CARDS else b"" for top in range(256)]

    # Positions.

    def number(self, card: Card) -> int:
        return UNKNOWN if card == UNSEEN else number(counted_from_base(card, self.base))

    def _numbers(self, cards: Iterable[Card], added: int = 0) -> bytes:
        return bytes(self.number(card) + added for card in cards)

    def packed(self, state: PatienceState) -> Position:
        """The position once its safe cards have gone home."""
        return self.settled(*self.packed_as_it_lies(state))

    def packed_as_it_lies(self, state: PatienceState) -> tuple[list[bytes], bytes, Supply, bytes]:
        piles, passes, state = self.piles, self.stock.passes, state.as_remembered()
        columns = [self._numbers(state[beneath(name)], DOWN) + self._numbers(state[name]) for name in piles.columns]
        cells = bytes(sorted(self._numbers(card for name in piles.cells for card in state[name])))
        due = ((len(state[name]) + 1) * SUITS + piles.foundations.suit_of(name) for name in piles.foundations)
        talon = self._numbers(state["waste"] + state["stock"][::-1])
        redeals = passes - 1 - state.redeals if passes and talon else 0
        supply = Supply(self._numbers(state[UNDER_THE_RESERVE] + state[RESERVE]), talon, len(state["waste"]), redeals)
        return columns, cells, normalised(self.stock, supply), bytes(sorted(due))

    def is_won(self, position: Position) -> bool:
        if not self.builds_runs:
            return position[3] == self._all_home
        return not (position[0][-1] or position[1]) and position[2] == _NO_SUPPLY

    def safe_cards(self, supply: Supply, due: bytes) -> bytes:
        """The due cards that go home without a search. They include all that the table's `safe_home` sends."""
        return b"" if self._waits_for_the_stock and supply.talon else self._safe_cards(due)

    def _safe_cards(self, due: bytes) -> bytes:
        heights = [min((card // SUITS - 1 for card in due if card % SUITS == suit), default=0) for suit in range(SUITS)]
        return bytes(card for card in due if card in CARDS and has_no_use(self.patience, heights, CARDS[card], True))

    def settled(self, columns: list[bytes], cells: bytes, supply: Supply, due: bytes) -> Position:
        """Make the changes that follow by themselves, and send the safe cards home."""
        has_changed = True
        while has_changed:
            has_changed, safe = False, self.safe_cards(supply, due)
            for index, column in enumerate(columns):
                if not column:
                    if supply.reserve and supply.reserve[-1] != UNKNOWN:
                        columns[index], has_changed = supply.reserve[-1:], True
                        supply = supply._replace(reserve=supply.reserve[:-1])
                elif column[-1] in safe and column[-1] in due:
                    columns[index], due, has_changed = turned_up(column[:-1]), due_after(due, column[-1]), True
                elif self.builds_runs and column.endswith(_WHOLE_RUNS):
                    columns[index], has_changed = turned_up(column[:-WHOLE_RUN]), True
            for card in cells:
                if card in safe and card in due:
                    cells, due, has_changed = cells.replace(ALONE[card], b"", 1), due_after(due, card), True
            if supply.reserve and (card := supply.reserve[-1]) in safe and card in due:
                supply, due, has_changed = supply._replace(reserve=supply.reserve[:-1]), due_after(due, card), True
        if not (self.stock.onto_columns and supply.talon):
            columns.sort()
        return tuple(columns), cells, supply, due

    # Moves.

    def _tails(self, column: bytes) -> list[tuple[int, bytes, bytes]]:
        """Each run that can be lifted, shortest first: its first card, the run, and the column that it leaves."""
        start = len(column) - 1
        tails = [(column[start], column[start:], turned_up(column[:start]))] if column[-1] != UNKNOWN else []
        while start and column[start] in self._lifted_with[column[start - 1]]:
            start -= 1
            tails.append((column[start], column[start:], turned_up(column[:start])))
        return tails

    def successors(self, position: Position) -> Iterator[Child]:
        columns, cells, supply, due = position
        # While cards are still to be dealt onto the columns, it matters which column is which.
        is_in_order = self.stock.onto_columns and bool(supply.talon)
        takers: dict[int, list[int]] = {}
        gaps = []
        for index, column in enumerate(columns):
            if column:
                for card in self.fitting[column[-1]]:
                    takers.setdefault(card, []).append(index)
            elif not supply.reserve:
                gaps.append(index)
        spare = len(gaps) if self._gaps_take_anything else 0
        gaps = gaps if is_in_order else gaps[:1]
        for card in cells:
            others = cells.replace(ALONE[card], b"", 1)
            yield from self._placed(card, (columns, others, supply, due), takers, gaps, in_cells=False)
        if supply != _NO_SUPPLY:
            yield from self._from_the_supply(position, takers, gaps)
        yield from self._from_the_columns(position, takers, gaps, spare, is_in_order)

    def _from_the_columns(
        self, position: Position, takers: dict[int, list[int]], gaps: list[int], spare: int, is_in_order: bool
    ) -> Iterator[Child]:
        """The searches spend most of their time here, so a position is settled only if a move calls for it."""
        columns, cells, supply, due = position
        free, gap_cards = self.patience.cells - len(cells), self.gap_cards if gaps else b""
        unsettling = _ACES if self.builds_runs else self.safe_cards(supply, due)
        for source, column in enumerate(columns):
            for card, run, rest in self._tails(column) if column else ():
                targets = takers.get(card, []) + gaps if card in gap_cards else takers.get(card)
                is_top = len(run) == 1
                if not (targets or is_top):
                    continue
                unsettles = run[-1] in unsettling or (rest[-1] in unsettling if rest else supply.reserve)
                if is_top and card in due:
                    changed = list(columns)
                    changed[source] = rest
                    yield self.settled(changed, cells, supply, due_after(due, card)), (card, HOME), 0
                if is_top and free:
                    changed, more = list(columns), bytes(sorted(cells + run))
                    changed[source] = rest
                    if unsettles or is_in_order:
                        yield self.settled(changed, more, supply, due), (card, CELL), 1
                    else:
                        changed.sort()
                        yield (tuple(changed), more, supply, due), (card, CELL), 1
                for target in targets or ():
                    onto, cost = columns[target], 1
                    if target == source or not (onto or rest or is_in_order):
                        continue
                    if self._is_card_by_card and not is_top:
                        waiting_places = spare - 1 if spare and not onto else spare
                        if len(run) > (free + 1) << waiting_places:
                            continue
                        cost = run_cost(len(run), free, waiting_places)
                    changed, step = list(columns), (card, onto[-1] if onto else EMPTY_COLUMN)
                    changed[source], changed[target] = rest, onto + run
                    if unsettles or is_in_order:
                        yield self.settled(changed, cells, supply, due), step, cost
                    else:
                        changed.sort()
                        yield (tuple(changed), cells, supply, due), step, cost

    def _placed(
        self, card: int, without_it: Position, takers: dict[int, list[int]], gaps: list[int], in_cells: bool = True
    ) -> Iterator[Child]:
        """The moves of a single card that has been taken from a cell or from the supply."""
        columns, cells, supply, due = without_it
        if card in due:
            yield self.settled(list(columns), cells, supply, due_after(due, card)), (card, HOME), 0
        for target in takers.get(card, []) + (gaps if card in self.gap_cards else []):
            changed, onto = list(columns), columns[target]
            changed[target] = onto + ALONE[card]
            yield self.settled(changed, cells, supply, due), (card, onto[-1] if onto else EMPTY_COLUMN), 1
        if in_cells and len(cells) < self.patience.cells:
            yield self.settled(list(columns), bytes(sorted(cells + ALONE[card])), supply, due), (card, CELL), 1

    def _from_the_supply(self, position: Position, takers: dict[int, list[int]], gaps: list[int]) -> Iterator[Child]:
        columns, cells, supply, due = position
        if supply.reserve and supply.reserve[-1] != UNKNOWN:
            rest = supply._replace(reserve=supply.reserve[:-1])
            yield from self._placed(supply.reserve[-1], (columns, cells, rest, due), takers, gaps)
        if not supply.talon:
            return
        if self.stock.onto_columns:
            yield from self._dealt(position)
            return
        playable = {*due, *takers, *(self.gap_cards if gaps else ())}
        if len(cells) < self.patience.cells:
            playable = set(CARDS)
        talon, is_endless = supply.talon, self.stock.passes is None
        # Draws change nothing on the table, so a card is drawn only to be played.
        for drawn, redeals in after_draws(self.stock, len(talon), supply.drawn, supply.redeals):
            card = talon[drawn - 1]
            if card == UNKNOWN:
                return
            if card not in playable:
                continue
            turned = Supply(supply.reserve, talon, drawn, redeals)
            if is_endless or turned == supply:
                rest = without_top_of_waste(self.stock, turned)
                yield from self._placed(card, (columns, cells, rest, due), takers, gaps)
            else:
                yield (columns, cells, turned, due), DRAW_STEP, 1
                return

    def _dealt(self, position: Position) -> Iterator[Child]:
        columns, cells, supply, due = position
        row, rest = supply.talon[: len(columns)], supply.talon[len(columns) :]
        too_soon = self.stock.needs_full_columns and b"" in columns and sum(map(len, columns)) >= len(columns)
        if UNKNOWN not in row and not too_soon:
            dealt = [column + row[index : index + 1] for index, column in enumerate(columns)]
            yield self.settled(dealt, cells, supply._replace(talon=rest), due), DRAW_STEP, 1


def turned_up(column: bytes) -> bytes:
    return column[:-1] + ALONE[column[-1] - DOWN] if column and column[-1] >= DOWN else column


@lru_cache(_COLUMNS_KEPT)
def due_after(due: bytes, card: int) -> bytes:
    """The cards that are due once this one is home."""
    return bytes(sorted(due.replace(ALONE[card], ALONE[card + SUITS], 1)))
