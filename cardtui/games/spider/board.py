"""A position of Spider for the searches: ten columns, and the rows that the stock will deal."""

from collections.abc import Iterable, Iterator
from itertools import accumulate

from cardtui.engine import Move
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.state import DRAW, WHOLE_RUN, PatienceState
from cardtui.games.spider.columns import Column, Columns, Costs, number_of

Tableau = tuple[Column, ...]
Step = tuple[int, int, int]
"""The source column, the target column and the number of cards."""
DEAL_A_ROW: Step = (0, 0, 0)
Trail = tuple["Trail", Step] | None
"""The steps so far, as a linked list whose outermost pair holds the last step."""
WIDTH = 10


class Board(Columns):
    """A second implementation of Spider's rules, which has no messages and is many times quicker."""

    def __init__(self, rules: PatienceRules, state: PatienceState, costs: Costs) -> None:
        super().__init__(costs)
        self.rules, self.state = rules, state
        piles = zip(rules.piles.downs, rules.piles.columns, strict=True)
        self.start: Tableau = tuple(self.read(state[down], state[column]) for down, column in piles)
        stock = [number_of(card) for card in reversed(state["stock"])]
        self.rows = [stock[first : first + WIDTH] for first in range(0, len(stock), WIDTH)]

    def after(self, tableau: Tableau, step: Step) -> Tableau:
        source, target, count = step
        columns, giver = list(tableau), tableau[source]
        columns[source] = giver.without(count)
        columns[target] = self.put(tableau[target], giver.card + count - 1, count)
        return tuple(columns)

    def along(self, tableau: Tableau, steps: Iterable[Step]) -> list[Tableau]:
        """Every position on the way, the first and the last included. None of the steps may be a draw."""
        return list(accumulate(steps, self.after, initial=tableau))

    def is_clear(self, tableau: Tableau) -> bool:
        return tableau.count(self.empty) == WIDTH

    def may_draw(self, tableau: Tableau) -> bool:
        return self.empty not in tableau or sum(column.size for column in tableau) < WIDTH

    def after_draw(self, tableau: Tableau, draws: int) -> Tableau:
        """The tableau after the next row is dealt. `draws` is the number of rows dealt before this one."""
        row = self.rows[draws]
        return (*(self.put(column, card, 1) for column, card in zip(tableau, row, strict=False)), *tableau[len(row) :])

    def allows(self, tableau: Tableau, step: Step) -> bool:
        source, target, count = step
        giver, taker = tableau[source], tableau[target]
        return source != target and count <= giver.run and (not taker.size or taker.rank == giver.rank + count)

    def every_step(self, tableau: Tableau) -> Iterator[Step]:
        """Every legal step except the draw."""
        for source, giver in enumerate(tableau):
            for target, taker in enumerate(tableau):
                if not taker.size:
                    for count in range(giver.run, 0, -1):
                        yield source, target, count
                elif 0 < taker.rank - giver.rank <= giver.run:
                    yield source, target, taker.rank - giver.rank

    def useful_steps(self, tableau: Tableau) -> list[tuple[int, Step]]:
        """The steps that are worth trying, each as a pair of the change in cost and the step.

        A run is split only to make a longer one, and one empty column stands for them all.
        """
        by_rank: dict[int, list[int]] = {}
        for place, column in enumerate(tableau):
            if column.rank in by_rank:
                by_rank[column.rank].append(place)
            else:
                by_rank[column.rank] = [place]
        gap = tableau.index(self.empty) if self.empty in tableau else None
        steps = []
        card_cost = self.costs.card
        for source, giver in enumerate(tableau):
            run = giver.run
            if not giver.card:
                continue
            head, base, wanted = giver.head, giver.base, giver.rank + run
            lifted = base.cost - giver.cost
            if wanted in by_rank:
                for target in by_rank[wanted]:
                    taker = tableau[target]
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
                    taker = tableau[target]
                    if taker.card == giver.card + count and taker.head > head:
                        grown = self.put(taker, taker.card - 1, count)
                        steps.append((grown.cost - taker.cost - count * card_cost, (source, target, count)))
        return steps

    def moves(self, steps: Iterable[Step]) -> tuple[Move, ...]:
        """Turn steps from the start into the moves of the rules."""
        state, names, moves = self.state, self.rules.piles.columns, []
        for step in steps:
            source, target, count = step
            move = DRAW if step == DEAL_A_ROW else Move("", names[source], state[names[source]][-count:], names[target])
            moves.append(move)
            state, _ = self.rules.perform(state, move)
        return tuple(moves)


def cost_of(tableau: Tableau) -> int:
    return sum([column.cost for column in tableau])


def steps_of(trail: Trail) -> list[Step]:
    steps = []
    while trail:
        trail, step = trail
        steps.append(step)
    return steps[::-1]
