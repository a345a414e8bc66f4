"""Spider, a classic patience."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from cardtui.engine import Rules
from cardtui.games.patience.game import PatienceGame, of_a_patience
from cardtui.games.patience.state import PatienceState
from cardtui.games.spider.rules import SpiderRules

if TYPE_CHECKING:
    from cardtui.games.achievements import Achievement
    from cardtui.games.coach import Coach
    from cardtui.games.tutorial import Tutorial


class Spider(PatienceGame):
    title = "Spider"
    blurb = "Two decks in ten columns: build whole suits from king to ace."
    rules = SpiderRules
    option_words: ClassVar[Mapping[str, str]] = {
        "suits": "Suits",
        "suits=1": "1 suit",
        "suits=2": "2 suits",
        "suits=4": "4 suits",
    }

    def coach(self, rules: Rules[PatienceState]) -> Coach[PatienceState]:
        from cardtui.games.spider.coach import SpiderCoach

        return SpiderCoach(of_a_patience(rules))

    def achievements(self) -> Sequence[Achievement[PatienceState]]:
        from cardtui.games.spider.achievements import ACHIEVEMENTS

        return ACHIEVEMENTS

    def tutorial(self) -> Tutorial:
        from cardtui.games.spider.tutorial import TUTORIAL

        return TUTORIAL


GAME = Spider()
