"""Klondike as the searches see it. A *head* is a run's first card, and the *talon* is the stock and waste together.

It does not matter which of two twins a run lies on, for it can always cross to the other if that is bare. So a
position says only which cards are in runs, and not where. Nor is a draw a step: any card that draws can bring to the
top of the waste may be played at once.
"""

from typing import NamedTuple

from cardtui.engine import KING, UNSEEN, Pile
from cardtui.games.klondike.bits import BIT, KINGS, PACK, RANK, due, each, one_down, one_up, set_of, uneven
from cardtui.games.patience.parts import Build, beneath, run_ending
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.state import PatienceState

COLUMNS = 7
DRAWN = 3
"""How many cards a draw turns, unless it turns one."""


class Position(NamedTuple):
    runs: int
    """The cards of the run that ends each column."""
    heads: int
    """The first card of each of those runs, except for a king that has a column to itself."""
    home: int
    talon: int
    """The stock and the waste together. Their order never changes."""
    turned: int
    """How many of the talon's cards are in the waste."""
    redeals: int


class Step(NamedTuple):
    """One step of a search: a card goes home or to a column, from wherever it is."""

    card: int
    goes_home: bool


class Way(NamedTuple):
    """How a card of the talon is reached, and how the talon stands once it is played."""

    draws: int
    turned: int
    redeals: int


def room(position: Position) -> tuple[int, int]:
    """The cards that could go home, and those that a column would take, if they were free to move."""
    runs, heads = position.runs, position.heads
    built = runs & ~heads
    bare = uneven(runs, one_up(built))
    for_columns = one_down(bare)
    if (heads | built & KINGS).bit_count() < COLUMNS:
        for_columns |= KINGS
    return due(position.home) & (bare | ~runs), for_columns


class Model:
    """What stays the same throughout a search: the order of the talon, and what lies under each head."""

    def __init__(self, rules: PatienceRules, state: PatienceState) -> None:
        """The state may be a view. An unseen stock is then left out, and nothing is redealt."""
        assert rules.patience.stock
        self.draw, self.passes = rules.patience.stock.draw, rules.passes
        stock = state["stock"]
        if UNSEEN in stock:
            stock, self.passes = (), state.redeals + 1
        self.any_order = self.draw == 1 and self.passes is None
        """Whether every card of the talon can be reached at any time."""
        self.under: dict[int, tuple[int, int]] = {}
        """For each head, the run that it uncovers and the head of that."""
        self.depth: dict[int, int] = {}
        """For each head, how many cards lie under it."""
        self._buried: dict[int, int] = {}
        self.order = [BIT[card] for card in (*state["waste"], *reversed(stock))]
        self._ways: dict[tuple[int, int, int], tuple[int, dict[int, Way]]] = {}
        runs = heads = 0
        for number, column in enumerate(rules.piles.columns):
            run, head = self._read_column(number, state[beneath(column)], state[column])
            runs, heads = runs | run, heads | head
        home = set_of(card for name in rules.piles.foundations for card in state[name])
        self.start = Position(runs, heads, home, sum(self.order), len(state["waste"]), state.redeals)

    def _read_column(self, number: int, down: Pile, up: Pile) -> tuple[int, int]:
        """Read a column, and return its last run and that run's head. A typed position may have several runs."""
        runs: list[Pile] = []
        while up:
            runs.insert(0, run_ending(up, Build.DOWN_IN_ALTERNATE_COLOURS))
            up = up[: -len(runs[0])]
        uncovered, depth, buried = (0, 0), 0, 0
        for run in [(card,) for card in down] + runs:
            if run[0] == UNSEEN:
                # This placeholder head is not a real card. It never moves, but keeps the column from counting as empty.
                uncovered = (0, PACK + 1 << number)
            elif run[0].rank == KING and not depth:
                uncovered = (set_of(run), 0)
            else:
                head = BIT[run[0]]
                self.under[head], self.depth[head] = uncovered, depth
                self._buried[head] = buried
                uncovered = (set_of(run), head)
            depth += len(run)
            buried |= uncovered[0]
        return uncovered

    def buried(self, heads: int) -> int:
        """The known cards under these heads."""
        return sum(self._buried[head] for head in each(heads))

    def turns_up_unseen(self, head: int) -> bool:
        return self.under[head][1] > PACK

    def ways(self, position: Position) -> tuple[int, dict[int, Way]]:
        """The cards of the talon that can be reached, and the shortest way to each, nearest first."""
        key = position[3:]
        if key not in self._ways:
            ways = self._find_ways(*key)
            self._ways[key] = sum(ways), ways
        return self._ways[key]

    def _find_ways(self, talon: int, turned: int, redeals: int) -> dict[int, Way]:
        cards = [card for card in self.order if card & talon]
        ways: dict[int, Way] = {}
        draws = 0
        # A third pass would show the same cards as the second.
        for this_pass in (redeals, redeals + 1):
            if this_pass == self.passes:
                break
            for size in (*range(turned, len(cards), self.draw), len(cards)):
                if size and cards[size - 1] not in ways:
                    ways[cards[size - 1]] = Way(draws, size - 1, this_pass)
                draws += 1
            turned = 0
        return ways

    def options(self, position: Position) -> tuple[int, int]:
        """The cards that can go home now, and those that can go to a column other than by crossing to a twin."""
        runs, heads, home = position[:3]
        for_home, for_columns = room(position)
        in_reach = self.ways(position)[0]
        return for_home & (runs | in_reach), for_columns & (heads | in_reach | home & ~(home >> RANK))

    def after(self, position: Position, card: int, goes_home: bool) -> Position:
        runs, heads, home, talon, turned, redeals = position
        if card & talon:
            _, turned, redeals = self.ways(position)[1][card]
            talon ^= card
        elif card & heads:
            run, head = self.under[card]
            runs, heads = runs | run, heads ^ card | head
        if goes_home:
            return Position(runs & ~card, heads, home | card, talon, turned, redeals)
        return Position(runs | card, heads, home & ~card, talon, turned, redeals)
