"""Yukon, a classic patience."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cardtui.engine import Rules
from cardtui.games.patience.game import PatienceGame, of_a_patience
from cardtui.games.patience.state import PatienceState
from cardtui.games.yukon.rules import YukonRules

if TYPE_CHECKING:
    from cardtui.games.achievements import Achievement
    from cardtui.games.coach import Coach
    from cardtui.games.tutorial import Tutorial


class Yukon(PatienceGame):
    title = "Yukon"
    blurb = "No stock, and any face-up card moves with all that lies on it."
    rules = YukonRules

    def coach(self, rules: Rules[PatienceState]) -> Coach[PatienceState]:
        from cardtui.games.yukon.coach import YukonCoach

        return YukonCoach(of_a_patience(rules))

    def achievements(self) -> Sequence[Achievement[PatienceState]]:
        from cardtui.games.yukon.achievements import ACHIEVEMENTS

        return ACHIEVEMENTS

    def tutorial(self) -> Tutorial:
        from cardtui.games.yukon.tutorial import TUTORIAL

        return TUTORIAL


GAME = Yukon()
