"""Golf, a classic patience."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from cardtui.engine import Rules
from cardtui.games.game import Action
from cardtui.games.golf.rules import GolfRules
from cardtui.games.patience.game import PatienceGame, of_a_patience
from cardtui.games.patience.state import PatienceState

if TYPE_CHECKING:
    from cardtui.games.achievements import Achievement
    from cardtui.games.coach import Coach
    from cardtui.games.tutorial import Tutorial


class Golf(PatienceGame):
    title = "Golf"
    blurb = "Clear the columns, one rank up or down. A game takes two minutes."
    rules = GolfRules
    own_actions: ClassVar[Mapping[str, Action]] = {}
    option_words: ClassVar[Mapping[str, str]] = {"wrap": "Wrap around"}

    def coach(self, rules: Rules[PatienceState]) -> Coach[PatienceState]:
        from cardtui.games.golf.coach import GolfCoach

        return GolfCoach(of_a_patience(rules))

    def achievements(self) -> Sequence[Achievement[PatienceState]]:
        from cardtui.games.golf.achievements import ACHIEVEMENTS

        return ACHIEVEMENTS

    def tutorial(self) -> Tutorial:
        from cardtui.games.golf.tutorial import TUTORIAL

        return TUTORIAL


GAME = Golf()
