"""Choosing what to do next when drawing three, from the cards that have been seen.

The network picks a few ways to see another card. Each is then tried against cards that might come.
"""

from functools import partial
from random import Random

import numpy as np

from cardtui.engine import UNSEEN
from cardtui.games.arrays import Array, best_of_each, size
from cardtui.games.klondike.batch import BY_NUMBER, UNLIMITED, Batch, Games, Positions
from cardtui.games.klondike.beam import WON, Effort, Judge, find_ways
from cardtui.games.klondike.bits import set_of
from cardtui.games.klondike.model import Model, Step
from cardtui.games.klondike.network import chance, log_odds, odds, trained
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.state import PatienceState

EFFORT = Effort(width=48, enough=400, most=4000)
TRIAL_EFFORT = Effort(width=6, enough=50, most=300)
CANDIDATES = 4
"""At most this many ways are tried against the cards that might come."""
CLOSE = 0.3
"""A way is tried only if its log odds are this close to the best."""
TRIALS = 16
TRUST = 0.7
"""How much the trials count, against the network's first guess."""


def best_steps(rules: PatienceRules, known: PatienceState, model: Model, rng: Random) -> list[Step]:
    """The steps of the best way. There are none if it is best to draw at once, or if no way is found."""
    batch = Batch(seen_game(rules, known, model))
    judge = partial(odds, trained())
    ways = find_ways(batch, judge, EFFORT)
    best = best_of_each(ways.game, ways.worth, CANDIDATES)
    if not len(best):
        return []
    best = best[ways.worth[best] > ways.worth[best[0]] - CLOSE]
    worth = ways.worth[best]
    if len(best) > 1 and ways.odds[best[0]] < WON:
        tried = _tried(batch, ways.positions.take(ways.ends[best]), judge, rng)
        worth += TRUST * (log_odds(tried) - ways.odds[best])
    return ways.steps(ways.ends[best[worth.argmax()]])


def seen_game(rules: PatienceRules, known: PatienceState, model: Model) -> Games:
    unseen_in_stock = known["stock"].count(UNSEEN)
    # The network has met an unseen stock only in games with a limit on passes.
    without_a_limit = UNLIMITED - 1 if unseen_in_stock else UNLIMITED
    redeals_left = rules.passes - 1 - known.redeals if rules.passes else without_a_limit
    return Games.of(model, set_of(rules.unseen(known)), unseen_in_stock, redeals_left)


def _tried(batch: Batch, ends: Positions, judge: Judge, rng: Random) -> Array:
    """The chance of winning from each end, averaged over the same few guesses at the next cards."""
    lots = _lots(batch.games.unseen, rng)
    number = len(ends.game)
    trials = batch.after_seeing(ends.take(np.arange(number).repeat(len(lots))), np.tile(lots, (number, 1)))
    ways = find_ways(Batch(trials), judge, TRIAL_EFFORT)
    chances = np.zeros(len(trials.runs))
    best = best_of_each(ways.game, ways.worth)
    chances[ways.game[best]] = chance(ways.odds[best])
    return np.asarray(chances.reshape(number, -1).mean(axis=1))


def _lots(unseen: Array, rng: Random) -> Array:
    """One shuffle of the unseen cards, cut at evenly spaced places, so that no card comes first twice."""
    cards = int(size(unseen)[0])
    places = np.where(unseen & BY_NUMBER, [rng.random() for _ in BY_NUMBER], 1).argsort(kind="stable").argsort()
    trials = min(cards, TRIALS)
    cuts = np.arange(trials) * cards // trials
    return np.asarray((places - cuts[:, None]) % cards)
