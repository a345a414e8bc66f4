"""The search of `hard`: each choice is played out in the same trial deals, and the one that costs least is best."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from random import Random
from typing import NamedTuple

import numpy as np

from cardtui.engine import Card, Pile
from cardtui.games.arrays import Array
from cardtui.games.hearts.batch import QUEEN, HeartsBatch, after_passing, against_the_others, penalties
from cardtui.games.hearts.deals import hands_now, trial_deals
from cardtui.games.hearts.network import trained
from cardtui.games.hearts.rules import HeartsRules
from cardtui.games.hearts.scoring import ALL_POINTS
from cardtui.games.hearts.state import HeartsState
from cardtui.games.tricks.card_sets import bit_of, cards_in, set_of
from cardtui.games.tricks.state import SEATS, in_order

MOST_CHOICES = 5
_LEAST_WORK = 120
"""A deal counts as at least so many cards of the budget, because the last tricks gain nothing from more deals."""
UNLIKELY = 0.002
"""A card that the network chooses less often than this is not tried, unless few cards are left."""
TRUST = 0.08
"""The points by which a choice must do better in trials, for each factor of e by which the network likes it less."""
_FEW_CARDS = 7
_PASSES_DRAWN = 200
_POINTS_A_HAND, _SPREAD_OF_A_HAND = 9, 5.5
"""Roughly how fast the highest total grows, and how much one hand can change the order of the seats."""
_MATCH_WEIGHT = 0.7


class Trial(NamedTuple):
    """How a choice fared. Each array has an entry for each trial deal, and the shares are of those deals."""

    cards: Pile
    costs: Array
    queen: float
    """How often the seat took the queen, other than in a moon."""
    own_moon: float
    other_moon: float

    def loss_against(self, other: Trial) -> tuple[float, float]:
        """How many points more than the other this choice costs, and the standard error of that."""
        differences = self.costs - other.costs
        return float(differences.mean()), float(differences.std() / len(differences) ** 0.5)


class Search:
    def __init__(self, rules: HeartsRules, view: HeartsState, rng: Random) -> None:
        self.rules, self.view = rules, view
        self._generator = np.random.default_rng(int(rng.random() * 2**53))

    def best(self, budget: int) -> Pile:
        """Like `ranked`, but it plays no trials if only one choice is worth trying."""
        choices = self.choices()
        return next(iter(choices)) if len(choices) == 1 else self.ranked(choices, budget)[0].cards

    def ranked(self, choices: dict[Pile, float], budget: int) -> list[Trial]:
        trials = self.trials(list(choices), budget)
        return sorted(trials, key=lambda trial: trial.costs.mean() - TRUST * np.log(choices[trial.cards]))

    # What is worth trying.

    def choices(self) -> dict[Pile, float]:
        """The network's favourites, each with how often it would choose that."""
        liked = self._passes() if self.view.passing else self._cards()
        least = 0 if len(self.view.hand(self.view.turn)) <= _FEW_CARDS else UNLIKELY
        return {cards: max(share, UNLIKELY) for cards, share in liked[:MOST_CHOICES] if share >= least}

    def _passes(self) -> list[tuple[Pile, float]]:
        hands = np.full(_PASSES_DRAWN, set_of(self.view.hand(self.view.turn)))
        drawn = Counter(trained().passes(hands, self.rules.counts_jack, self._generator).tolist())
        return [(in_order(cards_in(cards)), times / _PASSES_DRAWN) for cards, times in drawn.most_common()]

    def _cards(self) -> list[tuple[Pile, float]]:
        groups = self.equals()
        if len(groups) == 1 or self.rules.is_decided(self.view):
            return [(groups[0][-1:], 1)]
        batch = trial_deals(self.rules, self.view, 1, self._generator)
        given, chances = trained().playing.chances(batch, batch.legal())
        chance_of = dict(zip(given.cards.tolist(), chances.tolist(), strict=True))
        liked = [(group[-1:], sum(chance_of[bit_of(card)] for card in group)) for group in groups]
        return sorted(liked, key=lambda each: -each[1])

    def equals(self) -> list[Pile]:
        """The cards that may be played, in groups that do the same: they score alike, and no card out lies between."""
        view, playable = self.view, self.rules.playable(self.view)
        live = in_order((*playable, *self.rules.out_cards(view, view.turn), *view.trick.cards))

        def kind(card: Card) -> object:
            return card in playable and (card.suit, self.rules.value(card))

        return [tuple(group) for is_own, group in groupby(live, kind) if is_own]

    # Trying it.

    def trials(self, choices: Sequence[Pile], budget: int) -> list[Trial]:
        batch = self._after_passes(choices, budget) if self.view.passing else self._after_cards(choices, budget)
        while not batch.is_over:
            batch.play(trained().playing.choose(batch, batch.legal(), self._generator, noise=0))
        seat, taken = self.view.turn - 1, batch.by_seat(batch.taken)
        moons = penalties(taken) == ALL_POINTS
        facts = (taken[seat] & QUEEN != 0) & ~moons[seat], moons[seat], moons.any(axis=0) & ~moons[seat]
        shares = np.array([fact.reshape(len(choices), -1).mean(axis=1) for fact in facts]).T.tolist()
        costs = self._costs(batch.points())[seat].reshape(len(choices), -1)
        return [Trial(cards, cost, *share) for cards, cost, share in zip(choices, costs, shares, strict=True)]

    def _after_passes(self, choices: Sequence[Pile], budget: int) -> HeartsBatch:
        rules, number = self.rules, max(1, budget // (len(choices) * len(self.rules.pack)))
        hands = hands_now(rules, self.view, number, self._generator)
        usual_passes = trained().passes(hands.ravel(), rules.counts_jack, self._generator).reshape(hands.shape)
        passed = np.tile(usual_passes, len(choices))
        passed[self.view.turn - 1] = np.repeat([set_of(cards) for cards in choices], number)
        hands = after_passing(np.tile(hands, len(choices)), passed, rules.seats_along)
        return HeartsBatch.dealt(hands, rules.counts_jack)

    def _after_cards(self, choices: Sequence[Pile], budget: int) -> HeartsBatch:
        to_play = sum(len(self.view.hand(seat)) for seat in SEATS)
        number = max(1, budget // max(len(choices) * to_play, _LEAST_WORK))
        deals = trial_deals(self.rules, self.view, number, self._generator)
        batch = deals.take(np.tile(np.arange(number), len(choices)))
        batch.play(np.repeat([set_of(cards) for cards in choices], number))
        return batch

    def _costs(self, points: Array) -> Array:
        """What each result is worth, in points. In a match, that mostly goes by the chance of winning it."""
        if not self.view.totals:
            return against_the_others(points)
        before = np.array(self.view.totals)[:, None]
        totals = before + points
        weights = np.exp((totals.min(axis=0) - totals) / self._spread(totals))
        chances = weights / weights.sum(axis=0)
        in_points = len(SEATS) * self._spread(before)
        return np.asarray((1 - _MATCH_WEIGHT) * against_the_others(points) - _MATCH_WEIGHT * in_points * chances)

    def _spread(self, totals: Array) -> Array:
        """How many points of a lead the rest of the match can undo. That is next to none if the match is over."""
        left = self.rules.match_target() - totals.max(axis=0)
        is_over = (left <= 0) & ((totals == totals.min(axis=0)).sum(axis=0) == 1)
        return np.where(is_over, 0.01, _SPREAD_OF_A_HAND * np.sqrt(np.maximum(1, left / _POINTS_A_HAND)))
