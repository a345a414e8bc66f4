"""A position of Spider for the searches: ten columns, and the rows that the stock will deal."""

from collections.abc import Iterable, Iterator
from itertools import accumulate

from cardtui.engine import Move
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.state import DRAW, WHOLE_RUN, PatienceState
from cardtui.games.spider.columns import Column, Columns, Costs, number_of

Table = tuple[Column, ...]
Step = tuple[int, int, int]
"""The source column, the target column and the number of cards."""
DEAL_A_ROW: Step = (0, 0, 0)
Trail = tuple["Trail", Step] | None
"""The steps so far, the last one outermost."""
WIDTH = 10


class Board(Columns):
    """Spider's rules again, without their words and many times quicker."""

    def __init__(self, rules: PatienceRules, state: PatienceState, costs: Costs) -> None:
        super().__init__(costs)
        self.rules, self.state = rules, state
        piles = zip(rules.piles.downs, rules.piles.columns, strict=True)
        self.start: Table = tuple(self.read(state[down], state[column]) for down, column in piles)
        stock = [number_of(card) for card in reversed(state["stock"])]
        self.rows = [stock[first : first + WIDTH] for first in range(0, len(stock), WIDTH)]

    def after(self, table: Table, step: Step) -> Table:
        source, target, count = step
        columns, giver = list(table), table[source]
        columns[source] = giver.without(count)
        columns[target] = self.put(table[target], giver.card + count - 1, count)
        return tuple(columns)

    def along(self, table: Table, steps: Iterable[Step]) -> list[Table]:
        """Every position on the way, the first and the last included. None of the steps may be a draw."""
        return list(accumulate(steps, self.after, initial=table))

    def is_clear(self, table: Table) -> bool:
        return table.count(self.empty) == WIDTH

    def may_draw(self, table: Table) -> bool:
        return self.empty not in table or sum(column.size for column in table) < WIDTH

    def after_draw(self, table: Table, draws: int) -> Table:
        """`draws` is the number made before this one."""
        row = self.rows[draws]
        return (*(self.put(column, card, 1) for column, card in zip(table, row, strict=False)), *table[len(row) :])

    def allows(self, table: Table, step: Step) -> bool:
        source, target, count = step
        giver, taker = table[source], table[target]
        return source != target and count <= giver.run and (not taker.size or taker.rank == giver.rank + count)

    def every_step(self, table: Table) -> Iterator[Step]:
        """All that is legal but the draw."""
        for source, giver in enumerate(table):
            for target, taker in enumerate(table):
                if not taker.size:
                    for count in range(giver.run, 0, -1):
                        yield source, target, count
                elif 0 < taker.rank - giver.rank <= giver.run:
                    yield source, target, taker.rank - giver.rank

    def useful_steps(self, table: Table) -> list[tuple[int, Step]]:
        """The steps worth a look, each after the change in cost that it makes.

        A run is split only to make a longer one, and one empty column stands for them all.
        """
        by_rank: dict[int, list[int]] = {}
        for place, column in enumerate(table):
            if column.rank in by_rank:
                by_rank[column.rank].append(place)
            else:
                by_rank[column.rank] = [place]
        gap = table.index(self.empty) if self.empty in table else None
        steps = []
        card_cost = self.costs.card
        for source, giver in enumerate(table):
            run = giver.run
            if not giver.card:
                continue
            head, base, wanted = giver.head, giver.base, giver.rank + run
            lifted = base.cost - giver.cost
            if wanted in by_rank:
                for target in by_rank[wanted]:
                    taker = table[target]
                    if taker.card != head + 1:
                        change = run * card_cost + self.other_suit_on(taker)
                    elif taker.run + run < WHOLE_RUN:
                        change = run * card_cost
                    else:
                        change = taker.base.cost - taker.cost
                    steps.append((lifted + change, (source, target, run)))
            if gap is not None and base.size:
                steps.append((lifted + run * card_cost + self.cost_on(self.empty, head), (source, gap, run)))
            for count in range(1, run):
                for target in by_rank.get(giver.rank + count, ()):
                    taker = table[target]
                    if taker.card == giver.card + count and taker.head > head:
                        grown = self.put(taker, taker.card - 1, count)
                        steps.append((grown.cost - taker.cost - count * card_cost, (source, target, count)))
        return steps

    def moves(self, steps: Iterable[Step]) -> tuple[Move, ...]:
        """Steps from the start, as the rules name them."""
        state, names, moves = self.state, self.rules.piles.columns, []
        for step in steps:
            source, target, count = step
            move = DRAW if step == DEAL_A_ROW else Move("", names[source], state[names[source]][-count:], names[target])
            moves.append(move)
            state, _ = self.rules.perform(state, move)
        return tuple(moves)


def cost_of(table: Table) -> int:
    return sum([column.cost for column in table])


def steps_of(trail: Trail) -> list[Step]:
    steps = []
    while trail:
        trail, step = trail
        steps.append(step)
    return steps[::-1]
