"""The patience kit. A game describes itself with `parts`, and gets its rules, layout, narrator and simple hints.

A game may list the deals that its solver is known to win in `winnable.txt`. `python -m benchmarks.winnable` writes it.
"""

from collections.abc import Mapping
from datetime import date
from random import Random
from typing import ClassVar

from cardtui.engine import Rules
from cardtui.engine.chance import pick
from cardtui.games.deal_lists import WINNABLE_FILE, list_name, read_deals
from cardtui.games.game import FINISH, Action, Game
from cardtui.games.patience.parts import Goal
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.state import PatienceState

_DAILY_SHARE = 4
"""One listed deal in this many is kept for the daily deal, so that ordinary play does not spoil a later day's."""


class PatienceGame(Game[PatienceState]):
    """A patience that is made with the kit. It uses the kit's layout, coach and narrator unless it has its own."""

    own_actions: ClassVar[Mapping[str, Action]] = {"finish": FINISH}
    peeks = True

    def score_of(self, rules: Rules[PatienceState], state: PatienceState) -> int | None:
        assert isinstance(rules, PatienceRules)
        return rules.score(state)

    def distance_to_win(self, rules: Rules[PatienceState], state: PatienceState) -> int:
        """A card counts 1 until it has reached its goal, and 1 more unless it is in the run at the end of a column."""
        assert isinstance(rules, PatienceRules)
        piles = rules.piles
        if rules.patience.goal is Goal.ON_THE_WASTE:
            return piles.in_columns(state)
        away = len(rules.pack) - piles.at_home(state)
        return 2 * away - sum(len(piles.columns.built_on_top(state[column])) for column in piles.columns)

    def choose_deal(self, rules: Rules[PatienceState], rng: Random, previous: int | None = None) -> int:
        deals = self.listed_deals(rules)
        return pick(deals, rng) if deals else self.any_deal(rules, rng)

    def listed_deals(self, rules: Rules[PatienceState]) -> tuple[int, ...]:
        return self.winnable_deals(rules)[len(self._daily_deals(rules)) :]

    def any_deal(self, rules: Rules[PatienceState], rng: Random, previous: int | None = None) -> int:
        """Any deal except those that are kept for the daily deal."""
        while (deal := super().choose_deal(rules, rng)) in self._daily_deals(rules):
            pass
        return deal

    def deal_of_the_day(self, rules: Rules[PatienceState], day: date) -> int:
        """The daily deals are taken in order, since a random choice among so few would soon repeat one."""
        deals = self._daily_deals(rules)
        return deals[day.toordinal() % len(deals)] if deals else super().deal_of_the_day(rules, day)

    def _daily_deals(self, rules: Rules[PatienceState]) -> tuple[int, ...]:
        deals = self.winnable_deals(rules)
        return deals[: len(deals) // _DAILY_SHARE]

    def winnable_deals(self, rules: Rules[PatienceState]) -> tuple[int, ...]:
        return read_deals(self, WINNABLE_FILE, list_name(rules.options))
