"""Kill the Kings, a patience for one deck."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cardtui.engine import Rules, State
from cardtui.games.game import Game
from cardtui.games.kings.rules import KingsRules

if TYPE_CHECKING:
    from cardtui.games.layout import Layout


class Kings(Game[State]):
    title = "Kill the Kings"
    blurb = "A quick patience: build under four kings until all are dead."
    rules = KingsRules

    def layout(self, rules: Rules[State]) -> Layout[State]:
        from cardtui.games.kings.layout import KingsLayout

        assert isinstance(rules, KingsRules)
        return KingsLayout(rules)


GAME = Kings()
