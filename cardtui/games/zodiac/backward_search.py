"""The search behind every verdict: one suit, played backwards from its complete foundations.

Taken off the foundations in reverse, each card must go back to where the second phase found it: its
place in a pile as that stands now, the top of a pile that is whole again, or an Equator cell.
"""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple, TypeVar

from cardtui.engine import Card, Suit

_T = TypeVar("_T")

CELLS = 8
IN_A_CELL = -1
MIXED_SUITS_WORK = 20_000
"""How many positions to try when a typed pile mixes suits, which are then searched together. One suit has no limit."""

Run = tuple[int, ...]
"""Cards as numbers, so that neighbours differ by one."""


def number(card: Card) -> int:
    return 16 * card.suit + card.rank


def card_of(number: int) -> Card:
    return Card(number % 16, Suit(number // 16))


class Problem(NamedTuple):
    piles: tuple[Run, ...]
    """The cards of each pile, from the bottom up."""
    foundations: tuple[Run, ...]
    """The cards that each foundation still lacks, with its last card first."""


class Placing(NamedTuple):
    """A card, with the indexes that its foundation and its pile have in the `Problem`."""

    card: int
    foundation: int
    pile: int
    built: bool
    """Whether the card has yet to be built on that pile."""


class Plan(NamedTuple):
    cells: int
    """How many cards stay in the Equator. It is more than `CELLS` if the cards cannot all go home."""
    steps: tuple[Placing, ...] = ()
    """The steps in reverse order, so the last card to go home comes first."""


NO_WAY = Plan(CELLS + 1)


@lru_cache(maxsize=256)
def best_plan(problem: Problem) -> Plan | None:
    """The plan that needs the fewest cells, or None if the search spends its budget."""
    search = _Search(problem)
    try:
        for cells in range(min(CELLS, sum(search.spare)) + 1):
            if search.can_empty((0,) * len(problem.foundations), tuple(sorted(problem.piles)), (), cells):
                return Plan(cells, search.steps())
    except _BudgetSpent:
        return None
    return NO_WAY


class _BudgetSpent(Exception):
    pass


class _Way(NamedTuple):
    """One way to put a card back. With neither `rest` nor `top` it goes in a cell."""

    foundation: int
    card: int
    rest: Run = ()
    """The cards that its pile still lacked, starting with this card."""
    top: int = 0
    """The card that it is built on."""


class _Search:
    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.runs = [(*run, 0) for run in problem.foundations]
        self.work = MIXED_SUITS_WORK if len(self.runs) > 2 else -1
        # `copies` counts each card's copies on the foundations, and `spare` those that no pile is waiting for.
        self.spare = [0] * 64
        for run in problem.foundations:
            for card in run:
                self.spare[card] += 1
        self.copies = self.spare.copy()
        for pile in problem.piles:
            for card in pile:
                self.spare[card] -= 1
        self.failed: dict[object, int] = {}
        self.possible: dict[object, bool] = {}
        self.ways: list[_Way] = []

    def can_empty(self, taken: Run, lacking: tuple[Run, ...], tops: Run, cells: int) -> bool:
        """Whether the foundations can be emptied.

        `taken` counts the cards off each foundation, `lacking` holds what the unfinished piles wait for,
        and `tops` the tops of the others. On success `ways` tells how, last step first.
        """
        spare, copies = self.spare, self.copies
        tops = tuple(sorted([top for top in tops if spare[top - 1] or spare[top + 1]]))
        key = (taken, lacking, tops)
        if self.failed.get(key, -1) >= cells:
            return False
        if not self.restorable(taken, lacking):
            return False
        heads = self._heads(taken)
        if not heads:
            return True
        for way in self._choices(heads, lacking, tops, cells):
            index, card, rest, top = way
            after = _one_more(taken, index)
            copies[card] -= 1
            if rest:
                whole = tops if rest[1:] else (*tops, card)
                found = self.can_empty(after, _put_back(lacking, rest), whole, cells)
            else:
                spare[card] -= 1
                if top:
                    found = self.can_empty(after, lacking, (*_less(tops, top), card), cells)
                else:
                    found = self.can_empty(after, lacking, tops, cells - 1)
                spare[card] += 1
            copies[card] += 1
            if found:
                self.ways.append(way)
                return True
        self.failed[key] = cells
        return False

    def restorable(self, taken: Run, lacking: tuple[Run, ...]) -> bool:
        """Whether the piles could be made whole if cells were unlimited: a far smaller search, which prunes."""
        if all(len(rest) == 1 for rest in lacking):
            return True
        found = self.possible.get((taken, lacking))
        if found is None:
            found = False
            for index, card, rest, _ in self._choices(self._heads(taken), lacking, (), 1):
                self.copies[card] -= 1
                self.spare[card] -= not rest
                found = self.restorable(_one_more(taken, index), _put_back(lacking, rest) if rest else lacking)
                self.spare[card] += not rest
                self.copies[card] += 1
                if found:
                    break
            self.possible[taken, lacking] = found
        return found

    def _heads(self, taken: Run) -> list[tuple[int, int]]:
        """The index and top card of each foundation. Each call counts as one unit of work."""
        self.work -= 1
        if not self.work:
            raise _BudgetSpent
        return [(index, card) for index, run in enumerate(self.runs) if (card := run[taken[index]])]

    def _choices(self, heads: list[tuple[int, int]], lacking: tuple[Run, ...], tops: Run, cells: int) -> list[_Way]:
        ways = []
        for index, card in heads:
            for rest in lacking:
                if rest[0] == card:
                    if self.copies[card] == 1:
                        # The last copy has nowhere else to go, and putting it back hinders nothing.
                        return [_Way(index, card, rest)]
                    ways.append(_Way(index, card, rest))
        loose = [(index, card) for index, card in heads if self.spare[card]]
        for index, card in loose:
            for top in (card - 1, card + 1):
                if top in tops:
                    ways.append(_Way(index, card, (), top))
        if cells:
            ways += [_Way(index, card) for index, card in loose]
        return ways

    def steps(self) -> tuple[Placing, ...]:
        """The steps that were found. The search treats equal piles as one, so here they are told apart again."""
        lacking = list(self.problem.piles)
        tops = [0] * len(lacking)
        steps = []
        for index, card, rest, top in reversed(self.ways):
            pile = lacking.index(rest) if rest else tops.index(top) if top else IN_A_CELL
            if pile != IN_A_CELL:
                lacking[pile] = rest[1:]
                tops[pile] = 0 if lacking[pile] else card
            steps.append(Placing(card, index, pile, bool(top)))
        return tuple(steps)


def _one_more(taken: Run, index: int) -> Run:
    return (*taken[:index], taken[index] + 1, *taken[index + 1 :])


def _put_back(lacking: tuple[Run, ...], rest: Run) -> tuple[Run, ...]:
    others = _less(lacking, rest)
    return tuple(sorted((*others, rest[1:]))) if rest[1:] else others


def _less(items: tuple[_T, ...], item: _T) -> tuple[_T, ...]:
    at = items.index(item)
    return items[:at] + items[at + 1 :]
