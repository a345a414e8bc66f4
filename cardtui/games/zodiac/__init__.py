"""Zodiac, a patience for two decks."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, ClassVar

from cardtui.engine import Rules, State
from cardtui.games.game import FINISH, TAKE_WASTE, Action, Game
from cardtui.games.zodiac.rules import ZodiacRules

if TYPE_CHECKING:
    from cardtui.games.achievements import Achievement
    from cardtui.games.coach import Coach
    from cardtui.games.layout import Layout
    from cardtui.games.narrator import Narrator
    from cardtui.games.tutorial import Tutorial


class Zodiac(Game[State]):
    title = "Zodiac"
    blurb = "Build two decks into a ring, then unwind it. A patience of planning."
    rules = ZodiacRules
    secret = False
    exact = True
    own_actions: ClassVar[Mapping[str, Action]] = {
        "seek": Action(("f",), "turn cards until one fits"),
        "waste": TAKE_WASTE,
        "finish": FINISH,
    }

    def layout(self, rules: Rules[State]) -> Layout[State]:
        from cardtui.games.zodiac.layout import ZodiacLayout

        return ZodiacLayout(rules)

    def coach(self, rules: Rules[State]) -> Coach[State]:
        from cardtui.games.zodiac.coach import ZodiacCoach

        return ZodiacCoach(rules)

    def narrator(self, rules: Rules[State]) -> Narrator[State]:
        from cardtui.games.zodiac.narrator import ZodiacNarrator

        return ZodiacNarrator(rules)

    def achievements(self) -> Sequence[Achievement[State]]:
        from cardtui.games.zodiac.achievements import ACHIEVEMENTS

        return ACHIEVEMENTS

    def tutorial(self) -> Tutorial:
        from cardtui.games.zodiac.tutorial import TUTORIAL

        return TUTORIAL

    def choose_deal(self, rules: Rules[State], rng: Random, previous: int | None = None) -> int:
        """Only a deal that can be won."""
        from cardtui.games.zodiac.solver import verdict

        while True:
            number = super().choose_deal(rules, rng, previous)
            if verdict(rules.deal(number)).winnable:
                return number

    def any_deal(self, rules: Rules[State], rng: Random, previous: int | None = None) -> int:
        return super().choose_deal(rules, rng, previous)


GAME = Zodiac()
