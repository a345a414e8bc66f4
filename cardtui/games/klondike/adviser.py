"""Choosing what to do next when drawing three, from the cards that have been seen.

The networks pick a few ways to see another card. Each is then played on in trials, against cards that might come.
"""

from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np

from cardtui.engine import UNSEEN
from cardtui.games.arrays import leading
from cardtui.games.klondike.batch import UNLIMITED, Batch, Games
from cardtui.games.klondike.beam import WON, Effort, Shortlist, Ways, find_ways, judged_again
from cardtui.games.klondike.bits import set_of
from cardtui.games.klondike.card_network import card_odds, trained_on_cards
from cardtui.games.klondike.model import Model, Step
from cardtui.games.klondike.network import log_odds, odds, trained
from cardtui.games.klondike.postponing import shortest_ways
from cardtui.games.klondike.trials import TrialGames
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.state import PatienceState


class Trials(NamedTuple):
    orders: int
    """How many orders of the unseen cards are tried, at least."""
    stages: tuple[Shortlist, ...]
    """Which ways are played on in each stage, until the trials have seen one more card."""
    trust: float
    """How much a stage counts, against the estimate before it."""


class Search(NamedTuple):
    effort: Effort
    shortlist: Shortlist
    """Which ways the card network rates."""


NO_LIMIT = Trials(1, (Shortlist(0.3, 4),), 0.7)
FIRST_PASS = Trials(1, (Shortlist(0.4, 5),), 0.9)
LATER_PASSES = Trials(32, (Shortlist(2, 28), Shortlist(1.3, 14), Shortlist(0.9, 9), Shortlist(0.5, 5)), 0.65)
"""When passes are limited, a network may still miss that a seen card will be stranded. Playing on finds that."""
SEARCH = Search(Effort(width=48, enough=400, most=4000), Shortlist(2.5, 200))
TRIAL_SEARCH = Search(Effort(width=6, enough=50, most=300), Shortlist(0.6, 4))
MOST_WORK = 42_000
"""No stage is begun once the trials have reached this many positions."""


def best_steps(rules: PatienceRules, known: PatienceState, model: Model, rng: Random) -> list[Step]:
    """The steps of the best way. There are none if it is best to draw at once, or if no way is found."""
    batch = Batch(seen_game(rules, known, model))
    ways = search(rules, SEARCH, batch)
    if not len(ways.ends):
        return []
    ways = shortest_ways(batch, ways)
    trials = _trials(rules, known)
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
        chances = games.play_on(running, partial(search, rules, TRIAL_SEARCH))
        estimates[running] += trials.trust * (log_odds(chances) - estimates[running])
    best = running[(estimates - costs)[running].argmax()]
    return ways.steps(ways.ends[kept[best]])


def search(rules: PatienceRules, how: Search, batch: Batch) -> Ways:
    ways = find_ways(batch, partial(odds, trained()), how.effort)
    # The card network has learned only games with a limit on passes.
    return judged_again(batch, ways, partial(card_odds, trained_on_cards()), how.shortlist) if rules.passes else ways


def _trials(rules: PatienceRules, known: PatienceState) -> Trials:
    if not rules.passes:
        return NO_LIMIT
    return FIRST_PASS if UNSEEN in known["stock"] else LATER_PASSES


def seen_game(rules: PatienceRules, known: PatienceState, model: Model) -> Games:
    unseen_in_stock = known["stock"].count(UNSEEN)
    # The network has met an unseen stock only in games with a limit on passes.
    without_a_limit = UNLIMITED - 1 if unseen_in_stock else UNLIMITED
    redeals_left = rules.passes - 1 - known.redeals if rules.passes else without_a_limit
    return Games.of(model, set_of(rules.unseen(known)), unseen_in_stock, redeals_left)
