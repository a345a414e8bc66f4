"""Choosing what to do next when drawing three, from the cards that have been seen.

The network picks a few ways to see another card. Each is then played on in trials, against cards that might come.
"""

from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np

from cardtui.engine import UNSEEN
from cardtui.games.arrays import leading
from cardtui.games.klondike.batch import UNLIMITED, Batch, Games
from cardtui.games.klondike.beam import WON, Effort, find_ways
from cardtui.games.klondike.bits import set_of
from cardtui.games.klondike.model import Model, Step
from cardtui.games.klondike.network import log_odds, odds, trained
from cardtui.games.klondike.trials import TrialGames
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.state import PatienceState


class Stage(NamedTuple):
    """Which ways are played on until the trials have seen one more card."""

    margin: float
    """How far behind the best a way may be, in log odds."""
    most_ways: int


class Trials(NamedTuple):
    orders: int
    """How many orders of the unseen cards are tried, at least."""
    stages: tuple[Stage, ...]


QUICK = Trials(1, (Stage(0.3, 4),))
DEEP = Trials(48, (Stage(0.8, 12), Stage(0.5, 7), Stage(0.4, 5), Stage(0.3, 3)))
"""When passes are limited, the network often misses that a seen card will be stranded. Playing on finds that."""
EFFORT = Effort(width=48, enough=400, most=4000)
MOST_WORK = 36_000
"""No stage is begun once the trials have reached this many positions."""
TRUST = 0.7
"""How much a stage counts, against the estimate before it."""


def best_steps(rules: PatienceRules, known: PatienceState, model: Model, rng: Random) -> list[Step]:
    """The steps of the best way. There are none if it is best to draw at once, or if no way is found."""
    batch = Batch(seen_game(rules, known, model))
    judge = partial(odds, trained())
    ways = find_ways(batch, judge, EFFORT)
    if not len(ways.ends):
        return []
    trials = DEEP if rules.passes and UNSEEN not in known["stock"] else QUICK
    kept = leading(ways.worth, *trials.stages[0])
    if len(kept) == 1 or ways.odds[kept[0]] == WON:
        return ways.steps(ways.ends[kept[0]])
    games = TrialGames(batch, ways.positions.take(ways.ends[kept]), trials.orders, rng)
    estimates, costs = ways.odds[kept], ways.odds[kept] - ways.worth[kept]
    running = np.arange(len(kept))
    for stage in trials.stages:
        running = running[leading((estimates - costs)[running], *stage)]
        if len(running) == 1 or games.work > MOST_WORK:
            break
        estimates[running] += TRUST * (log_odds(games.play_on(running, judge)) - estimates[running])
    best = running[(estimates - costs)[running].argmax()]
    return ways.steps(ways.ends[kept[best]])


def seen_game(rules: PatienceRules, known: PatienceState, model: Model) -> Games:
    unseen_in_stock = known["stock"].count(UNSEEN)
    # The network has met an unseen stock only in games with a limit on passes.
    without_a_limit = UNLIMITED - 1 if unseen_in_stock else UNLIMITED
    redeals_left = rules.passes - 1 - known.redeals if rules.passes else without_a_limit
    return Games.of(model, set_of(rules.unseen(known)), unseen_in_stock, redeals_left)
