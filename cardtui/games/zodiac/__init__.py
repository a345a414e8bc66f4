"""Zodiac, a patience for two decks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cardtui.engine import Rules, State
from cardtui.games.game import Game
from cardtui.games.zodiac.rules import ZodiacRules

if TYPE_CHECKING:
    from cardtui.games.layout import Layout


class Zodiac(Game[State]):
    title = "Zodiac"
    blurb = "Build two decks into a ring, then unwind it. A patience of planning."
    rules = ZodiacRules
    secret = False
    exact = True

    def layout(self, rules: Rules[State]) -> Layout[State]:
        from cardtui.games.zodiac.layout import ZodiacLayout

        return ZodiacLayout(rules)


GAME = Zodiac()
