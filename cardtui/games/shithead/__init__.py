"""Shithead, also called Palace or Karma: a shedding game for two to five."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from cardtui.engine import Rules
from cardtui.games.game import Action, Game
from cardtui.games.shithead.rules import ShitheadRules
from cardtui.games.shithead.state import ShitheadState

if TYPE_CHECKING:
    from cardtui.games.achievements import Achievement
    from cardtui.games.coach import Coach
    from cardtui.games.layout import Layout
    from cardtui.games.narrator import Narrator
    from cardtui.games.tutorial import Tutorial


class Shithead(Game[ShitheadState]):
    title = "Shithead"
    blurb = "Shed your cards before the others do. Also called Palace."
    rules = ShitheadRules
    levels = ("easy", "normal", "hard")
    default_level = "normal"
    own_actions: ClassVar[Mapping[str, Action]] = {
        "ready": Action(("r",), "stop swapping and play"),
        "take": Action(("t",), "take the pile"),
        "gamble": Action(("g",), "play the deck's top card unseen"),
    }
    option_words: ClassVar[Mapping[str, str]] = {
        "players": "Players",
        "reverse": "Play lower after",
        "reverse=5": "a five",
        "reverse=7": "a seven",
        "reverse=none": "no card",
        "eights-skip": "Eights skip a player",
        "threes-invisible": "Threes are invisible",
        "gamble": "Gambling on the deck",
        "burn-through": "Fours burn through threes",
        "tens-obey": "Tens must play lower too",
        "lowest-starts": "The lowest card leads",
    }

    def layout(self, rules: Rules[ShitheadState]) -> Layout[ShitheadState]:
        from cardtui.games.shithead.layout import ShitheadLayout

        assert isinstance(rules, ShitheadRules)
        return ShitheadLayout(rules)

    def coach(self, rules: Rules[ShitheadState]) -> Coach[ShitheadState]:
        from cardtui.games.shithead.coach import ShitheadCoach

        assert isinstance(rules, ShitheadRules)
        return ShitheadCoach(rules)

    def narrator(self, rules: Rules[ShitheadState]) -> Narrator[ShitheadState]:
        from cardtui.games.shithead.narrator import ShitheadNarrator

        return ShitheadNarrator(rules)

    def achievements(self) -> Sequence[Achievement[ShitheadState]]:
        from cardtui.games.shithead.achievements import ACHIEVEMENTS

        return ACHIEVEMENTS

    def tutorial(self) -> Tutorial:
        from cardtui.games.shithead.tutorial import TUTORIAL

        return TUTORIAL


GAME = Shithead()
