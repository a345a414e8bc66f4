"""What a patience hands to the rest of the program."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date
from random import Random
from typing import TYPE_CHECKING, ClassVar

from cardtui.engine import Rules
from cardtui.engine.chance import pick
from cardtui.games.game import FINISH, Action, Game
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.state import PatienceState

if TYPE_CHECKING:
    from cardtui.games.coach import Coach
    from cardtui.games.layout import Layout
    from cardtui.games.narrator import Narrator

_FOR_THE_DAYS = 4
"""One winnable deal in so many is kept for the daily deal, so that ordinary play does not spoil a later day's."""


class PatienceGame(Game[PatienceState]):
    """A game adds its title and rules; and, to be complete, its own coach, achievements and tutorial."""

    own_actions: ClassVar[Mapping[str, Action]] = {"finish": FINISH}
    peeks = True

    def layout(self, rules: Rules[PatienceState]) -> Layout[PatienceState]:
        from cardtui.games.patience.layout import PatienceLayout

        return PatienceLayout(of_a_patience(rules))

    def coach(self, rules: Rules[PatienceState]) -> Coach[PatienceState]:
        from cardtui.games.patience.coach import PatienceCoach

        return PatienceCoach(rules)

    def narrator(self, rules: Rules[PatienceState]) -> Narrator[PatienceState]:
        from cardtui.games.patience.narrator import PatienceNarrator

        return PatienceNarrator(rules)

    def score_of(self, rules: Rules[PatienceState], state: PatienceState) -> int | None:
        return state.score if of_a_patience(rules).patience.scoring else None

    def choose_deal(self, rules: Rules[PatienceState], rng: Random, previous: int | None = None) -> int:
        deals = self.listed_deals(rules)
        return pick(deals, rng) if deals else self.any_deal(rules, rng)

    def listed_deals(self, rules: Rules[PatienceState]) -> tuple[int, ...]:
        return self.winnable_deals(rules)[len(self._daily_deals(rules)) :]

    def any_deal(self, rules: Rules[PatienceState], rng: Random, previous: int | None = None) -> int:
        """Any but one that is kept for a day."""
        while (deal := super().choose_deal(rules, rng)) in self._daily_deals(rules):
            pass
        return deal

    def deal_of_the_day(self, rules: Rules[PatienceState], day: date) -> int:
        """In turn, since a random choice among a few thousand would soon repeat one."""
        deals = self._daily_deals(rules)
        return deals[day.toordinal() % len(deals)] if deals else super().deal_of_the_day(rules, day)

    def _daily_deals(self, rules: Rules[PatienceState]) -> tuple[int, ...]:
        deals = self.winnable_deals(rules)
        return deals[: len(deals) // _FOR_THE_DAYS]

    def winnable_deals(self, rules: Rules[PatienceState]) -> tuple[int, ...]:
        from cardtui.games.patience.deals import variant, winnable_deals

        return winnable_deals(self, variant(rules.options))


def of_a_patience(rules: Rules[PatienceState]) -> PatienceRules:
    assert isinstance(rules, PatienceRules)
    return rules
