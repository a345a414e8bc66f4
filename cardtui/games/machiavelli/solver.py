"""The table that holds the most cards, and of those the one that disturbs the fewest melds.

Any run can be cut into runs of three to five, so those and the sets are all the melds there are to
choose from. Each card gives a row: its copies on the table must be used, and those in hand may be.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from itertools import combinations
from typing import NamedTuple

from cardtui.engine import ACE, KING, Card, Pile, Suit
from cardtui.engine.cards import HIGH_ACE
from cardtui.games.machiavelli.integer_program import IntegerProgram
from cardtui.games.machiavelli.melds import SHORTEST, card_at, in_order, is_meld, is_run, places

_TOTAL = "cards on the table"


class Problem(NamedTuple):
    melds: Mapping[str, Pile]
    """The table's piles, including those that are not melds."""
    hand: Pile
    laid: Pile = ()
    """Table cards that may go back to the hand."""

    @property
    def table(self) -> Counter[Card]:
        return Counter(card for pile in self.melds.values() for card in pile)


class Arrangement(NamedTuple):
    kept: dict[str, Pile]
    """The melds that stay together, each with the cards that it gains."""
    made: list[Pile]
    """The new melds that are made from all the other cards."""
    broken: int
    """How many melds are taken apart to make the new ones."""


def most_cards(problem: Problem) -> int | None:
    """The most cards that the turn can lay, those laid already included. None if the table cannot be mended."""
    table = problem.table
    pool = table + Counter(problem.hand)
    program = _with_card_rows(table - Counter(problem.laid), pool)
    melds = list(_melds_in(pool))
    for meld, copies in melds:
        program.column(meld, -len(meld), copies)
    chosen = program.solve()
    if chosen is None:
        return None
    placed = sum(len(meld) * times for (meld, _), times in zip(melds, chosen, strict=True))
    return placed - table.total() + len(problem.laid)


def lays_all(problem: Problem) -> bool:
    """Whether the whole hand can be laid. This is quicker than `most_cards`."""
    return most_cards(Problem({**problem.melds, "hand": problem.hand}, ())) is not None


def arrange(problem: Problem, cards: int) -> Arrangement:
    """Lay as many cards as `most_cards` allows, breaking the fewest melds and then making the fewest other changes."""
    table, laid = problem.table, Counter(problem.laid)
    whole = Counter(filter(is_meld, problem.melds.values()))
    if cards == len(problem.laid) and whole.total() == len(problem.melds):
        return Arrangement(dict.fromkeys(problem.melds, ()), [], 0)
    pool = table + Counter(problem.hand)
    program = _with_card_rows(table, pool)
    total = table.total() - len(problem.laid) + cards
    program.row(_TOTAL, total, total)

    def place(pile: Pile, cost: int, most: int, *rows: object, takes: tuple[object, ...] = ()) -> int:
        return program.column((*pile, *[_TOTAL] * len(pile), *rows), cost, most, takes)

    for card, copies in sorted(laid.items()):
        program.column((card,), 1, copies)
    made = {meld: place(meld, 0, copies) for meld, copies in _melds_in(pool)}
    # Keeping one meld is worth more than all the extending and taking back that there could be.
    worth = 6 * whole.total() + len(problem.laid) + 1
    kept: dict[Pile, int] = {}
    gains: dict[Pile, list[list[tuple[Pile, int]]]] = {}
    for meld, copies in sorted(whole.items()):
        ends = {(meld, end): additions for end, additions in enumerate(_additions(meld))}
        for end in ends:
            program.row(end, -copies, 0)
        kept[meld] = place(meld, -worth, copies, takes=tuple(ends))
        gains[meld] = [
            [
                (extra, place(extra, 1 + len(extra), copies, end))
                for extra in additions
                if all(card in pool for card in extra)
            ]
            for end, additions in ends.items()
        ]
    chosen = program.solve()
    if chosen is None:
        raise ValueError(f"this turn cannot lay {cards} cards")

    stays: dict[str, Pile] = {}
    for meld, column in kept.items():
        names = [name for name, pile in problem.melds.items() if pile == meld][: chosen[column]]
        stays.update(dict.fromkeys(names, ()))
        for options in gains[meld]:
            extras = (extra for extra, option in options for _ in range(chosen[option]))
            for name, extra in zip(names, extras, strict=False):
                stays[name] += extra
    others = [meld for meld, column in made.items() for _ in range(chosen[column])]
    return Arrangement(stays, others, whole.total() - len(stays))


def regrouped(melds: list[Pile], effort: Callable[[Pile], int]) -> list[Pile]:
    """Regroup the melds' cards into melds of any length, so that the total `effort` is least."""
    cards = Counter(card for meld in melds for card in meld)
    program = _with_card_rows(cards, cards)
    choices = list(_melds_in(cards, HIGH_ACE))
    for meld, copies in choices:
        program.column(meld, effort(meld), copies)
    chosen = program.solve() or ()
    return [in_order(meld) for (meld, _), times in zip(choices, chosen, strict=True) for _ in range(times)]


def _with_card_rows(needed: Counter[Card], pool: Counter[Card]) -> IntegerProgram:
    program = IntegerProgram()
    for card in sorted(pool):
        program.row(card, needed[card], pool[card])
    return program


def _melds_in(pool: Counter[Card], longest: int = 5) -> Iterator[tuple[Pile, int]]:
    """Each meld that can be made from the cards, and how many copies of it."""
    for meld in _all_melds(longest):
        if copies := min(pool.get(card, 0) for card in meld):
            yield meld, copies


@cache
def _all_melds(longest: int) -> tuple[Pile, ...]:
    sets = (
        tuple(Card(rank, suit) for suit in suits)
        for rank in range(ACE, KING + 1)
        for size in (3, 4)
        for suits in combinations(Suit, size)
    )
    runs = (
        tuple(card_at(place, suit) for place in range(low, low + size))
        for suit in Suit
        for size in range(SHORTEST, longest + 1)
        for low in range(ACE, HIGH_ACE - size + 2)
    )
    return (*sets, *runs)


def _additions(meld: Pile) -> list[list[Pile]]:
    """For each end of a meld, what it may gain. Three cards more could as well be a meld of their own."""
    if not is_run(meld):
        return [[(card,)] for suit in Suit if (card := Card(meld[0].rank, suit)) not in meld]
    suit, ranks = meld[0].suit, places(meld)
    below, above = range(ranks[0] - 1, 0, -1), range(ranks[-1] + 1, HIGH_ACE + 1)
    ends = [tuple(card_at(place, suit) for place in beyond[:2]) for beyond in (below, above)]
    return [[end[: size + 1] for size in range(len(end))] for end in ends if end]
