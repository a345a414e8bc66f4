"""Klondike, a classic patience."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from cardtui.engine import Rules
from cardtui.games.game import FINISH, TAKE_WASTE, Action
from cardtui.games.klondike.rules import KlondikeRules
from cardtui.games.patience.game import PatienceGame, of_a_patience
from cardtui.games.patience.state import PatienceState

if TYPE_CHECKING:
    from cardtui.games.achievements import Achievement
    from cardtui.games.coach import Coach
    from cardtui.games.tutorial import Tutorial


class Klondike(PatienceGame):
    title = "Klondike"
    blurb = "The patience that everyone knows, drawing one card or three."
    rules = KlondikeRules
    own_actions: ClassVar[Mapping[str, Action]] = {"waste": TAKE_WASTE, "finish": FINISH}
    option_words: ClassVar[Mapping[str, str]] = {
        "draw": "Draw",
        "passes": "Passes",
        "scoring": "Scoring",
        "scoring=vegas": "Vegas",
    }

    def coach(self, rules: Rules[PatienceState]) -> Coach[PatienceState]:
        from cardtui.games.klondike.coach import KlondikeCoach

        return KlondikeCoach(of_a_patience(rules))

    def achievements(self) -> Sequence[Achievement[PatienceState]]:
        from cardtui.games.klondike.achievements import ACHIEVEMENTS

        return ACHIEVEMENTS

    def tutorial(self) -> Tutorial:
        from cardtui.games.klondike.tutorial import TUTORIAL

        return TUTORIAL


GAME = Klondike()
