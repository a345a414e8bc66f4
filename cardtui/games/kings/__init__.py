"""Kill the Kings, a patience for one deck."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from cardtui.engine import Rules, State
from cardtui.games.game import Action, Game
from cardtui.games.kings.rules import KingsRules

if TYPE_CHECKING:
    from cardtui.games.achievements import Achievement
    from cardtui.games.coach import Coach
    from cardtui.games.layout import Layout
    from cardtui.games.narrator import Narrator
    from cardtui.games.tutorial import Tutorial


class Kings(Game[State]):
    title = "Kill the Kings"
    blurb = "A quick patience: build under four kings until all are dead."
    rules = KingsRules
    own_actions: ClassVar[Mapping[str, Action]] = {}

    def layout(self, rules: Rules[State]) -> Layout[State]:
        from cardtui.games.kings.layout import KingsLayout

        assert isinstance(rules, KingsRules)
        return KingsLayout(rules)

    def coach(self, rules: Rules[State]) -> Coach[State]:
        from cardtui.games.kings.coach import KingsCoach

        return KingsCoach(rules)

    def narrator(self, rules: Rules[State]) -> Narrator[State]:
        from cardtui.games.kings.narrator import KingsNarrator

        return KingsNarrator(rules)

    def achievements(self) -> Sequence[Achievement[State]]:
        from cardtui.games.kings.achievements import ACHIEVEMENTS

        return ACHIEVEMENTS

    def tutorial(self) -> Tutorial:
        from cardtui.games.kings.tutorial import TUTORIAL

        return TUTORIAL


GAME = Kings()
